import { driverOf } from "../kernel/publication.ts";
import { drafts } from "../store/publications.ts";
import { withdrawGates } from "./gates.ts";
import { type GoalTx, wake } from "./ledger.ts";

/** The work has changed, so what was drafted for publication must not go out, even if it is approved. */
export async function withdrawDraft(tx: GoalTx): Promise<void> {
  // Under 0.1.0 only a recipe's goal could have one.
  if (!driverOf(tx.goal)) return;
  await withdrawGates(tx, ({ cause }) => cause.type === "ready_to_publish" || cause.type === "publish_failed");
  await drafts.forget(tx.sql, tx.goal.id);
  wake(tx.goal);
}
