import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject, until } from "../support/project.ts";

const FILES = { "src/code": "broken\n", "tests/check.sh": "grep -q fixed src/code\n", notes: "old\n" };
const CHECK = ["--check", "sh tests/check.sh"];
const folder = (more = {}) => makeProject({ ...FILES, ...more }, { git: false });
const changedBy = (p, turn) => p.ok("turn", "undo", turn.id, "--dry-run").plan.slice(0, -1);

describe("an in-place goal", () => {
  test("is the default outside git, and cleans nothing there", () => {
    const own = { ".env": "A=1\n", "node_modules/a/index.js": "", ".gitignore": "out/\n", "out/report": "mine\n" };
    const p = folder(own).agent("echo fixed > src/code; touch out/new");
    expect(p.goal("--check", "touch left-by-check; sh tests/check.sh")).toMatchObject({ in_place: true, branch: null });
    expect(p.run().exit).toBe(0);
    expect(changedBy(p, p.turns()[0])).toEqual(["Take back: modified src/code"]);
    p.refused("wrong_state", "goal", "sync");
    p.ok("goal", "merge");

    for (const [name, content] of Object.entries(own)) expect(p.read(name)).toBe(content);
    expect(["out/new", "left-by-check", ".git"].map(p.has)).toEqual([true, true, false]);
    expect([p.read("src/code"), p.ok("status").goals]).toEqual(["fixed\n", []]);
  });

  test("in a git repository starts from uncommitted work, and leaves HEAD, the index and the branches alone", () => {
    const p = makeProject(FILES).agent("cp draft src/code");
    p.write({ draft: "fixed\n", notes: "staged\n" });
    p.git("add", "notes");
    const state = () => [p.git("show-ref"), p.git("ls-files", "--stage")];
    const before = state();
    expect(p.json("start-goal", "No", "--in-place", "--copy", "draft").error.code).toBe("invalid_input");
    p.goal("--in-place", ...CHECK);
    const turn = p.turn();
    expect([turn.outcome, p.read("src/code"), state()]).toEqual(["done", "fixed\n", before]);
    p.ok("turn", "undo", turn.id);
    expect([p.git("status", "--porcelain"), state()]).toEqual(["M  notes\n?? draft", before]);
  });

  test("keeps the owner's active environment, since the folder's code is the turn's", () => {
    const p = folder({ ".venv/bin/verify.sh": '#!/bin/sh\ntest -n "$VIRTUAL_ENV" && grep -q fixed src/code\n' });
    Object.assign(p.env, { VIRTUAL_ENV: join(p.dir, ".venv"), PATH: `${join(p.dir, ".venv/bin")}:${p.env.PATH}` });
    p.agent("echo fixed > src/code").goal("--check", "verify.sh");
    expect(p.run().exit).toBe(0);
  });

  test("has one turn at a time, across goals too", async () => {
    const p = folder().agent('touch "$OUT/began"; await go; touch "$LOOPX_TODO"');
    p.agent("touch other", "b").goal();
    p.add("One");
    p.add("Two");
    p.ok("start-goal", "Another", "--goal-id", "h");
    const first = p.background("turn", "run-once", "--goal-id", "g", "--agent-id", "a");
    await until(() => p.runs() === 1);
    for (const goal of ["g", "h"])
      expect(p.ok("turn", "run-once", "--goal-id", goal, "--agent-id", "b").ran).toBe(false);
    expect(p.json("todo", "claim", "t2", "--goal-id", "g", "--agent-id", "b").error.code).toBe("nothing_to_claim");
    p.tell("go");
    await first.done;
    const next = p.turn("--goal-id", "h", "--agent-id", "b");
    expect(changedBy(p, next)).toEqual(["Take back: added other"]);
  });

  test("opens a gate on a breach of scope, and approval finishes the todo with no host", () => {
    const p = folder().agent("echo fixed > src/code; echo agent > notes");
    p.goal(...CHECK, "--scope", "src");
    const turn = p.turn();
    expect([turn.outcome, p.read("notes")]).toEqual(["blocked", "agent\n"]);
    const gates = p.gates();
    expect(gates).toMatchObject([{ kind: "safety", question: expect.stringContaining(`turn undo ${turn.id}`) }]);
    p.ok("gate", "approve", gates[0].id);
    expect([p.run().exit, p.runs()]).toEqual([0, 1]);
  });

  test("opens that gate for a failed turn too, and undo withdraws it", () => {
    const p = folder().agent("rm notes; exit 1");
    p.goal(...CHECK, "--scope", "src");
    const turn = p.turn();
    expect([turn.reason, p.gates()]).toMatchObject(["host_error", [{ kind: "safety" }]]);
    p.ok("turn", "undo", turn.id);
    expect([p.read("notes"), p.gates()]).toEqual(["old\n", []]);
    expect(p.agent("echo fixed > src/code").run().exit).toBe(0);
  });

  test("leaves a weakened test to the owner's acceptance, and verifies nothing by it", () => {
    const p = folder().agent("echo true > tests/check.sh");
    p.goal(...CHECK);
    expect(p.run().exit).toBe(3);
    expect(p.gates()).toMatchObject([{ kind: "acceptance", question: expect.stringContaining("tests/check.sh") }]);
    expect(p.todo("t1")).toMatchObject({ status: "done", verified: false });
    p.refused("not_ready", "goal", "merge");
    expect(p.refused("confirmation_needed", "goal", "merge", "--force").message).toContain("tests/check.sh");
  });

  test("does not blame the agent for what the owner edits between turns", () => {
    const p = folder().agent("echo nearly > src/code");
    p.goal(...CHECK, "--scope", "src");
    p.write({ "before-any": "" });
    expect(p.turn().reason).toBe("check_failed");
    const conflicted = "<<<<<<< mine\na\n=======\nb\n>>>>>>> theirs\n";
    p.write({ notes: conflicted });
    const turn = p.agent("echo fixed > src/code").turn();
    expect(turn).toMatchObject({ outcome: "done", detail: null });
    expect(changedBy(p, turn)).toEqual(["Take back: modified src/code"]);
    expect(p.status()).toMatchObject({ status: "done", gates: [] });
    expect(p.ok("goal", "merge").unapproved).toEqual([]);
  });

  test("asks for acceptance after any edit to a test, since it cannot know whose that was", () => {
    const p = folder().agent("echo mended > src/code");
    p.goal(...CHECK);
    p.write({ "tests/check.sh": "grep -q mended src/code\n" });
    expect(p.turn().outcome).toBe("done");
    expect(p.gates()).toMatchObject([{ kind: "acceptance", question: expect.not.stringContaining("agent") }]);
  });

  test("notices a test that was changed and padded to over 10 MB", () => {
    const p = folder().agent("{ echo exit 0; head -c 11000000 /dev/zero; } | tr '\\0' '#' > tests/check.sh");
    p.goal(...CHECK);
    expect(p.run().exit).toBe(3);
    expect(p.gates()).toMatchObject([{ kind: "acceptance", question: expect.stringContaining("tests/check.sh") }]);
  });

  test("still judges what a failed turn left in the folder", () => {
    const p = folder().agent("printf '<<<<<<< a\\nfixed\\n=======\\nb\\n>>>>>>> c\\n' > src/code; exit 1");
    p.goal(...CHECK);
    p.turn();
    expect(p.agent("touch src/other").turn().reason).toBe("conflict");
  });
});

