import { expect, test } from "vitest";
import { readPlan, WRITERS } from "../bundle.ts";

function entriesOf(content, options = {}, redact = (text) => text) {
  const bytes = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return readPlan(bytes, options, redact).entries;
}
const criteriaOf = (...args) => entriesOf(...args).map(({ criteria }) => criteria);
const AB = ["A works", "B works"];

test.each([
  ["ralph", { userStories: [{ title: "T", acceptanceCriteria: AB, notes: "- no" }] }],
  ["beads", { id: "b-1", title: "T", design: "- no", acceptance_criteria: "- A works\n- B works", notes: "no" }],
  ["taskmaster", { tasks: [{ id: 1, title: "T", acceptanceCriteria: "A works\nB works", testStrategy: "no" }] }],
  ["github", [{ number: 1, title: "T", body: "- no\r\n## Acceptance criteria\r\n- [ ] A works\r\n- [x] B works" }]],
  ["jira", 'Summary,Issue key,Custom field (Acceptance Criteria)\nT,J-1,"# A works\n# B works"'],
  ["jira", 'Summary,Issue key,Description\nT,J-1,"h3. Acceptance Criteria\n* A works\n* B works\nh3. More\n* no"'],
  ["linear", 'Title,Archived,Description\nT,,"**Acceptance criteria**\n\n* A works\n* B works"'],
  ["csv", 'Title,Description,Criteria\nT,"AC: A works","B works\nA works"'],
  ["json", [{ title: "T", acceptance: ["A works", "", "- B works"] }]],
  ["markdown", "- [ ] T\n  - Acceptance criteria:\n    - A works\n    - B works\n  - no"],
  ["prd", "### #1 T\n- no\n- [ ] A\n  works\n```\n- [ ] no\n```\n<!--\n- [ ] no\n-->\nAlso:\n- [x] B works"],
  ["prd", "### #1 T\n- [ ] a step\n\n**Acceptance :**\n- A works\n- B works\n\n**Labels:** p0\n- no"],
])("%s gives its acceptance criteria (%#)", (from, content) => {
  expect(criteriaOf(content, { from, headings: from === "prd" ? "3" : undefined })).toEqual([AB]);
});

test.each([
  ["1) A works\n\n2) B works", AB],
  ["1. A works 2. B works", AB],
  ["•A works\r•B works", AB],
  ["• A works • B works", AB],
  ["- [ ] A works - [x] B works", AB],
  ["It is done if:\n☐ A\nworks\n- [-] no\n- [ ]\n☑ B works", AB],
  ["1. It exits with 3. Nothing is printed", ["It exits with 3. Nothing is printed"]],
  ["--force works; -1 is refused", ["--force works; -1 is refused"]],
  ["The help ends with:", ["The help ends with:"]],
  ["- It refuses:\n  - a\n  - b\n- B works", ["It refuses: a; b", "B works"]],
  ["- It prints\n```\n- a\n# b\n```\n- B works", ["It prints - a # b", "B works"]],
  ["N/A", []],
  [
    "Given a\nAnd b\nWhen c\nThen d\nGiven e\nWhen f\nThen g",
    ["Given a; And b; When c; Then d", "Given e; When f; Then g"],
  ],
  ["- **Given** a,\n- **When** b\n- **Then** c\n- B works", ["**Given** a, **When** b; **Then** c", "B works"]],
  [["Given a", "When b", "Then c"], ["Given a; When b; Then c"]],
  [
    "```gherkin\nFeature: F\n  Scenario: S\n    Given a\n    Then b\n  Scenario: T\n    When c\n    Then d\n```",
    ["Scenario: S; Given a; Then b", "Scenario: T; When c; Then d"],
  ],
  ["- Given a, when b, then c\n- When d, e\n- When f, g", ["Given a, when b, then c", "When d, e", "When f, g"]],
  ["- Given a, b\n- When c, d", ["Given a, b", "When c, d"]],
])("the field %j is split into its items", (criteria, expected) => {
  expect(criteriaOf([{ title: "T", criteria }])).toEqual([expected]);
});

test.each([
  [
    "## ✅ Acceptance Criteria\n<!-- List\nthem -->\n### Reading\n- A works\n### Writing\n- B works\n## Notes\n- no",
    AB,
  ],
  ["Acceptance criteria\n---\n- A works\n- B works\n\nCloses #4\n- no", AB],
  ["### Acceptance criteria\n\nA works\n\nB works\n\n---\nno", AB],
  ["Acceptance criteria:\n- A works\n- B works\nOut of scope:\n- no", AB],
  ["### Acceptance criteria\n\n_No response_\n\n### Steps\n- [ ] no", []],
  ["Acceptance criteria are still to come.\n- [ ] no", []],
  ["```\nAcceptance criteria:\n- no\n```", []],
])("the body %j has these criteria", (body, expected) => {
  expect(criteriaOf([{ number: 1, title: "Acceptance: the title", body }])).toEqual([expected]);
});

test("a secret of several lines is removed before they are split", () => {
  const redact = (text) => text.replaceAll("top\nsecret", "[redacted]");
  const tasks = [{ criteria: "Use top\r\nsecret" }, { description: "Acceptance:\nUse top\nsecret" }];
  const content = tasks.map((task) => ({ title: "T", ...task }));
  expect(criteriaOf(content, {}, redact)).toEqual([["Use [redacted]"], ["Use [redacted]"]]);
});

test.each(Object.keys(WRITERS))("an export as %s gives another goal the same criteria", (format) => {
  const [{ text }] = entriesOf({ userStories: [{ title: "T", acceptanceCriteria: AB, notes: "Later" }] });
  const todo = { id: "t1", text, status: "open", priority: 2, parent_id: null, after: [], check: null };
  expect(entriesOf(WRITERS[format]([todo]))).toMatchObject([{ text, criteria: AB }]);
});
