// Clients that claim and settle turns through the ledger, with no git and no host. It is bundled with the source.
import { randomUUID } from "node:crypto";
import { termsOf } from "../src/kernel/verdict.ts";
import { addAgent } from "../src/ledger/agents.ts";
import { claimTurn } from "../src/ledger/claim.ts";
import { insertGoal } from "../src/ledger/goals.ts";
import { changeGoal, withGoalLocked } from "../src/ledger/ledger.ts";
import { settle } from "../src/ledger/settle.ts";
import { addTodo } from "../src/ledger/todos.ts";
import { heldTurn } from "../src/ledger/turns.ts";
import { thisProcess } from "../src/process/identity.ts";
import { parseAddress } from "../src/store/postgres/address.ts";
import { openPostgres } from "../src/store/postgres/postgres.ts";

export { query, startPostgres, urlOf } from "../test/support/postgres.ts";

const ACTOR = "bench";
const NO_CLAIM = { todos: [], question: null, wait: null, handoff: null, review: null, notes: [] };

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

/** Two transactions. The second stores what a real turn's does: a brief, a log, a diff and a check. */
export async function claimAndSettle(db, machine, goalId) {
  const ledger = { db, actor: ACTOR };
  const runner = { ...thisProcess(), machine, lease_ms: 90_000 };
  const turnId = randomUUID();
  const request = { turnId, runner, workspacesFolder: "/workspaces", asker: {} };
  const { todo } = await changeGoal(ledger, goalId, (tx) => claimTurn(tx, request));
  return changeGoal(ledger, goalId, async (tx) => {
    const { goal } = tx;
    const landing = { outcome: "done", commit: turnId, paths: ["a"], goalCheck: null, unproven: false };
    const turn = await heldTurn(tx, turnId, runner);
    return settle(
      tx,
      { ...turn, began: true },
      {
        verdict: { ...landing, approved: goal.approved, terms: termsOf(goal, todo) },
        claim: { ...NO_CLAIM, outcome: "done", summary: "Ported it" },
        work: turnId,
        evidence: ["brief", "log", "diff", "check"].map((kind) => {
          return { kind, name: kind, content: `${kind} ${turnId}\n`.repeat(25) };
        }),
      },
    );
  });
}
