import * as v from "valibot";
import { LIMITS } from "../kernel/limits.ts";
import { revisionIn, withRevision } from "../kernel/plan/markdown.ts";
import type { Plan } from "../kernel/plan/plan.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { readAsIfSettled } from "../ledger/abandoned.ts";
import { refuseIfFinished } from "../ledger/goals.ts";
import type { GoalTx } from "../ledger/ledger.ts";
import { revisePlan } from "../ledger/plan/owners-edits.ts";
import { startPlanning } from "../ledger/plan/proposal.ts";
import { planOf } from "../ledger/plan/read.ts";
import { secretsOf } from "../project/secrets.ts";
import { type FlagsOf, id, optional, text, toggle } from "./fields.ts";
import { type InputKind, inputBytes, refuseUnlessOnePlan, textOf } from "./input-files.ts";
import { operation, query } from "./operation.ts";
import { changeTarget, goalOf } from "./target.ts";
import { settleStopped } from "./turns.ts";

export const REVISION = {
  revision: optional(id, "REVISION", "The plan's revision as you read it; a plan that has changed since is refused"),
};

export const PLAN_FLAGS = {
  plan: toggle("Let the first turn make a plan, which you approve before work starts"),
  auto_approve: toggle("With --plan: start on the plan without asking you"),
};

export async function planIfAsked(
  tx: GoalTx,
  { plan, auto_approve = false }: FlagsOf<typeof PLAN_FLAGS>,
): Promise<void> {
  if (plan) return startPlanning(tx, auto_approve);
  if (auto_approve) throw new UsageError("--auto-approve is for a plan.", "Add --plan, or leave it out.");
}

export const planView = (plan: Plan) => ({ ...plan, markdown: withRevision(plan) });
export type PlanView = ReturnType<typeof planView>;

export const goalPlan = query({
  name: "goal plan",
  summary: "Print the approach, the criteria and the todos as Markdown, with their progress",
  example: "--edit",
  positional: ["goal_id"],
  input: { edit: toggle("Open it in $EDITOR, and apply what you change") },
  run(context, { edit, ...target }) {
    if (edit)
      throw new UsageError("Only the command line has an editor.", "Give the edited Markdown to: loopx goal revise");
    return readAsIfSettled(context, async (sql) => ({
      goal_plan: planView(await planOf(sql, await goalOf(context, sql, target))),
    }));
  },
});

const EDITED_PLAN: InputKind = {
  noun: "plan",
  field: "content",
  mostBytes: LIMITS.editedPlanBytes,
  tooLarge: () =>
    new Refusal(
      "too_large",
      `The plan is over the limit of ${LIMITS.editedPlanBytes / 2 ** 20} MB.`,
      "To add many todos: loopx todo import",
    ),
};

export const goalRevise = operation({
  name: "goal revise",
  summary: "Apply an edited copy of what goal plan prints: all of it, or none",
  example: "plan.md",
  callers: "owner",
  positional: ["file"],
  input: {
    file: optional(text, "FILE", "The edited plan; - is standard input"),
    content: optional(v.string("must be text"), "PLAN", "The edited plan itself, in place of a file"),
    ...REVISION,
  },
  async run(context, { file, content, revision, ...target }) {
    refuseUnlessOnePlan("goal revise", file, content);
    const name = file && file !== "-" ? file : "the plan";
    const markdown = secretsOf(context).redact(
      await textOf(await inputBytes(context, EDITED_PLAN, file, content), name),
    );
    const result = await changeTarget(context, target, async (tx) => {
      if (tx.goal.status === "cancelled" || tx.goal.merged_at !== null) refuseIfFinished(tx.goal);
      const before = tx.goal.last_event;
      await revisePlan(tx, markdown, name, revision ?? revisionIn(markdown));
      return { goal_plan: planView(await planOf(tx.sql, tx.goal)), changed: tx.goal.last_event > before };
    });
    await settleStopped(context);
    return result;
  },
});
