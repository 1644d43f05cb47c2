// What the owner's decision on a gate does.

import { FRESH_COUNTS } from "../kernel/ladder.ts";
import { withGrant } from "../kernel/quota.ts";
import type { Gate } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { heldTodoIds, openGates } from "../store/gates.ts";
import { monitors } from "../store/monitors.ts";
import { unfinishedTodosOf } from "../store/todos.ts";
import { liveTurns } from "../store/turns.ts";
import { findGate, findTodo } from "./find.ts";
import { closeGate, withdrawGates } from "./gates.ts";
import { markGoalDone, setPaused } from "./goals.ts";
import { HANDED_TO_OWNER } from "./handoffs.ts";
import { type GoalTx, wakeRecipe } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";
import { addTodo } from "./todos.ts";
import { requestStop } from "./turns.ts";

export type OwnerDecision = "approved" | "rejected" | "answered";

/** As an option of a gate: go on as things are. A `setup` gate then takes a check which cannot start as red. */
export const CONTINUE = "continue";

export function choseToContinue({ options, answer }: Gate): boolean {
  return options.includes(CONTINUE) && answer?.trim().toLowerCase() === CONTINUE;
}

export async function decideGate(
  tx: GoalTx,
  id: string,
  decision: OwnerDecision,
  answer: string | null,
): Promise<Gate> {
  const open = await findGate(tx.sql, id, tx.goal.id);
  if (open.status !== "open") {
    throw new Refusal("already_decided", `Gate ${id} was ${open.status} already.`, `See it: loopx gate show ${id}`);
  }
  if (decision === "answered") refuseUnclearAnswer(open, answer ?? "");
  if (decision !== "rejected") await resetCounts(tx, open);
  const gate = await closeGate(tx, open, decision, answer);
  wakeRecipe(tx.goal);
  if (decision === "rejected") await afterRejection(tx, gate);
  else await afterConsent(tx, gate);
  return gate;
}

function refuseUnclearAnswer({ id, kind, files, subject }: Gate, answer: string): void {
  const yesOrNo = /^(y|yes|ok|okay|accept(ed)?|approved?|lgtm|n|no|reject(ed)?)\W*$/i.test(answer.trim());
  const needsApproval = kind === "acceptance" || files.length > 0 || (kind === "publication" && subject !== null);
  if (kind === "quota" || (needsApproval && yesOrNo)) {
    const hint = `Use loopx gate approve ${id} or loopx gate reject ${id}`;
    throw new Refusal(
      "invalid_input",
      `An answer does not ${kind === "quota" ? "grant quota" : "approve work"}.`,
      hint,
    );
  }
}

async function resetCounts(tx: GoalTx, gate: Gate): Promise<void> {
  if (gate.holds === "nothing") {
    if (gate.kind === "stuck" && gate.subject) await monitors.update(tx.sql, gate.subject, { failures: 0 });
    return;
  }
  tx.goal.turns_without_finish = 0;
  const ids =
    gate.holds === "todos"
      ? await heldTodoIds(tx.sql, gate.id)
      : (await unfinishedTodosOf(tx.sql, tx.goal.id, "begun")).map((todo) => todo.id);
  for (const id of ids) await saveTodo(tx, id, FRESH_COUNTS);
}

async function afterRejection(tx: GoalTx, gate: Gate): Promise<void> {
  if (gate.holds === "goal" || gate.holds === "agent") await setPaused(tx, true);
  for (const id of gate.files.length > 0 ? gate.blocks : [])
    await saveTodo(tx, id, { rejected: gate.files.map(({ path }) => path) });
  if (gate.holds !== "goal") return;
  // The gate was holding their work back, and a rejection must not release it.
  for (const turn of await liveTurns(tx.sql, tx.goal.id)) await requestStop(tx, turn);
  for (const todo of await unfinishedTodosOf(tx.sql, tx.goal.id, "held back"))
    await saveTodo(tx, todo.id, { held_claim: null });
}

async function afterConsent(tx: GoalTx, gate: Gate): Promise<void> {
  const { goal } = tx;
  if (gate.grant) goal.limits = withGrant(goal.limits, gate.grant);
  if (goal.memory_bytes !== null) goal.memory_bytes = Math.max(goal.memory_bytes, gate.grant?.memory_bytes ?? 0);
  if (gate.subject === HANDED_TO_OWNER)
    for (const id of gate.blocks) await saveTodo(tx, id, { handoff_pending: false });
  if (gate.files.length > 0) await afterConsentToFiles(tx, gate);
  if (gate.kind === "setup") {
    goal.tried = choseToContinue(gate);
    if (goal.tried) Object.assign(goal, { check_at_start: goal.check_at_start ?? "red", check_at_tip: "red" });
  }
  if (gate.kind !== "acceptance") return;
  if (gate.status === "answered") {
    if (!choseToContinue(gate)) await addTodo(tx, { text: gate.answer ?? "", origin: "owner" });
    return;
  }
  const other = (await openGates(tx.sql, goal.id, 0)).find(({ holds }) => holds === "goal");
  if (other) {
    throw new Refusal("wrong_state", `Gate ${other.id} is still open.`, `Decide it first: loopx gate show ${other.id}`);
  }
  await markGoalDone(tx, "owner");
}

/** Approval covers just the versions that the owner saw. Words go back to the agent, whose work is then unfinished. */
async function afterConsentToFiles(tx: GoalTx, { kind, status, files, blocks }: Gate): Promise<void> {
  for (const id of blocks) {
    const approvals = [...(await findTodo(tx.sql, id)).approvals, ...files.map((file) => ({ ...file, kind }))];
    await saveTodo(tx, id, status === "approved" ? { approvals } : { held_claim: null });
  }
}

/** From here on, changes to protected files open no gate, and wait for the goal's acceptance. */
export async function waiveProtection(tx: GoalTx, gate: Gate): Promise<void> {
  if (gate.kind !== "protected") {
    throw new Refusal(
      "invalid_input",
      `--for-goal is for a protected gate, and ${gate.id} is a ${gate.kind} gate.`,
      `Leave it out: loopx gate approve ${gate.id}`,
    );
  }
  tx.goal.protection_waived = true;
  await tx.emit({ type: "goal_edited", fields: ["protection_waived"] });
  await withdrawGates(tx, ({ kind }) => kind === "protected", true);
}
