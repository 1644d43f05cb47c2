// Clients that claim and settle turns through the ledger.
import { randomUUID } from "node:crypto";
import { addAgent } from "../../src/ledger/agents.ts";
import { insertGoal } from "../../src/ledger/goals.ts";
import { changeGoal, withGoalLocked } from "../../src/ledger/ledger.ts";
import { addTodo } from "../../src/ledger/todos.ts";
import { thisProcess } from "../../src/process/identity.ts";
import { parseAddress } from "../../src/store/postgres/address.ts";
import { openPostgres } from "../../src/store/postgres/postgres.ts";
import { claim, land } from "./turn.ts";

export { query, startPostgres, urlOf } from "../../test/support/postgres.ts";

const ACTOR = "bench";

export const open = (url) => openPostgres(parseAddress(url, "The URL"), "bench", { create: true });

export function populate(db, goals, todosEach) {
  return db.write(async (sql) => {
    const agent = { id: "a", host: "shell", command: "true", model: null, args: [], can: [], priced: true };
    await addAgent(sql, ACTOR, agent);
    for (let number = 0; number < goals; number++) {
      const settings = { objective: "Port every module", in_place: false, recipe: null };
      const { id } = await insertGoal(sql, { id: `g${number}`, taken: [], base: "0".repeat(40), settings });
      await withGoalLocked(sql, ACTOR, id, async (tx) => {
        Object.assign(tx.goal, { tried: true, limits: { ...tx.goal.limits, turns: todosEach } });
        for (let count = 0; count < todosEach; count++) await addTodo(tx, { text: "Port a module", origin: "owner" });
      });
    }
  });
}

/** Two transactions. */
export async function claimAndSettle(db, machine, goalId) {
  const [ledger, turnId] = [{ db, actor: ACTOR }, randomUUID()];
  const runner = { ...thisProcess(), machine, lease_ms: 90_000 };
  await changeGoal(ledger, goalId, (tx) => claim(tx, turnId, runner));
  return changeGoal(ledger, goalId, (tx) => land(tx, turnId, runner, turnId));
}
