import fc from "fast-check";
import { expect, test } from "vitest";
import { merge, readPlan, WRITERS } from "./bundle.ts";

const read = (content, options = {}) => {
  const bytes = Buffer.isBuffer(content) || typeof content === "string" ? content : JSON.stringify(content, null, 1);
  return readPlan(Buffer.from(bytes), options, (text) => text);
};
const brief = ({ format, entries }) => [
  format,
  ...entries.map(({ text, status, priority, parent, after }) =>
    [
      text,
      status,
      priority !== undefined && `P${priority}`,
      parent !== null && `in ${parent}`,
      after.length > 0 && `after ${after}`,
    ]
      .filter(Boolean)
      .join(" | "),
  ),
];
const jsonl = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");
function refusal(content, options) {
  try {
    read(content, options);
  } catch (error) {
    return `${error.faults.join("\n")}\n${error.hint}`;
  }
  return "accepted";
}

test("a checklist keeps nesting and its headings' priorities; bullets, code and comments are not tasks", () => {
  const text =
    "## High Priority\n- [ ] A\n  more\n  - [X] B\n- plain\n```\n- [ ] code\n```\n<!--\n- [ ] hidden\n-->\n## Low Priority\n## Completed\n- [x] C\n- [x](link)";
  expect(brief(read(text))).toEqual(["markdown", "A\nmore | open | P1", "B | done | P1 | in 0", "C | done"]);
});

test.each(["* ", "+ ", "1. ", "1) ", "• ", "– ", "", "-", "    - "])("the bullet %j makes no difference", (bullet) => {
  expect(brief(read(`${bullet}[ ] A\r\n\t\t${bullet}[x] B\r\n`))).toEqual(["markdown", "A | open", "B | done | in 0"]);
});

const PRD =
  "## Aims\n- [ ] Fast\n### Scope\nAll\n### #1 — Lex\n**Labels:** `p0`\n- [x] a\n\n---\n### #2 — Parse\nDepends on: #1\n- [ ] b\n";

test("a PRD is not guessed at: it suggests headings, whose boxes are then criteria", () => {
  expect(refusal(PRD)).toMatch(/2 headings.*--headings 3/s);
  const expected = [
    "prd",
    "Lex\n\n**Labels:** `p0`\n- [x] a | done | P0",
    "Parse\n\nDepends on: #1\n- [ ] b | open | after 0",
  ];
  for (const options of [{ headings: "3" }, { headings: "### #" }, { from: "prd" }])
    expect(brief(read(PRD, options))).toEqual(expected);
  expect(read(PRD, { from: "markdown" }).entries).toHaveLength(3);
});

test("Ralph's priority is an order, and its criteria are text", () => {
  const userStories = [
    { id: "US-1", title: "Late", priority: 9, passes: false, acceptanceCriteria: ["npm test", "b"] },
    { id: "US-2", title: "Early", priority: 1, passes: true },
  ];
  expect(brief(read({ userStories }))).toEqual([
    "ralph",
    "Early | done",
    "Late\n\nAcceptance criteria:\n- npm test\n- b | open",
  ]);
});

test("only Beads' blocking links block", () => {
  const links = (...pairs) => pairs.map(([type, depends_on_id]) => ({ type, depends_on_id }));
  const text = jsonl(
    {
      id: "b-1",
      title: "A",
      status: "hooked",
      priority: 0,
      dependencies: links(["parent-child", "b-2"], ["waits-for", "b-3"]),
    },
    { id: "b-2", title: "B", status: "open", dependencies: links(["related", "b-3"], ["blocks", "elsewhere"]) },
    { id: "b-3", title: "C", status: "closed", dependencies: links(["discovered-from", "b-1"]) },
  );
  expect(brief(read(text))).toEqual(["beads", "A | open | P0 | in 1 | after 2", "B | open", "C | done"]);
  expect(read(text).notes.join()).toContain('"elsewhere" (line 2)');
});

test("a Task Master subtask names its siblings, and waits for what its parent does", () => {
  const subtasks = [
    { id: 1, title: "S", status: "pending" },
    { id: 2, title: "T", dependencies: [1] },
  ];
  const tasks = [
    { id: 1, title: "A" },
    { id: "slug", title: "B", status: "done", priority: "low", dependencies: [1], subtasks },
  ];
  expect(brief(read({ master: { tasks } }))).toEqual([
    "taskmaster",
    "A | open",
    "B | done | P3 | after 0",
    "S | open | P3 | in 1 | after 0",
    "T | open | P3 | in 1 | after 2",
  ]);
});

