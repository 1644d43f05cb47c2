import { describe, expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";

function finished(check = "grep -q fixed code && test ! -e poison") {
  const p = makeProject({ code: "broken\n", other: "old\n" }).agent("echo fixed > code; echo new > added");
  p.goal("--check", check);
  expect(p.run().exit).toBe(0);
  return p;
}

describe("goal merge", () => {
  test("brings the work in beside unrelated uncommitted work, and can be repeated", () => {
    const p = finished();
    p.write({ other: "draft\n" });
    expect(p.ok("goal", "merge", "--dry-run").plan).toContain("modified code");
    expect(p.read("code")).toBe("broken\n");
    expect(p.ok("goal", "merge")).toMatchObject({ into: "main", files: ["added", "code"] });
    expect([p.read("code"), p.read("other"), p.git("status", "--porcelain")]).toEqual([
      "fixed\n",
      "draft\n",
      "M other",
    ]);
    expect(p.ok("status").goals).toEqual([]);
    expect(p.ok("goal", "merge").files).toEqual([]);
  });

  test.each([
    ["an edit", { code: "mine\n" }, () => {}],
    ["a staged edit", { code: "mine\n" }, (p) => p.git("add", "code")],
    ["an untracked file", { added: "mine\n" }, () => {}],
    ["an ignored file", { added: "mine\n" }, (p) => p.write({ ".git/info/exclude": "added\n.loopx\n" })],
  ])("refuses to overwrite %s, and loses nothing", (_, files, arrange) => {
    const p = finished();
    p.write(files);
    arrange(p);
    p.git("config", "merge.autoStash", "true");
    const state = () => [p.git("rev-parse", "HEAD"), p.git("status", "--porcelain"), p.git("stash", "list")];
    const before = state();
    const [name] = Object.keys(files);
    expect(p.refused("uncommitted_work", "goal", "merge")).toMatchObject({
      exit: 1,
      message: expect.stringContaining(name),
    });
    expect([state(), p.read(name)]).toEqual([before, "mine\n"]);
  });

  test("checks the tree merged with the owner's newer commits first", () => {
    const p = finished();
    p.commit({ poison: "" });
    p.refused("check_failed", "goal", "merge");
    expect(p.read("code")).toBe("broken\n");
    p.git("mv", "poison", "harmless");
    p.commit({});
    p.ok("goal", "merge");
    expect([p.read("code"), p.has("harmless"), p.git("log", "-1", "--format=%an: %s")]).toEqual([
      "fixed\n",
      true,
      "Owner: Merge loopx/g",
    ]);
  });

  test("leaves a conflict out of the owner's checkout", () => {
    const p = finished();
    p.commit({ code: "mine\n" });
    expect(p.refused("conflict", "goal", "merge").message).toContain("code");
    expect(p.git("status", "--porcelain")).toBe("");
  });

  test("takes force for a goal that nothing proves, and the goal then goes on", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal();
    p.add("One");
    p.add("Two");
    p.turn();
    p.refused("not_ready", "goal", "merge", "--yes");
    p.ok("goal", "merge", "--force");
    expect([p.has("t1"), p.turn().outcome]).toEqual([true, "done"]);
  });
});

describe("the goal's branch", () => {
  test.each([
    ["checked out", (p) => p.git("switch", "loopx/g"), (p) => p.git("switch", "main")],
    [
      "moved",
      (p) => p.git("branch", "-f", "loopx/g", p.git("commit-tree", "-m", "Mine", "HEAD^{tree}")),
      (p) => p.git("branch", "-D", "loopx/g"),
    ],
    ["in its way", (p) => p.git("branch", "-m", "loopx/g", "loopx"), (p) => p.git("branch", "-D", "loopx")],
  ])("lags while something is %s, says so, and catches up even on a finished goal", (words, obstruct, clear) => {
    const p = makeProject().agent("touch fixed");
    p.goal("--check", "test -f fixed");
    obstruct(p);
    const refs = p.git("show-ref");
    expect(p.run().exit).toBe(0);
    expect([p.git("show-ref"), p.has("fixed")]).toEqual([refs, false]);
    expect(p.text("status")).toMatch(new RegExp(`lags.*${words}`));
    clear(p);
    p.run();
    expect([p.landed(), p.status().branch_lag]).toEqual([["README.md", "fixed"], null]);
  });

  test("the goal outlives the owner's history being rewritten and pruned", () => {
    const p = makeProject().agent("touch fixed");
    p.goal("--check", "test -f fixed");
    p.git("branch", "-D", "loopx/g");
    p.git("commit", "--amend", "-m", "Rewritten");
    p.git("reflog", "expire", "--expire=now", "--all");
    p.git("gc", "--prune=now");
    expect(p.run().exit).toBe(0);
    expect([p.landed(), p.git("fsck", "--full")]).toEqual([["README.md", "fixed"], ""]);
  });
});
