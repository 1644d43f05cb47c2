// The owner's comments, and the messages of commits.
import { expect, test } from "vitest";
import { scripted } from "../../support/planner.ts";

const RULE = "one\ntwo\nthree\n";

/** A goal that the owner has accepted, whose only todo wrote a few files. */
function accepted() {
  const p = scripted();
  p.goal("--check", "sh tests/a.sh");
  p.script("t1", `printf '${RULE}' | tee tests/rule.txt > rule.txt; mkdir 'a b'; echo x > 'a b/c b.txt'`);
  p.run();
  p.ok("gate", "approve", "g1");
  return p;
}

test("comments become criteria of one todo, which reopens the goal, and each gets its answer", () => {
  const p = accepted();
  const { tip } = p.status();
  const { goal, todo, criteria } = p.ok(
    "goal",
    "comment",
    "rule.txt:2 Shout",
    "a b/c b.txt:1 Why?",
    "See rule.txt:9 too",
  );
  expect([goal.status, goal.done_by, todo.id]).toEqual(["active", null, "t2"]);
  expect(criteria).toMatchObject([
    {
      text: "Shout",
      at: { path: "rule.txt", line: 2, commit: tip },
      code: "one\ntwo",
      origin: "owner",
      todo_ids: ["t2"],
    },
    { text: "Why?", at: { path: "a b/c b.txt", line: 1 } },
    { text: "See rule.txt:9 too", at: null },
  ]);

  p.script("t2", "printf 'one\\nTWO\\nthree\\n' > rule.txt; printf 'new\\nx\\n' > 'a b/c b.txt'");
  p.answer("t2", { summary: "All done", met: [{ id: "c1", answer: "It shouts now" }] });
  p.run();
  expect(p.told("brief-t2")).toMatch(/c1: Shout \(from the owner; at rule.txt:2.*\n.*\n {4}\| one\n {4}\| two\n/);
  expect(p.gates()).toMatchObject([{ kind: "acceptance" }]);
  expect(p.ok("goal", "changes").comments).toMatchObject([
    { status: "claimed", answer: "It shouts now", code: "one\ntwo", line_now: null },
    { answer: "All done", line_now: 2 },
    { answer: "All done" },
  ]);
  expect(p.text("goal", "review")).toMatch(/2 \| two\n +Answer: It shouts now/);

  // The owner's own commits that came in meanwhile are no news to them.
  p.commit({ "mine.txt": "Mine" });
  p.ok("goal", "sync");
  const { files, diff } = p.ok("goal", "diff", "--since-review");
  expect(files.map(({ path }) => path)).toEqual(["a b/c b.txt", "file-t2", "rule.txt"]);
  expect(diff).toContain("-two\n+TWO");
});

test("a review with one place that is not there is refused whole", () => {
  const p = accepted();
  for (const comment of ["rule.txt:4 x", "rule.txt:0 x", "rules.txt:1 x", "a b/d.txt:1 x", "rule.txt:1@0123456 x"])
    p.refused("not_found", "goal", "comment", "rule.txt:1 Fine", comment);
  expect(p.json("goal", "comment", "C B.txt:1 x", "a b/C B.txt:1 x").error.hint).toContain("Did you mean a b/c b.txt?");
  p.refused("not_found", "goal", "diff", "--path", "rules.txt");
  // In a subfolder, a name that both it and the root have is asked about.
  const inTests = { cwd: `${p.dir}/tests` };
  expect(p.json("goal", "comment", "rule.txt:1 x", inTests).error.message).toContain("tests/rule.txt or rule.txt");
  expect(p.ok("goal", "diff", "--path", "./rule.txt", inTests).files).toMatchObject([{ path: "tests/rule.txt" }]);
  expect(p.json("goal", "comment", "rule.txt:1", "Two words").error.message).toContain("says nothing");
  expect([p.json("goal", "comment", "rule.txt:1 x", "--dry-run").exit, p.status().status]).toEqual([0, "done"]);
});

test("a commit has its agent's message, and a repair's covers the work that lands with it", () => {
  const p = scripted({ "tests/a.sh": "test ! -e bad\n" });
  p.commit({ a: "" }, "feat(rules): start");
  p.goal("--check", "sh tests/a.sh");
  const results = [
    ["Parse", { commit_message: "feat: parse\n\nCloses #1, @maria" }, { summary: "Removed a file" }],
    ["Expand\nIn detail", { summary: "Expands rules" }, { summary: "Removed a file" }],
  ];
  for (const [text, first, repair] of results) {
    const id = p.add(text);
    p.script(id, "touch bad");
    p.answer(id, first);
    p.turn();
    p.script(id, "rm bad");
    p.answer(id, repair);
    p.turn();
  }
  expect(p.told("brief-t1")).toMatch(/cover all of it. It was to be: feat: parse.*\n {4}feat\(rules\): start\n/);
  const [second, first] = [0, 1].map((back) => p.git("log", "-1", "--format=%B", `loopx/g~${back}`));
  expect(first).toMatch(/^feat: parse\n\nRefs #1, @ maria\n\nLoopX-Goal: g\nLoopX-Todo: t1\nLoopX-Turn: \w+$/);
  expect(second).toMatch(/^Expand\n\nExpands rules\n\nRemoved a file\n\nLoopX-Goal: g\n/);
});

test("the owner's commit on the goal's branch is checked, and merged with the rest as one commit of theirs", () => {
  const p = accepted();
  p.git("switch", "loopx/g");
  p.commit({ "rule.txt": "Mine\n" }, "Review");
  p.git("switch", "main");
  expect(p.ok("goal", "review").goal_review.branch_ahead).toBe(true);
  p.ok("goal", "merge", "--squash");
  expect([p.read("rule.txt"), p.git("rev-list", "--count", "main")]).toEqual(["Mine\n", "2"]);
  expect(p.git("log", "-1", "--format=%ae %ce%n%B")).toBe(
    "owner@example.com owner@example.com\nThe objective\n\n- The objective\n- Review\n\nLoopX-Goal: g\nLoopX-Agent: a",
  );
  expect([p.ok("goal", "merge", "g").files, p.ok("governance", "--verify").exit]).toEqual([[], 0]);
});
