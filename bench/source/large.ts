// Gives a project months of history, through the ledger.

import { importTodos } from "../../src/features/plan-import/add-todos.ts";
import { openGate } from "../../src/ledger/gates.ts";
import { insertGoal } from "../../src/ledger/goals.ts";
import { changeGoal } from "../../src/ledger/ledger.ts";
import { thisProcess } from "../../src/process/identity.ts";
import { lastEventNumber } from "../../src/store/events.ts";
import { unmergedGoals } from "../../src/store/goals.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { claim, land } from "./turn.ts";

const EVENTS_AT_ONCE = 100_000;

/** Of the todos that no turn has done and that are not spare: which are done already, chained, or held by a gate each. */
export const SHAPES = {
  "half done": { goals: 1, done: 0.5 },
  "nearly all done": { goals: 1, done: 1 },
  "nearly all blocked": { goals: 1, done: 0, blocked: true },
  "one long chain": { goals: 1, done: 0, chained: true },
  "200 goals": { goals: 200, done: 0.5 },
};

async function grow(tx, { done, blocked, chained }, { todos, turns, spare }) {
  const rest = todos - turns - spare;
  const additions = Array.from({ length: todos }, (_, at) => ({
    text: `Port module ${at} to the new parser`,
    status: at >= turns && at < turns + rest * done ? "done" : "open",
    parent: null,
    after: chained && at > 0 ? [at - 1] : [],
  }));
  const added = await importTodos(tx, "owner", additions);
  const { limits, tried } = tx.goal;
  Object.assign(tx.goal, { tried: true, limits: { ...limits, turns: todos } });
  const runner = { ...thisProcess(), machine: "past", lease_ms: 90_000 };
  for (const { id } of added.slice(0, turns)) {
    await claim(tx, `r${id}`, runner);
    await land(tx, `r${id}`, runner, null, ["The old parser counts columns from one"]);
  }
  for (const { id } of blocked ? added.slice(turns, turns + rest) : [])
    await openGate(tx, {
      cause: { type: "asked", kind: "question" },
      question: `Keep the old API of ${id}?`,
      blocks: [id],
    });
  tx.goal.tried = tried;
}

/** The project has one goal and no todo. Each goal keeps `spare` todos open, for turns that are still to come. */
export async function enlarge(file, shape, { todos, turns, events, spare }) {
  const db = await openSqlite(file, { backups: "" });
  const ledger = { db, actor: "owner" };
  const [first] = await db.read(unmergedGoals);
  const settings = { objective: first.objective, check: first.check, in_place: false, recipe: null };
  for (let number = 1; number < shape.goals; number++)
    await db.write((sql) => insertGoal(sql, { id: `g${number}`, taken: [], base: first.base, settings }));
  const goals = await db.read(unmergedGoals);
  const share = { todos: todos / goals.length, turns: turns / goals.length, spare };
  for (const { id } of goals) await changeGoal(ledger, id, (tx) => grow(tx, shape, share));

  for (let round = 0; ; round++) {
    const missing = events - (await db.read(lastEventNumber));
    if (missing <= 0) break;
    await changeGoal(ledger, goals[round % goals.length].id, async (tx) => {
      for (let count = Math.min(missing, EVENTS_AT_ONCE / goals.length); count > 0; count--)
        await tx.emit({ type: "quota_set", fields: ["turns"] });
    });
  }
  await db.close();
}
