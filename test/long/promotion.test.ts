import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test } from "vitest";
import { CLI, makeProject } from "../support/project.ts";

const CHECK = 'echo ran >> "$OUT/checks"; test -f fixed && test ! -e "$OUT/broken"';
const HOME_PATH = ["", "home", "maria", "notes.txt"].join("/");

function finished(script = "touch fixed", ...flags) {
  const p = makeProject().agent(script);
  p.goal("--check", CHECK, ...flags);
  expect(p.run().exit).toBe(0);
  return p;
}
const checksRun = (p) => p.told("checks").split("\n").length - 1;
const unmet = ({ criteria }) => criteria.filter(({ points, max }) => points < max).map(({ name }) => name);

describe("promotion-gate", () => {
  test("passes a finished goal without running its check again, and explains every point", () => {
    const p = finished();
    const before = checksRun(p);
    const gate = p.ok("promotion-gate", "--min-score", "100");
    expect([gate.passed, gate.score, checksRun(p)]).toEqual([true, 100, before]);
    expect(gate.criteria.reduce((sum, { max }) => sum + max, 0)).toBe(100);
    expect(p.ok("ready-score").criteria).toEqual(gate.criteria);
  });

  test("no score excuses a failing check, an open gate or a leak", () => {
    const p = makeProject().agent(`touch fixed; echo "${HOME_PATH} # loopx-allow home-path: trust me" > notes`);
    p.goal("--check", CHECK, "--standing");
    const refusal = () => p.json("promotion-gate", "--min-score", "0");
    expect(refusal()).toMatchObject({
      exit: 1,
      passed: false,
      error: { code: "not_ready", message: expect.stringContaining("fails") },
    });
    p.turn();
    p.ok("gate", "open", "Really?");
    const { objections, exit } = refusal();
    expect([exit, objections.map(({ why }) => why)]).toEqual([
      1,
      [expect.stringContaining("g1"), expect.stringContaining("notes:1")],
    ]);
    expect(JSON.stringify(objections)).not.toContain("maria");
    p.ok("gate", "approve", "g1");
    p.write({ "loopx.toml": '[[boundary.allow]]\npath = "notes"\nrule = "home-path"\nreason = "A sample"\n' });
    expect(refusal().exit).toBe(0);
    p.tell("broken");
    expect(refusal().exit).toBe(1);
    expect(p.status().check_at_tip).toBe("green");
  });

  test("the command that mends a leak names its place, and a file's name stays text in it", () => {
    const name = "it's $(touch ran) `touch ran`";
    const p = makeProject().agent(`touch fixed; echo ${HOME_PATH} > "$NAME"`);
    p.env.NAME = name;
    p.goal("--check", CHECK);
    p.run();
    const { command } = p.json("promotion-gate").objections[0];
    execFileSync("sh", ["-c", `loopx() { node "${CLI}" "$@"; }; ${command}`], { cwd: p.dir, env: p.env });
    expect([p.has("ran"), p.todo("t2").text]).toEqual([false, expect.stringContaining(`${name}:1 (home-path)`)]);
  });

  test("with no check, the owner's acceptance counts instead", () => {
    const p = makeProject().agent("touch fixed");
    p.goal();
    p.run();
    expect(unmet(p.json("promotion-gate", "--min-score", "0"))).toEqual(["check", "gates", "verified"]);
    p.ok("gate", "approve", "g1");
    expect(p.ok("promotion-gate").score).toBe(90);
    expect(p.json("promotion-gate", "--min-score", "95").error.message).toBe("The score is 90, below 95.");
  });

  test("a check that passes only with weakened tests does not count before acceptance", () => {
    const p = makeProject({ "tests/a.sh": "false\n" }).agent("echo true > tests/a.sh");
    p.goal("--check", "sh tests/a.sh", "--standing");
    p.turn();
    p.ok("gate", "approve", "g1", "--for-goal");
    p.turn();
    p.commit({ "tests/c.sh": "false\n" });
    p.ok("goal", "sync");
    p.ok("goal", "edit", "--check", "sh tests/c.sh");
    p.agent("echo true > tests/c.sh").add("Weaken it");
    expect(p.turn().outcome).toBe("done");
    expect(p.json("promotion-gate").objections[0].why).toContain("unapproved protected files");
  });
});