test("GitHub's issues need no state, and may be UTF-16", () => {
  const text = JSON.stringify([
    { number: 2, title: "é", labels: [{ name: "prio:p1" }] },
    { number: 1, title: "B", state: "CLOSED" },
  ]);
  expect(brief(read(Buffer.from(`\uFEFF${text}`, "utf16le")))).toEqual(["github", "é | open | P1", "B | done"]);
});

test("Jira's category explains its status, and its parent is named by number", () => {
  const header = "Summary,Issue key,Issue id,Status,Status Category,Labels,Labels,Description,Parent\n";
  const text = `${header}A,J-1,10,Odd,In Progress,,,"x\n- [ ] y",1.1E+01\n${header}B,J-2,11,Won't Do,Done,,,,\n`;
  expect(brief(read(text))).toEqual(["jira", "A\n\nx\n- [ ] y | open | in 1", "B | cancelled"]);
});

test("an archived Linear row is no work, whatever it says", () => {
  const text =
    'ID,Title,Status,Priority,Parent issue,Archived,Blocked by\nL-1,A,Todo,Urgent,L-2,,"L-3"\nL-2,B,Backlog,,,,\nL-3,C,Todo,,,2025-01-01,';
  expect(brief(read(text))).toEqual(["linear", "A | open | P0 | in 1 | after 2", "B | open", "C | cancelled"]);
});

test.each([",", ";", "\t"])("a table parted by %j may have a mark, a title, empty rows and any case", (d) => {
  const text = `\uFEFFSummary${d}${d}\r\n\r\n TITLE ${d}status${d}Priority\r\n"a, b"${d}DONE${d}1.0\r\n${d}${d}\r\n5" disk${d}${d}\r\n`;
  expect(brief(read(text))).toEqual(["csv", "a, b | done | P1", '5" disk | open']);
});

test.each([
  ['Title,Status\n"a\nb",open\nc,odd\n,open', /line 4: the status "odd".*\nline 5: the title/],
  ["Who,Status\na,open", /line 1: .*no title column/],
  ["Title,Status\na,b,open", /line 2: there are 3 cells/],
  ['Title,Status\na,open\n"b,open\n"c",open', /line 3: a quoted cell/],
  ["ID,Title,After\n1,a,2\n2,b,1", /cycle.*1 \(line 2\) → 2 \(line 3\) → 1/],
  ["ID,Title,After,Parent\n1,a,,\n2,b,1,1", /cycle/],
  ["ID,Title,After\n1,a,9\n1,b,", /line 3: the id "1".*\nline 2: it names "9"/],
  ['{"title":"a\n{"title":"b"}\n{oops', /line 1: the JSON.*\nline 3: the JSON/],
  ['{\n"todos": [\n{"title" "a"}]}', /line 3: the JSON/],
  ['[{"title":"a\\u0000"}]', /item 1: .*NUL/],
  ["- [ ] a\n- [?] b", /line 2: the status/],
  [Buffer.from("- [ ] a\n- [ ] é", "latin1"), /line 2: .*UTF-8/],
  [`- [ ] ${"x".repeat(65537)}`, /line 1: .*64 KB/],
  [[0, 1, 2, 3, 4, 5, 6].map((n) => `${"  ".repeat(n)}- [ ] a`).join("\n"), /line 7: .*5 levels/],
])("a fault is named with its place (%#)", (content, expected) => {
  expect(refusal(content)).toMatch(expected);
});

test.each([
  ["a chat's fence", "```csv\nTitle\nA\n```\n", "csv"],
  ["a comment above JSON", '// mine\n[{"title":"A",},]', "json"],
  ["a row of totals", "Title,Hours\nA,1\nTotal,1", "csv"],
  ["a terminal's colours", "- [ ] \x1b[32mA\x1b[0m", "markdown"],
  ["a list in place of lines", '[{"title":"A","issue_type":"task"}]', "beads"],
])("%s changes no task", (_, content, format) => {
  expect(brief(read(content))).toEqual([format, "A | open"]);
});

