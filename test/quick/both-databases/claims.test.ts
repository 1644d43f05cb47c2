import { describe, expect, test } from "vitest";
import { makeProject, until } from "../../support/project.ts";

function claimed(...flags) {
  const p = makeProject();
  p.goal("--check", "test -f fixed");
  return { p, ...p.ok("todo", "claim", ...flags) };
}

describe("an agent that drives itself", () => {
  test("is checked and charged like any other", () => {
    const { p, turn, brief, workspace } = claimed();
    expect(turn).toMatchObject({ outcome: null, todo_id: "t1", agent_id: "self" });
    expect(brief).toContain(`loopx todo complete --turn-id ${turn.id}`);
    p.refused("already_claimed", "todo", "claim", "t1");
    p.refused("nothing_to_claim", "todo", "claim");
    p.write({ half: "" }, workspace);
    expect(p.ok("todo", "complete", "--turn-id", turn.id).turn).toMatchObject({
      outcome: "failed",
      reason: "check_failed",
    });
    p.refused("lease_lost", "todo", "complete", "--turn-id", turn.id);

    const second = p.ok("todo", "claim");
    p.write({ fixed: "", "notes.txt": "Measured" }, second.workspace);
    const inside = { cwd: second.workspace };
    p.refused("not_found", "todo", "complete", "--evidence", "typo.txt", inside);
    const done = p.ok("todo", "complete", "--summary", "Fixed", "--evidence", "notes.txt", inside).turn;
    expect(done).toMatchObject({ id: second.turn.id, outcome: "done", mode: "repair", summary: "Fixed" });
    expect(p.status()).toMatchObject({ status: "done", quota: { spent: { turns: 2 } } });
    expect(p.landed()).toEqual(["README.md", "fixed", "half", "notes.txt"]);
  });

  test("may hand in a result file", () => {
    const { p, turn } = claimed();
    p.write({ "result.json": '{"todos":["A piece"],"usage":{"cost_usd":0.5}}' }, p.out);
    const { outcome, usage } = p.ok("todo", "complete", "--turn-id", turn.id, "--result", `${p.out}/result.json`).turn;
    expect([outcome, usage.cost_usd, p.todo("t2").text]).toEqual(["progress", 0.5, "A piece"]);
  });

  test("a lease that ends frees the todo, and late work is kept but never lands", async () => {
    const { p, turn, workspace } = claimed("--lease", "1s");
    p.write({ early: "" }, workspace);
    await until(() => p.ok("quota", "should-run").should_run);
    p.refused("lease_lost", "todo", "renew", "--turn-id", turn.id);

    const second = p.ok("todo", "claim");
    expect(second.workspace).not.toBe(workspace);
    p.write({ fixed: "late" }, workspace);
    expect(p.json("todo", "complete", "--turn-id", turn.id).error.code).toBe("lease_lost");
    const shown = p.ok("turn", "show", turn.id);
    expect(shown.turn).toMatchObject({ outcome: "interrupted", reason: "lease_expired", commit: null });
    expect(p.text("evidence", "show", shown.evidence.at(-1).id)).toContain("+late");

    p.write({ fixed: "on time" }, second.workspace);
    p.ok("todo", "complete", "--turn-id", second.turn.id);
    expect([p.landed(), p.git("show", "loopx/g:fixed")]).toEqual([["README.md", "fixed"], "on time"]);
  });

  test("renewing extends the lease, and appends no event", () => {
    const { p, turn } = claimed();
    const events = p.ok("history").total;
    const renewed = p.ok("todo", "renew", "--turn-id", turn.id, "--lease", "2d").turn;
    expect(Date.parse(renewed.lease_until) - Date.parse(turn.lease_until)).toBeGreaterThan(86_400_000);
    expect(p.ok("history").total).toBe(events);
  });

  test("releasing keeps the work for the next turn, and counts no attempt", () => {
    const { p, turn, workspace } = claimed();
    p.write({ half: "" }, workspace);
    expect(p.ok("todo", "release", "--turn-id", turn.id).turn).toMatchObject({
      outcome: "interrupted",
      reason: "stopped",
    });
    expect(p.agent("touch fixed").turn()).toMatchObject({ outcome: "done", mode: "work" });
    expect(p.landed()).toContain("half");
  });

  test("cancelled work never lands", () => {
    const { p, turn, workspace } = claimed();
    p.write({ fixed: "" }, workspace);
    p.ok("todo", "cancel", "t1");
    p.refused("lease_lost", "todo", "complete", "--turn-id", turn.id);
    expect(p.landed()).toEqual(["README.md"]);
  });

  test("two claims land one after the other, and a conflict comes back with its markers", () => {
    const p = makeProject({ file: "old\n" });
    p.goal();
    const claims = ["one", "two", "three"].map((text) => p.ok("todo", "claim", p.add(text)));
    p.write({ file: "one\n" }, claims[0].workspace);
    p.write({ other: "two\n" }, claims[1].workspace);
    p.write({ file: "three\n" }, claims[2].workspace);
    const ended = claims.map(({ turn }) => p.ok("todo", "complete", "--turn-id", turn.id).turn);
    expect(ended.map((turn) => turn.reason ?? turn.outcome)).toEqual(["done", "done", "conflict"]);
    expect(p.git("log", "-1", "--format=%P", "loopx/g")).toBe(ended[0].commit);

    p.agent('cp file "$OUT/seen"; echo both > file').turn();
    expect(p.told("seen")).toMatch(/^<<<<<<< .*\none\n=======\nthree\n>>>>>>> /);
    expect(p.told("brief")).toContain("Resolve the conflicts in: file");
    expect(p.git("show", "loopx/g:file")).toBe("both");
  });
});
