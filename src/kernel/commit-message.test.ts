import { expect, test } from "vitest";
import { commitMessage, defused, splitTrailers, subjectOf } from "./commit-message.ts";

test.each([
  ["Closes #1, and fixes: acme/shop#2", "Refs #1, and Refs: acme/shop#2"],
  ["Resolved GH-3. `Fix https://github.com/a/b/issues/4`", "Refs GH-3. `Refs https://github.com/a/b/issues/4`"],
  ["Closing issue #5", "Refs issue #5"],
  ["Thanks @maria and (@acme/team)", "Thanks @ maria and (@ acme/team)"],
  ["Quick [skip ci]", "Quick (skip ci)"],
  ["Work\n\nSigned-off-by: Maria <m@example.com>\nCo-authored-by: Sam <s@example.com>\nLoopX-Turn: r1", "Work"],
  ["Clo\x1b[0mses #1", "Refs #1"],
  ["fix: parse m@example.com (#12)\n\nRefs: #13", "fix: parse m@example.com (#12)\n\nRefs: #13"],
])("%j can do nothing on a forge", (text, safe) => {
  expect([defused(text), defused(safe)]).toEqual([safe, safe]);
});

test.each([
  ["Parse rules\nIn detail", "Parse rules"],
  ["Implement SPEC.md. Plan first and let me approve the plan before any code is written", "Implement SPEC.md"],
  [`${"word ".repeat(20)}end`, `${"word ".repeat(13).trim()}…`],
])("the subject of %j", (text, subject) => expect(subjectOf(text)).toBe(subject));

test("the owner's words in a subject are meant, and an agent's are not", () => {
  const turn = { id: "r1", goal_id: "g", title: "Fix #12" };
  const subjectBy = (origin) => commitMessage(turn, { id: "t1", origin, description: null }, {}).split("\n")[0];
  expect([subjectBy("owner"), subjectBy("agent")]).toEqual(["Fix #12", "Refs #12"]);
});

test("trailers are only those at the end", () => {
  expect(splitTrailers("A\nLoopX-Goal: x\nB\n\nLoopX-Goal: g\nLoopX-Todo: t1\n")).toEqual({
    words: "A\nLoopX-Goal: x\nB",
    trailers: ["LoopX-Goal: g", "LoopX-Todo: t1"],
  });
});
