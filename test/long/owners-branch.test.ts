// What the owner does to loopx/<goal> with git.
import { expect, test } from "vitest";
import { scripted } from "../support/planner.ts";

const TEST = "test ! -e bad || exit 1\n\n\n\n\n\ntrue\n";

/** Two of three todos have landed, and the owner has the branch checked out. */
function underWay(...flags) {
  const p = scripted({ "tests/a.sh": TEST });
  p.goal("--check", "sh tests/a.sh", ...flags);
  for (const text of ["One", "Two", "Three"]) p.add(text);
  return Object.assign(p, {
    start() {
      p.turn();
      p.turn();
      p.git("switch", "loopx/g");
    },
    squash(files = {}) {
      p.git("reset", "--soft", "main");
      p.commit(files, "Squashed");
    },
    subjects: () => p.git("log", "--format=%s", "main..loopx/g").split("\n"),
    isSound: () => p.ok("governance", "--verify").exit === 0,
  });
}

test("after a squash, the next turn stands on it, with its kept work, and an earlier turn can still be undone", () => {
  const p = underWay();
  p.start();
  p.script("t3", "touch bad kept");
  expect(p.turn().outcome).toBe("failed");
  p.squash();
  p.git("switch", "main");
  expect(p.isSound()).toBe(true);
  p.script("t3", "rm bad");
  p.turn();
  expect([p.subjects(), p.status().base]).toEqual([["Three", "Squashed"], p.git("rev-parse", "main")]);
  expect(p.landed()).toContain("kept");
  p.ok("turn", "undo", p.turns()[0].id);
  expect([p.landed().includes("file-t1"), p.isSound()]).toEqual([false, true]);
});

test("a squash approves no agent's edit of a test, and the owner's own lines are theirs", () => {
  const p = underWay("--may-change", "tests/**");
  p.script("t1", "echo '# by the agent' >> tests/a.sh");
  p.start();
  const approvals = () =>
    p.ok("goal", "review").goal_review.protected_changes.map(({ path, approval }) => `${path} ${approval}`);
  p.squash({ "tests/a.sh": `# by the owner\n${p.read("tests/a.sh")}`, ".npmrc": "fund=false\n" });
  expect(p.ok("goal", "sync").adopted).toBe(true);
  expect(approvals()).toEqual([".npmrc approved", "tests/a.sh allowed"]);
});

test("a rewrite is not adopted halfway, and splitting commits approves nothing", () => {
  const p = underWay("--may-change", "tests/**");
  p.script("t1", "echo '# by the agent' >> tests/a.sh");
  p.start();
  const { tip } = p.status();
  p.git("reset", "main");
  p.git("add", "file-t1");
  p.git("commit", "-m", "First half");
  expect([p.ok("goal", "sync").adopted, p.status().tip]).toEqual([false, tip]);
  // With the rest stashed, nothing shows that more is to come.
  p.git("stash", "--include-untracked");
  expect(p.ok("goal", "sync").adopted).toBe(true);
  p.git("stash", "pop");
  p.commit({}, "Second half");
  expect(p.ok("goal", "sync").adopted).toBe(true);
  expect(p.ok("goal", "review").goal_review.protected_changes).toMatchObject([{ approval: "allowed" }]);
});

test("the owner can take back their own commit, and their squash", () => {
  const p = underWay();
  p.start();
  const { tip } = p.status();
  p.commit({ mine: "" });
  p.ok("goal", "sync");
  p.git("reset", "--hard", tip);
  expect(p.ok("goal", "sync").goal.tip).toBe(tip);
  p.squash();
  p.ok("goal", "sync");
  p.git("reset", "--hard", tip);
  p.commit({ fix: "" }, "Fix");
  expect([p.ok("goal", "sync").goal.tip, p.isSound()]).toEqual([p.git("rev-parse", "HEAD"), true]);
});

test("a commit in a worktree that lags behind a sync keeps that sync", () => {
  const p = underWay();
  p.turn();
  const worktree = `${p.root}/worktree`;
  p.git("worktree", "add", worktree, "loopx/g");
  p.commit({ "tests/a.sh": `${TEST}# newer\n` });
  p.ok("goal", "sync");
  p.write({ "file-t1": "Mine" }, worktree);
  p.git("-C", worktree, "commit", "-am", "Mine");
  p.git("worktree", "remove", worktree);
  p.turn();
  expect([p.status().base, p.git("show", "loopx/g:file-t1")]).toEqual([p.git("rev-parse", "main"), "Mine"]);
  expect([p.ok("goal", "review").goal_review.protected_changes, p.isSound()]).toEqual([[], true]);
});