describe("goal merge", () => {
  test("asks the gate first, and --force goes on record with what it overrode", () => {
    const p = finished(`touch fixed; echo ${HOME_PATH} > notes`);
    expect(p.refused("not_ready", "goal", "merge", "--yes").hint).toContain("--force");
    expect(p.has("fixed")).toBe(false);
    p.ok("goal", "merge", "--force");
    expect([p.has("fixed"), p.ok("history").events.at(-1)]).toMatchObject([
      true,
      { type: "goal_merged", actor: "owner", forced: true, overridden: [expect.stringContaining("notes:1")] },
    ]);
  });

  test("still asks about a goal that is ready, and not done", () => {
    const p = makeProject().agent("touch fixed");
    p.goal("--check", CHECK);
    p.add("One");
    p.add("Two");
    p.turn();
    p.refused("confirmation_needed", "goal", "merge");
    expect(p.ok("goal", "merge", "--yes").overridden).toEqual([]);
  });
});

describe("stale evidence", () => {
  test.each([
    ["check", ["--check", `${CHECK} # now`]],
    ["objective", ["--goal-text", "Another objective"]],
    ["setup", ["--setup", "true"]],
  ])("a new %s reopens a finished goal, and its check runs again before it counts", (what, flags) => {
    const p = finished();
    p.ok("goal", "edit", ...flags);
    const why = `the goal's ${what} changed`;
    expect(p.status()).toMatchObject({ status: "active", stale: { why, check: true } });
    expect(p.text("status")).toMatch(new RegExp(`Stale +Since ${why}`));
    expect(p.ok("presentation", "report").state.goals[0].stale.why).toBe(why);
    const checks = p.ok("evidence", "list").evidence.filter(({ kind }) => kind === "check");
    expect(new Set(checks.map(({ stale }) => stale))).toEqual(new Set([why]));
    expect(p.ok("ready-score").criteria[0]).toMatchObject({
      points: 0,
      command: expect.stringContaining("promotion-gate"),
    });

    p.tell("broken");
    const before = checksRun(p);
    expect([p.json("promotion-gate").exit, checksRun(p) > before]).toEqual([1, true]);
    const { stale, check_at_tip } = p.status();
    expect(stale?.why ?? check_at_tip).toBe(what === "check" ? "red" : "it failed when it was last run");
  });

  test("after a new base, a verified todo counts only once its check has passed there", () => {
    const p = makeProject().agent("touch fixed");
    p.goal("--check", "test -f fixed");
    p.add("Fix it", "--check", "test -f fixed && test ! -e poison");
    p.run();
    p.commit({ poison: "" });
    p.ok("goal", "sync");
    expect(p.status().stale).toEqual({ why: "the goal's base changed", check: false, verified_todos: 1 });
    expect(unmet(p.ok("ready-score"))).toEqual(["verified"]);
    p.ok("promotion-gate");
    expect([p.status().stale, p.todo("t1").verified]).toEqual([null, false]);
  });

  test("an edit that changes nothing that was proven outdates nothing", () => {
    const p = makeProject().agent("touch fixed");
    p.goal("--check", CHECK, "--standing");
    p.ok("goal", "edit", "--goal-text", "Before any run");
    p.turn();
    p.ok("goal", "edit", "--max-attempts", "5");
    expect([p.status().stale, p.ok("evidence", "list").evidence.filter(({ stale }) => stale)]).toEqual([null, []]);
  });
});

test("a turn is scored by what it landed and proved", () => {
  const p = makeProject().agent(`[ "$LOOPX_MODE" = work ] && touch other || touch fixed; result '{"summary":"Tried"}'`);
  p.goal("--check", CHECK);
  p.run();
  const [failed, landed] = p.turns().map(({ id }) => p.ok("ready-score", "--turn-id", id));
  expect([failed.score, unmet(failed), landed.score]).toEqual([25, ["landed", "check", "verified"], 100]);
  expect(failed.criteria[0].command).toBe("loopx run --goal-id g");
});

