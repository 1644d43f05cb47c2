import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

const CHECK = "sh tests/check.sh";

/** A goal whose first todo has landed and turned the check green. A second keeps it open, unless it is to finish. */
function underway({ finished = false, flags = [] } = {}) {
  const p = makeProject({ "src/code": "broken\n", "tests/check.sh": "grep -q fixed src/code\n", notes: "old\n" });
  p.agent("echo fixed > src/code").goal("--check", CHECK, ...flags);
  if (!finished) for (const text of ["One", "Two"]) p.add(text);
  const turn = p.turn();
  expect(turn.outcome).toBe("done");
  return { p, turn };
}

const parentsOf = (p, commit) => p.git("log", "-1", "--format=%P", commit).split(" ");

describe("goal sync", () => {
  test("moves a goal with no work straight to the owner's commit, without what is uncommitted", () => {
    const p = makeProject();
    p.goal();
    expect(p.ok("goal", "sync")).toMatchObject({ synced: false, todo: null });
    p.commit({ newer: "" });
    p.write({ draft: "" });
    p.ok("goal", "sync", "--dry-run");
    expect(p.landed()).toEqual(["README.md"]);
    expect(p.ok("goal", "sync")).toMatchObject({ synced: true, todo: null });
    expect(p.git("rev-parse", "loopx/g")).toBe(p.git("rev-parse", "HEAD"));
  });

  test("merges with no turn, and the owner's edits to tests and outside the scope are not the agent's", () => {
    const { p, turn } = underway({ flags: ["--scope", "src"] });
    // The agent's next change passes only with the owner's new test.
    p.commit({ "tests/check.sh": "grep -qE 'fixed|better' src/code\n", notes: "new\n" });
    expect(p.ok("goal", "sync")).toMatchObject({ synced: true, todo: null });
    expect(parentsOf(p, "loopx/g")).toEqual([turn.commit, p.git("rev-parse", "HEAD")]);
    expect([p.runs(), p.read("src/code")]).toEqual([1, "broken\n"]);
    expect(p.ok("goal", "diff").files).toEqual([{ path: "src/code", status: "modified" }]);

    expect(p.agent("echo better > src/code").run().exit).toBe(0);
    expect(p.ok("goal", "merge")).toMatchObject({ files: ["src/code"], unapproved: [] });
  });

  test("makes a conflict a todo, which lands as a real merge, so that goal merge is then clean", () => {
    const { p, turn } = underway({ finished: true, flags: ["--scope", "src", "--ask-before", "notes"] });
    p.commit({ "src/code": "mine\n", notes: "new\n", "tests/check.sh": "grep -qi fixed src/code\n" });
    expect(p.json("goal", "merge").error).toMatchObject({ code: "conflict", hint: expect.stringContaining("sync") });
    const { todo, ...sync } = p.ok("goal", "sync");
    expect(sync).toMatchObject({ synced: false, goal: { status: "active", tip: turn.commit } });
    expect(todo).toMatchObject({ priority: 0, text: expect.stringContaining("src/code") });
    expect(p.ok("goal", "sync").todo.id).toBe(todo.id);

    // The check would pass, since the markers leave both sides in the file.
    expect(p.agent('cp src/code "$OUT/seen"').turn()).toMatchObject({ outcome: "failed", reason: "conflict" });
    expect(p.told("seen")).toMatch(/^<{7} .*\nfixed\n={7}\nmine\n>{7} /);
    const merging = p.agent("echo mine FIXED > src/code").turn();
    expect(parentsOf(p, "loopx/g")).toEqual([turn.commit, p.git("rev-parse", "HEAD")]);
    expect(p.status()).toMatchObject({ status: "done", gates: [] });

    // Git would still take the owner's commits for merged, so goal merge would take them back too.
    p.refused("wrong_state", "turn", "undo", merging.id);
    expect(p.ok("goal", "merge")).toMatchObject({ commit: merging.commit, files: ["src/code"], unapproved: [] });
    expect([p.read("src/code"), p.read("notes")]).toEqual(["mine FIXED\n", "new\n"]);
  });

  test("holds back a commit that breaks the ratchet until an agent has mended it, with the owner's test intact", () => {
    const { p, turn } = underway();
    p.commit({ "tests/check.sh": "grep -q fixed src/code && cat src/more\n" });
    const { todo, goal } = p.ok("goal", "sync");
    expect([todo.text, goal.tip]).toEqual([expect.stringContaining("src/more"), turn.commit]);

    expect(p.agent("git checkout HEAD tests").turn()).toMatchObject({ todo_id: todo.id, outcome: "blocked" });
    const [gate] = p.gates();
    expect(gate).toMatchObject({ kind: "protected", files: ["tests/check.sh"] });
    p.ok("gate", "answer", gate.id, "Keep my test");
    p.agent(`echo 'grep -q fixed src/code && cat src/more' > tests/check.sh; touch src/more`);
    expect(p.turn()).toMatchObject({ todo_id: todo.id, outcome: "done" });
    expect(p.git("diff", "--name-only", "HEAD", "loopx/g")).toBe("src/code\nsrc/more");
  });

  test("a conflict may be resolved for the goal's side, which changes no file", () => {
    const { p, turn } = underway();
    p.commit({ "src/code": "mine\n" });
    p.ok("goal", "sync");
    expect(p.agent("echo fixed > src/code").turn().outcome).toBe("done");
    expect(parentsOf(p, "loopx/g")).toEqual([turn.commit, p.git("rev-parse", "HEAD")]);
  });

  test("a conflict whose todo was cancelled lands nothing, and can be asked for again", () => {
    const { p, turn } = underway();
    p.commit({ "src/code": "mine\n" });
    const { id } = p.ok("goal", "sync").todo;
    p.ok("todo", "cancel", id);
    const again = p.ok("goal", "sync");
    expect(again).toMatchObject({ goal: { tip: turn.commit }, todo: { status: "open" } });
    expect(again.todo.id).not.toBe(id);
  });
});