test("a long chain of dependencies needs no stack", () => {
  const rows = Array.from({ length: 20_000 }, (_, n) => `${n},t,${(n + 1) % 20_000}`);
  expect(refusal(`ID,Title,After\n${rows.join("\n")}`)).toMatch(/cycle.*19992 more/);
});

test.each(Object.keys(WRITERS))("any text exported as %s reads back the same, and is then nothing new", (format) => {
  const pieces = [
    "=",
    "'",
    "+",
    "-",
    "@",
    '"',
    ",",
    ";",
    "\t",
    "\n",
    " ",
    "a",
    "é",
    "```",
    "- [ ] ",
    "# ",
    ">",
    "<!--",
    "} -->",
    "\\",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces))
    .map((parts) => parts.join("").trim())
    .filter(Boolean);
  const property = fc.property(text, text, (one, two) => {
    // Markdown keeps no space at the end of a title.
    if (format === "markdown") [one, two] = [one, two].map((each) => each.replace(/^(.*?)[ \t]*\n/, "$1\n"));
    const todos = [
      { id: "t1", text: one, status: "waiting", priority: 0, parent_id: null, after: ["t3"], check: "a --> b" },
      { id: "t2", text: two, status: "cancelled", priority: 4, parent_id: "t1", after: [], check: null },
      { id: "t3", text: one, status: "done", priority: 2, parent_id: null, after: [], check: null },
    ];
    const written = WRITERS[format](todos);
    if (format === "csv") expect(written).not.toMatch(/^t\d,"?\s*[=+@-]/m);
    const plan = read(written);
    expect(brief(plan)).toEqual([
      format,
      `${one} | open | P0 | after 2`,
      `${two} | cancelled | P4 | in 0`,
      `${one} | done | P2`,
    ]);
    expect(merge(plan, todos, []).additions).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});

/** The texts that the last of these plans adds. */
function addedBy(...contents) {
  const [todos, imported] = [[], []];
  const results = contents.map((content) => {
    const { additions, plan } = merge(read(content), todos, imported);
    const first = todos.length + 1;
    const idOf = (link) => (typeof link === "number" ? `t${first + link}` : link);
    for (const [at, { identity, parent, after, ...rest }] of additions.entries()) {
      todos.push({ ...rest, id: idOf(at), parent_id: idOf(parent), after: after.map(idOf) });
      imported.push({ ...identity, todo_id: idOf(at), plan: plan ?? first });
    }
    return additions.map(({ text }) => text);
  });
  return results.at(-1);
}

const table = (...titles) => `ID,Title\n${titles.map((title, at) => `${at + 1},${title}`).join("\n")}`;

test.each([
  ["a third twin", ["- [ ] a\n- [ ] a", "- [x] a\n- [ ] a\n- [ ] a"], ["a"]],
  ["one text under another parent", ["- [ ] a\n  - [ ] test", "- [ ] b\n  - [ ] test"], ["b", "test"]],
  ["a task that moved", ["- [ ] a\n  - [ ] b", "- [ ] a\n- [x] b"], []],
  ["a row that renumbers the rest", [table("a", "b"), table("new", "a", "b")], ["new"]],
  ["a new title", [table("a", "b", "c"), table("a", "b", "see")], []],
  ["another plan with the same ids", [table("a", "b", "c"), table("a", "y", "z")], ["y", "z"]],
  ["an id that an older plan had", [table("a", "b", "c"), table("x", "y"), table("x", "y", "z")], ["z"]],
  ["a tracker's twin", [jsonl({ id: "b-1", title: "a" }), jsonl({ id: "b-2", title: "a" })], ["a"]],
  ["a tracker's new title", [jsonl({ id: "b-1", title: "a" }), jsonl({ id: "b-1", title: "b" })], []],
])("only what is new is added: %s", (_, plans, expected) => {
  expect(addedBy(...plans)).toEqual(expected);
});

test("a new task may not close a cycle with links that the goal has", () => {
  const header = "ID,Title,After,Parent\n1,a,,\n";
  expect(() => addedBy(`${header}2,b,1,`, `${header}2,b,,\n3,c,2,1`)).toThrow(/cycle.*line 4.*in the goal/);
});
