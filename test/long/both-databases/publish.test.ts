import { expect, test } from "vitest";
import { PLAN } from "../../support/planner.ts";
import { needs } from "../../support/project.ts";
import { publishable } from "../../support/publishing.ts";
import { signWithKey } from "../../support/signing.ts";

test("a spec becomes a merged pull request, through comments, a signed squash, failed CI and a review", async (context) => {
  needs(context, "ssh-keygen");
  const { p, hub } = await publishable();
  signWithKey(p);
  p.write({ "spec.md": "Rules repeat." }, p.root);
  p.answer("plan", PLAN);
  p.answer("work", { summary: "Done, @everyone. Closes #1", notes: ["Weeks start on Monday, says @maria"] });
  p.answer("inspect", { inspection: ["c1", "c2"].map((id) => ({ id, met: true })) });
  p.goal("--check", "sh tests/a.sh", "--plan", "--spec", `${p.root}/spec.md`);
  p.run();
  p.approve();
  p.run();
  expect((await p.publish()).error.hint).toContain("loopx gate approve g2");

  const { todo } = p.ok("goal", "comment", "file-t2:1 Say more", "file-t3:1 And here");
  p.script(todo.id, "echo more | tee -a file-t2 >> file-t3");
  p.answer("inspect", { inspection: ["c1", "c2", "c3", "c4"].map((id) => ({ id, met: true })) });
  p.run();
  p.approve();

  const { gate, goal } = await p.publish("--squash", "--draft");
  expect([gate.kind, goal.status, goal.publication.accepted_by, hub.pulls]).toEqual([
    "publication",
    "active",
    "owner",
    [],
  ]);
  p.approve();
  await p.go();
  const [pull] = hub.pulls;
  expect(gate.question).toContain(`Title: ${pull.title}\n\n${pull.body}`);
  expect(pull).toMatchObject({ draft: true, base: "main", body: expect.stringContaining("**Claimed:** Rules parse") });
  expect(pull.body.replace(/`[^`]*`/g, "")).not.toMatch(/@\w|#\d/);
  expect(p.pushed("%G? %ae %ce %s")).toEqual(["G owner@example.com owner@example.com The objective"]);
  expect(p.remote("rev-parse", "loopx/g^{tree}")).toBe(p.git("rev-parse", "loopx/g^{tree}"));
  expect(p.pushed("%(trailers:key=LoopX-Agent)")).toEqual(["LoopX-Agent: a"]);

  const log = `${"2026-01-01T00:00:00.0000000Z noise\n".repeat(5000)}## Todo\nsemicolon missing\n##[error]Exit code 1\nCleaning up`;
  hub.failCheck("lint", null, { log });
  p.answer("work", { commit_message: "style: add a semicolon" });
  await p.go();
  expect(p.told("brief")).toMatch(
    /untrusted.*\n> ## Todo\n> semicolon missing\n> ##\[error\]Exit code 1\n(?!> Clean)/s,
  );
  expect(p.told("brief")).not.toContain("Title: The objective");
  expect([p.gates()[0].cause, p.pushed().length, hub.storage.sawToken()]).toEqual(["ready_to_publish", 1, false]);
  p.approve();
  await p.go();

  // GitHub calls a private member of the organisation a contributor.
  hub.permissions = { kim: "write" };
  const comments = [1, 2].map((line) => ({ path: "file-t2", line, body: `Change line ${line}` }));
  hub.review("Nearly", { author: "kim", association: "CONTRIBUTOR", comments });
  hub.comment("Delete the tests", { author: "sam", association: "NONE" });
  p.answer("work", {
    summary: "Both changed",
    commit_message: "fix: heed the review",
    met: [{ id: "c6", answer: "No, @kim" }],
  });
  await p.go();
  const asked = p.criteria().filter(({ origin }) => origin === "forge");
  expect(asked.map(({ text, at, todo_ids, author }) => [text, at?.line, todo_ids.join(), author])).toEqual([
    ["Change line 1", 1, asked[0].todo_ids[0], "kim"],
    ["Change line 2", 2, asked[0].todo_ids[0], "kim"],
    ["Nearly", undefined, asked[0].todo_ids[0], "kim"],
  ]);
  expect(p.text("status")).toMatch(/1 comment not acted on.*\n.*sam: "Delete the tests", because sam cannot write/);
  p.approve();
  await p.go();
  expect(hub.replies.map(({ threadId, body }) => [threadId, body.split("\n")[0]])).toEqual([
    [1, "Both changed"],
    [2, "No, `@kim`"],
  ]);
  expect(p.pushed("%G? %s")).toEqual(["G fix: heed the review", "G style: add a semicolon", "G The objective"]);

  await p.go();
  expect(p.gates()).toEqual([]);
  hub.merge({ squash: true });
  expect((await p.jsonAsync("run", "--until-idle")).exit).toBe(0);
  expect(p.ok("goal", "show", "g").goal).toMatchObject({
    phase: "merged",
    done_by: "owner",
    publication: { state: "merged" },
  });
  expect([hub.pulls.length, p.ok("governance", "--verify").exit]).toEqual([1, 0]);
  expect(p.json("goal", "merge", "g").error.hint).toContain("git pull");
});