describe("turn undo", () => {
  test("takes back one turn with a new commit, keeps later ones, and reopens its todo", () => {
    const { p, turn } = underway();
    const later = p.agent("touch later").turn();
    expect(p.status().status).toBe("done");
    expect(p.ok("turn", "undo", turn.id, "--dry-run").plan).toContain("Take back: modified src/code");
    expect(p.ok("turn", "undo", turn.id)).toMatchObject({ turn: { undone: true }, files: ["src/code"] });
    expect([parentsOf(p, "loopx/g"), p.git("diff", "--name-only", "HEAD", "loopx/g")]).toEqual([
      [later.commit],
      "later",
    ]);
    expect(p.status()).toMatchObject({ status: "active", todo_counts: { open: 1, done: 1 } });
    p.refused("wrong_state", "turn", "undo", turn.id);

    const redone = p.agent("echo fixed again > src/code").turn();
    expect(redone).toMatchObject({ todo_id: turn.todo_id, outcome: "done" });
    p.ok("goal", "merge");
    expect(p.json("turn", "undo", redone.id).error.hint).toContain("git revert");
  });

  test("is refused for a turn that a later one has built on, or that landed nothing", () => {
    const { p, turn } = underway();
    const failed = p.agent("echo broken > src/code").turn();
    p.refused("wrong_state", "turn", "undo", failed.id);
    const later = p.agent("echo fixed better > src/code").turn();
    expect(p.refused("conflict", "turn", "undo", turn.id).message).toContain("src/code");
    expect(p.git("rev-parse", "loopx/g")).toBe(later.commit);

    for (const { id } of [later, turn]) p.ok("turn", "undo", id);
    expect(p.git("diff", "HEAD", "loopx/g")).toBe("");
  });
});
