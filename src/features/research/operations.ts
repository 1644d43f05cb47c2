import { resolve } from "node:path";
import * as v from "valibot";
import type { Goal } from "../../kernel/records.ts";
import { Refusal, UsageError } from "../../kernel/refusal.ts";
import { withdrawGates } from "../../ledger/gates.ts";
import { markGoalDone, refuseIfFinished } from "../../ledger/goals.ts";
import { changeGoal } from "../../ledger/ledger.ts";
import {
  between,
  command,
  id,
  number,
  optional,
  repeatedOrNone,
  required,
  text,
  toggle,
} from "../../operations/fields.ts";
import { type Context, operation, query } from "../../operations/operation.ts";
import { refuseUnworkable } from "../../operations/settings.ts";
import { outlineOfStart, RECIPE_FLAGS, start } from "../../operations/start.ts";
import { readRecipeGoal, type Target } from "../../operations/target.ts";
import { settleStopped } from "../../operations/turns.ts";
import { goalView } from "../../operations/views.ts";
import type { Sql } from "../../store/database.ts";
import { openGates } from "../../store/gates.ts";
import { bestOf, lastPromotion } from "./current.ts";
import { type StudySettings, studySettings, studyState } from "./store.ts";
import { commandsOf, EXECUTOR, PROPOSER, RESEARCH } from "./study.ts";
import { studyView } from "./view.ts";

const researchGoal = (context: Context, target: Target): Promise<Goal> => readRecipeGoal(context, target, RESEARCH);

export const researchStart = operation({
  name: "research start",
  summary: "Start a goal that improves a metric by experiments",
  example: '"Raise accuracy" --metric "python eval.py" --maximize --holdout "python eval.py --test" --target 0.93',
  callers: "owner",
  project: "connects",
  positional: ["text"],
  input: {
    text: optional(text, "TEXT", "The objective"),
    metric: required(text, "CMD", "The command whose last number is the metric"),
    maximize: toggle("Higher is better"),
    minimize: toggle("Lower is better"),
    field: optional(id, "NAME", "Read this field of its JSON instead, such as eval.accuracy"),
    holdout: optional(command, "CMD", "A command that agents never see, on which a gain must hold"),
    holdout_read: repeatedOrNone(id, "PATH", "With --sandbox: a path that only the held-out command may read"),
    target: optional(number, "NUMBER", "Finish once the metric reaches this"),
    repeats: required(v.optional(between(1, 100), 3), "N", "Runs of each measurement, to tell a gain from noise (3)"),
    patience: required(v.optional(between(1, 10_000), 10), "N", "Experiments with no gain before you are asked (10)"),
    ...RECIPE_FLAGS,
  },
  async run(context, input) {
    const { metric, holdout = null, field = null, target = null, repeats, patience } = input;
    if (Boolean(input.maximize) === Boolean(input.minimize)) {
      const message = "Give either --maximize or --minimize.";
      throw new UsageError(message, "An accuracy is maximized, and a loss is minimized.");
    }
    const direction = input.maximize ? "maximize" : "minimize";
    const holdout_read = (input.holdout_read ?? []).map((path) => resolve(context.cwd, path));
    if (holdout_read.length > 0 && !(input.sandbox && holdout)) {
      const message = "--holdout-read needs --holdout and --sandbox.";
      throw new UsageError(message, "With no sandbox, agents can read whatever you can.");
    }
    await refuseUnworkable(context, { sandbox_read: holdout_read });
    const settings: StudySettings = { metric, holdout, holdout_read, field, direction, target, repeats, patience };
    const started = await start(context, input, {
      name: RESEARCH,
      roles: [PROPOSER, EXECUTOR],
      commands: commandsOf(settings),
      async begin({ sql, goal }) {
        await studySettings.put(sql, goal.id, settings);
        await studyState.put(sql, goal.id, {
          baseline: null,
          best: null,
          without_gain: 0,
          gate_id: null,
          holdout_fault: null,
        });
      },
    });
    return { ...started, research: settings };
  },
  outline: outlineOfStart,
});

export const researchStatus = query({
  name: "research status",
  summary: "Show the baseline, the best, and every experiment",
  positional: ["goal_id"],
  input: {},
  async run(context, input) {
    const goal = await researchGoal(context, input);
    const audience = context.caller.kind === "owner" ? "owner" : "anyone";
    return context.db.read(async (sql) => ({
      goal: goalView(goal),
      ...(await studyView(sql, goal.id, audience)),
      gate_id: (await openGates(sql, goal.id, 1))[0]?.id ?? null,
    }));
  },
});

async function refuseIfNothingToAccept(sql: Sql, goal: Goal): Promise<void> {
  refuseIfFinished(goal);
  if (await lastPromotion(sql, goal.id)) return;
  const message = "No promoted experiment is on the goal's branch, so there is nothing to accept.";
  throw new Refusal("wrong_state", message, `End it with loopx goal cancel ${goal.id}`);
}

export const researchFinish = operation({
  name: "research finish",
  summary: "Accept the best so far, and cancel the experiments that are left",
  callers: "owner",
  positional: ["goal_id"],
  input: {},
  async run(context, input) {
    const seen = await researchGoal(context, input);
    const isMeasured = await context.db.read(async (sql) => {
      await refuseIfNothingToAccept(sql, seen);
      return (await bestOf(sql, seen)) !== null;
    });
    // Nothing measures a goal that is done, so its last figure is taken now.
    if (!isMeasured && !context.dryRun)
      await (await import("./measure.ts")).measureTip(await context.runtime(), seen.id);
    const goal = await changeGoal(context, seen.id, async (tx) => {
      await refuseIfNothingToAccept(tx.sql, tx.goal);
      await withdrawGates(tx, () => true, true);
      await markGoalDone(tx, "owner");
      return tx.goal;
    });
    await settleStopped(context);
    return { goal: goalView(goal) };
  },
});