test("a rebase moves the base, and approves what the base brings", () => {
  const p = underWay();
  p.start();
  p.git("switch", "main");
  p.commit({ "tests/a.sh": `${TEST}# newer\n` });
  p.git("rebase", "main", "loopx/g");
  p.git("switch", "main");
  p.run();
  expect([p.subjects(), p.status().base]).toEqual([["Three", "Two", "One"], p.git("rev-parse", "main")]);
  expect([p.ok("goal", "review").goal_review.protected_changes, p.isSound()]).toEqual([[], true]);
});

test("work that landed while the branch was checked out goes on top of the owner's commit, and a sync keeps both", () => {
  const p = underWay();
  p.start();
  p.turn();
  p.commit({ mine: "" }, "Mine");
  p.git("switch", "main");
  p.commit({ other: "" });
  expect(p.ok("goal", "sync", "--rebase")).toMatchObject({ adopted: true, dropped: 0 });
  expect(p.subjects().slice(1)).toEqual(["Three", "Mine", "Two", "One"]);
  p.run();
  p.ok("gate", "approve", p.gates()[0].id);
  p.ok("goal", "merge");
  expect([p.has("mine"), p.has("file-t3")]).toEqual([true, true]);
});

test("where the two conflict, the owner's commit is the tip, and a todo puts the agent's work back", () => {
  const p = underWay();
  p.start();
  p.script("t3", "echo agent > file-t1");
  p.turn();
  p.commit({ "file-t1": "owner\n" }, "Mine");
  p.git("switch", "main");
  p.script("t4", 'cp file-t1 "$OUT/seen"; echo both > file-t1');
  p.run();
  expect(p.told("seen")).toMatch(/<<<<<<<.*owner.*agent/s);
  expect([p.git("show", "loopx/g:file-t1"), p.landed().includes("file-t3"), p.isSound()]).toEqual(["both", true, true]);
});

test("a commit that breaks the check is not merged, and reopens the goal", () => {
  const p = underWay();
  p.run();
  p.ok("gate", "approve", "g1");
  p.git("switch", "loopx/g");
  p.commit({ bad: "" });
  p.git("switch", "main");
  expect([p.json("goal", "merge").error.code, p.has("file-t1")]).toEqual(["not_ready", false]);
  expect(p.status()).toMatchObject({ status: "active", next_todo: { text: expect.stringContaining("pass again") } });
});

test("a branch that was moved back is not adopted, and the merge says so", () => {
  const p = underWay();
  p.run();
  p.ok("gate", "approve", "g1");
  p.git("branch", "-f", "loopx/g", "loopx/g~1");
  expect([p.ok("goal", "merge").notices, p.has("file-t3")]).toEqual([[expect.stringContaining("moved back")], true]);
});

test("a branch that was moved back is not adopted after a rebase of the goal either", () => {
  const p = scripted();
  p.commit({ mine: "" });
  p.goal();
  for (const text of ["One", "Two"]) p.add(text);
  p.run();
  p.git("branch", "-f", "loopx/g", "loopx/g~1");
  p.git("reset", "--hard", "HEAD~1");
  expect(p.ok("goal", "sync").dropped).toBe(1);
  expect([p.ok("goal", "sync").adopted, p.ok("goal", "diff").files.length]).toEqual([false, 2]);
});

test("a cancelled goal is not merged without the owner's commits", () => {
  const p = underWay();
  p.start();
  p.ok("goal", "cancel");
  p.commit({ mine: "" });
  p.git("switch", "main");
  expect(p.refused("wrong_state", "goal", "merge", "g", "--force").hint).toContain("git merge loopx/g");
});

test.each(["as it is", "squashed"])("a branch from before a restore is not adopted, %s", (how) => {
  const p = underWay();
  p.turn();
  const { tip } = p.status();
  p.ok("backup");
  p.start();
  if (how === "squashed") p.squash();
  p.git("switch", "main");
  p.ok("restore");
  expect([p.ok("goal", "sync").adopted, p.status().tip]).toEqual([false, tip]);
  expect(p.json("goal", "merge", "--force").error.message).toContain("from before a restore");
});

test("a standing goal goes on from its squash, and offers only what is new", () => {
  const p = underWay("--standing");
  p.run();
  p.ok("goal", "merge", "--squash");
  p.script(p.add("Four"), "echo again > file-t1");
  p.run();
  expect(p.ok("goal", "merge", "--squash").files).toEqual(["file-t1", "file-t4"]);
  expect([p.git("log", "-2", "--format=%s"), p.isSound()]).toEqual(["Four\nThe objective", true]);
});