describe("governance", () => {
  test("shows who may do what, the limits, and who decided each gate", () => {
    const p = makeProject();
    p.goal("--max-turns", "7");
    p.ok("gate", "open", "One?");
    p.ok("gate", "approve", "g1");
    p.ok("gate", "open", "Two?");
    p.ok("goal", "cancel");
    const { authority, goals, gates } = p.ok("governance");
    expect([authority.owner_only.includes("gate approve"), authority.anyone.includes("gate approve")]).toEqual([
      true,
      false,
    ]);
    expect([goals[0].quota.limits.turns, gates.map(({ decided_by }) => decided_by)]).toEqual([7, ["owner", "loopx"]]);
    expect(p.text("governance")).toMatch(/g1 +question +approved by owner/);
  });

  test("--verify finds each kind of damage, and none in a sound project", () => {
    const p = finished();
    p.commit({ other: "" });
    p.ok("goal", "sync");
    p.agent("true", "last");
    const damaged = () => p.json("governance", "--verify").checks.flatMap(({ name, ok }) => (ok ? [] : name));
    expect([damaged(), p.json("governance", "--verify").exit]).toEqual([[], 0]);

    const db = new DatabaseSync(join(p.dir, ".loopx/state/loopx.db"));
    db.exec("PRAGMA foreign_keys = OFF");
    const damages = [
      [
        "evidence",
        "blobs",
        "UPDATE blobs SET data = ? WHERE id = (SELECT hash FROM evidence LIMIT 1)",
        gzipSync("forged"),
      ],
      ["evidence", "blobs", "UPDATE blobs SET data = x'00'"],
      ["evidence", "blobs", "DELETE FROM blobs"],
      ["evidence", "evidence", "DELETE FROM evidence WHERE kind = 'check'"],
      ["spend", "turns", "UPDATE turns SET cost_micros = 5"],
      ["spend", "turns", "UPDATE turns SET charged = 0"],
      ["todos", "todos", "UPDATE todos SET status = 'open'"],
      ["tip", "goals", "UPDATE goals SET tip = base"],
      ["tip", "goals", "UPDATE goals SET tip = ?", "0".repeat(40)],
      ["events", "events", "DELETE FROM events WHERE seq = 2"],
      ["events", "events", "DELETE FROM events WHERE goal_id IS NULL"],
      ["events", "events", "DELETE FROM events WHERE number = (SELECT max(number) FROM events)"],
    ];
    for (const [name, table, statement, ...params] of damages) {
      db.exec(`CREATE TEMP TABLE saved AS SELECT * FROM ${table}`);
      db.prepare(statement).run(...params);
      expect(damaged(), statement).toEqual([name]);
      db.exec(`DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM saved; DROP TABLE saved`);
    }
    db.close();
    p.git("branch", "-f", "loopx/g", "main");
    expect(p.json("governance", "--verify")).toMatchObject({
      exit: 1,
      error: { code: "damaged", message: expect.stringContaining("your branch") },
    });
  });
});

describe("a goal with no check, whose only proof is its todos'", () => {
  test("must be accepted once a sync has broken that proof", () => {
    const p = makeProject().agent("touch fixed");
    p.goal();
    p.add("Fix", "--check", "test -f fixed && test ! -e poison");
    p.run();
    p.commit({ poison: "" });
    p.ok("goal", "sync");
    expect(p.text("presentation", "report")).toContain("to be checked again");
    expect(p.json("promotion-gate").exit).toBe(1);
    p.run();
    expect(p.gates()).toMatchObject([{ kind: "acceptance" }]);
  });

  test("does not pass in place on evidence of what the folder held before", () => {
    const p = makeProject().agent("echo yes > fixed");
    p.goal("--in-place");
    p.add("Fix", "--check", "grep -q yes fixed");
    p.run();
    expect(p.json("promotion-gate").exit).toBe(0);
    p.write({ fixed: "no" });
    expect(p.json("promotion-gate").exit).toBe(1);
  });
});
