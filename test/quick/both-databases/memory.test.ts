// What a goal remembers for its next agent: criteria, notes, decisions and the context folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scripted } from "../../support/planner.ts";
import { until } from "../../support/project.ts";

function red(...flags) {
  const p = scripted({ code: "one\ntwo\n", "tests/a.sh": "ls file-t*\n" });
  p.goal("--check", "sh tests/a.sh", ...flags);
  return p;
}

describe("a criterion", () => {
  test("with no todo is in every brief, and sends a goal to acceptance even after red to green", () => {
    const p = red();
    const { criterion } = p.ok("criterion", "add", "Errors name the line", "--at", "code:2");
    expect(criterion).toMatchObject({
      id: "c1",
      origin: "owner",
      status: "open",
      todo_ids: [],
      at: { path: "code", line: 2 },
    });
    p.run();
    expect(p.told("brief")).toMatch(/c1: Errors name the line \(from the owner; at code:2/);
    expect(p.gates()).toMatchObject([
      { kind: "acceptance", question: expect.stringContaining("Errors name the line") },
    ]);
    p.ok("gate", "answer", "g1", "continue");
    expect([p.run().goals[0].done_by, p.criteria()[0]]).toMatchObject([
      "check",
      { status: "claimed", todo_ids: ["t2"] },
    ]);
  });

  test("is answered by a turn that lands, and opens again if that is undone or the owner rewords it", () => {
    const p = red();
    p.ok("criterion", "add", "It is fast");
    p.answer("work", { met: [{ id: "c1" }, { id: "c9" }] });
    const turn = p.turn();
    expect([turn.ignored, p.status().status]).toEqual([[expect.stringContaining("c9")], "done"]);
    p.ok("turn", "undo", turn.id);
    expect(p.criteria()[0].status).toBe("open");
    p.run();
    expect(p.ok("criterion", "update", "c1", "--text", "It is faster").criterion.status).toBe("open");
    expect(p.run().goals[0].gates).toMatchObject([{ cause: "criteria_open" }]);
    p.ok("criterion", "drop", "c1");
    expect(p.run().goals[0].status).toBe("done");
  });

  test("that the owner gives to a live todo is not claimed by that turn", () => {
    const p = red();
    const { turn, workspace } = p.ok("todo", "claim");
    p.ok("criterion", "add", "It is fast", "--todo", "t1");
    p.write({ "file-t1": "" }, workspace);
    expect([p.ok("todo", "complete", "--turn-id", turn.id).turn.commit, p.criteria()[0].status]).toEqual([
      null,
      "open",
    ]);
    expect([p.turn().outcome, p.criteria()[0].status]).toEqual(["done", "claimed"]);
  });

  test("of the owner's is in every brief once its todos are cancelled", () => {
    const p = red();
    p.ok("criterion", "add", "It is fast", "--todo", p.add("Tune it"));
    p.add("Build it");
    p.ok("todo", "cancel", "t1");
    p.turn();
    expect([p.criteria()[0].loose, p.told("brief")]).toEqual([true, expect.stringContaining("c1: It is fast")]);
  });

  test("is refused at a place or for a todo that is not there", () => {
    const p = red();
    p.refused("not_found", "criterion", "add", "x", "--at", "code:3");
    p.refused("not_found", "criterion", "add", "x", "--at", "missing:1");
    p.refused("invalid_input", "criterion", "add", "x", "--at", "code");
    p.refused("not_found", "criterion", "add", "x", "--todo", "t9");
    p.refused("not_found", "criterion", "drop", "c9");
  });
});

test("a reviewer's reasons outlast a failed check, and its remarks reach the owner under its own name", () => {
  const p = scripted({ "tests/a.sh": "ls file-t* && ! ls broken\n" }, ["a", "critic"]);
  const reasons = Array.from({ length: 8 }, (_, at) => `Finding ${at}: ${"it is wrong, ".repeat(50)}so mend it`);
  p.goal("--check", "sh tests/a.sh", "--review", "critic", "--max-attempts", "5");
  p.answer("repair", { summary: "The author's words" });
  p.answer("review", { review: { approve: false, reasons } });
  p.turn();
  p.turn();
  p.script("t1", "touch broken");
  expect(p.turn().reason).toBe("check_failed");
  p.script("t1", "rm -f broken");
  p.turn();
  for (const reason of reasons) expect(p.told("brief")).toContain(reason);

  p.answer("review", { summary: "I ran it", review: { approve: true, reasons: ["Slow on big files"] } });
  expect(p.text("run")).toContain("critic remarks: Slow on big files");
  for (const reason of reasons) expect(p.told("brief")).toContain(reason);
  expect(p.turns().at(-1)).toMatchObject({ agent_id: "critic", summary: "I ran it", remarks: ["Slow on big files"] });
  expect(p.criteria()).toMatchObject(
    reasons.map(() => ({ origin: "reviewer", status: "claimed", confirmed_by: "critic" })),
  );
  expect(p.text("status")).toContain("critic, on t1: Slow on big files");
  expect(p.git("log", "-1", "--format=%b", "loopx/g")).toContain("The author's words");
});

test("a brief has every note and answer with its whole question, and an earlier turn's whole summary", () => {
  const p = red("--standing");
  const summary = `${"I weighed the calendars. ".repeat(30)}Weeks start on Monday.`;
  for (const text of ["One", "Two", "Three"]) p.add(text);
  p.answer("t1", { summary });
  p.turn();
  const said = [];
  for (let count = 1; count <= 12; count++) {
    const [note, question] = [
      `Note ${count}: ${"mind this ".repeat(20)}`,
      `${"Given all that, ".repeat(20)}keep API ${count}?`,
    ];
    p.ok("goal", "note", note);
    p.ok("gate", "answer", p.ok("gate", "open", question).gate.id, "no");
    said.push(note, `${question} → no`);
  }
  p.run();
  for (const words of [...said, summary, "Here: tests/."]) expect(p.told("brief-t3")).toContain(words);
});

test("a brief names the script of its todo's own check as protected", () => {
  const p = scripted({ "verify.sh": "true\n", "tests/a.sh": "true\n" });
  p.goal();
  p.add("Build it", "--check", "sh verify.sh");
  p.turn();
  expect(p.told("brief")).toContain("Here: verify.sh, tests/.");
});

test("the context folder has a failed check's whole output and the result's schema, and is never committed", () => {
  const p = scripted({ "tests/a.sh": "seq 5000; test -e fixed\n" });
  p.goal("--check", "sh tests/a.sh");
  p.turn();
  const { turn, brief, context, workspace } = p.ok("todo", "claim");
  expect([brief.includes(`${context}/failed-check.txt`), brief.includes("\n2500\n")]).toEqual([true, false]);
  expect(readFileSync(join(context, "failed-check.txt"), "utf8")).toMatch(/^1\n.*\n2500\n.*\n5000\n$/s);
  expect(JSON.parse(readFileSync(join(context, "result.schema.json"), "utf8")).properties.amend.type).toBe("array");
  p.write({ fixed: "" }, workspace);
  p.ok("todo", "complete", "--turn-id", turn.id);
  expect(p.landed()).toEqual(["file-t1", "fixed", "tests/a.sh"]);
});

describe("a note", () => {
  test("for all goals reaches later ones, holds none, and is the owner's to give", () => {
    const p = scripted({ "tests/a.sh": "ls file-t*\n" });
    expect(p.ok("goal", "note", "Use tabs", "--all-goals").note).toMatchObject({ id: "n1", goal_id: null });
    p.goal("--check", "sh tests/a.sh");
    p.refused("forbidden", "goal", "note", "Use spaces", "--all-goals", "--as-agent");
    const { turn, brief, workspace } = p.ok("todo", "claim");
    p.ok("goal", "note", "No semicolons", "--all-goals");
    p.write({ "file-t1": "" }, workspace);
    p.ok("todo", "complete", "--turn-id", turn.id);
    expect([brief.includes("Use tabs"), p.status().status]).toEqual([true, "done"]);
  });

  test("that is removed leaves the briefs, and holds the goal no longer", () => {
    const p = red();
    p.ok("goal", "note", "Wrong");
    p.ok("note", "remove", "n1");
    const { turn, brief, workspace } = p.ok("todo", "claim");
    p.ok("goal", "note", "Late");
    p.write({ "file-t1": "" }, workspace);
    p.ok("todo", "complete", "--turn-id", turn.id);
    expect([brief.includes("Wrong"), p.gates()[0].cause, p.ok("note", "list").notes]).toMatchObject([
      false,
      "words_unseen",
      [{ id: "n2" }],
    ]);
    p.ok("note", "remove", "n2");
    expect(p.run().goals[0].status).toBe("done");
    p.refused("not_found", "note", "remove", "n2");
  });

  test("with --now ends the live turn, whose work goes on with it", async () => {
    const p = red();
    p.script("t1", `grep -q 'Use tabs' "$OUT/brief" || { touch half; touch "$OUT/working"; await never; }`);
    const runner = p.background("run", "--until-idle");
    await until(() => p.has("../out/working"));
    expect(p.ok("goal", "note", "Use tabs", "--now").stopped_turns).toHaveLength(1);
    expect(await runner.done, runner.output).toBe(0);
    expect([p.turns().map(({ reason }) => reason), p.landed()]).toEqual([
      ["stopped", null],
      expect.arrayContaining(["half"]),
    ]);
  });
});

test("spend is summed by agent, model, todo and outcome", () => {
  const p = scripted({ "tests/a.sh": "test -e fixed\n" }, ["cheap", "strong"]);
  p.ok("agent", "update", "strong", "--model", "big");
  p.answer("work", { usage: { cost_usd: 0.25 } });
  p.answer("replan", { usage: { cost_usd: 2 } });
  p.script("t1", '[ "$LOOPX_AGENT" = cheap ] || touch fixed');
  p.goal("--check", "sh tests/a.sh", "--planner", "strong");
  p.run();
  const by = (group) => p.ok("goal", "spend", "--by", group).groups.map(({ key, turns, usd }) => [key, turns, usd]);
  expect(by("agent")).toEqual([
    ["strong", 1, 2],
    ["cheap", 2, 0.25],
  ]);
  expect(by("model")).toEqual([
    ["big", 1, 2],
    ["default of cheap", 2, 0.25],
  ]);
  expect(by("outcome")).toEqual([
    ["done", 1, 2],
    ["failed", 2, 0.25],
  ]);
  expect(p.text("goal", "spend", "--by", "todo")).toMatch(/t1 +3 .*\$2\.25 and 1 unknown.*The objective/);
});