describe("turn undo in place", () => {
  test("restores edited, deleted and added files, and keeps the owner's later edits", () => {
    const p = folder({ "tool.sh": "true\n", list: "1\n2\n3\n4\n5\n" });
    p.agent("echo fixed > src/code; rm tool.sh; mkdir new; touch new/file; sed -i s/1/agent/ list").goal(...CHECK);
    const turn = p.turn();
    p.write({ list: p.read("list").replace("5", "owner"), "new/mine": "mine\n" });
    expect(p.ok("turn", "undo", turn.id).files).toEqual(["list", "new/file", "src/code", "tool.sh"]);
    expect(["src/code", "list", "new/mine"].map(p.read)).toEqual(["broken\n", "1\n2\n3\n4\nowner\n", "mine\n"]);
    expect([p.has("new/file"), statSync(join(p.dir, "tool.sh")).mode & 0o100]).toEqual([false, 0o100]);
    expect(p.status()).toMatchObject({ status: "active", todo_counts: { open: 1 } });
  });

  test("is refused, and changes nothing, when later edits conflict", () => {
    const p = folder().agent("echo fixed > src/code; echo agent > notes");
    p.goal(...CHECK);
    const turn = p.turn();
    p.write({ notes: "agent, and then the owner\n" });
    expect(p.refused("conflict", "turn", "undo", turn.id).message).toContain("notes");
    expect(["src/code", "notes"].map(p.read)).toEqual(["fixed\n", "agent, and then the owner\n"]);
  });

  test("never deletes a file that the turn only stopped ignoring", () => {
    const p = folder({ ".gitignore": "private\n", private: "mine\n" }).agent("rm .gitignore");
    p.goal();
    p.ok("turn", "undo", p.turn().id);
    expect([".gitignore", "private"].map(p.read)).toEqual(["private\n", "mine\n"]);
  });

  test("leaves files over 10 MB out, and never overwrites or deletes one", () => {
    const large = "x".repeat(11 * 2 ** 20);
    const p = folder({ large, cut: large }).agent("cp large made; echo rest > cut; echo agent > notes");
    p.goal();
    const turn = p.turn();
    expect(p.ok("goal", "diff").files.map(({ path }) => path)).toEqual(["cut", "notes"]);
    p.write({ notes: large });
    p.refused("conflict", "turn", "undo", turn.id);
    expect(p.read("notes")).toHaveLength(large.length);
    p.write({ notes: "agent\n" });
    p.ok("turn", "undo", turn.id);
    // No snapshot has what `cut` was, so to delete it would lose the rest of it too.
    expect([p.read("notes"), p.has("cut")]).toEqual(["old\n", true]);
    expect(["large", "made"].map((name) => p.read(name).length)).toEqual([large.length, large.length]);
  });
});
