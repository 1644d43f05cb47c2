// A study as users and their scripts see it.

import { pick } from "../../kernel/pick.ts";
import { firstLine } from "../../kernel/text.ts";
import { findGoal } from "../../ledger/find.ts";
import type { Sql } from "../../store/database.ts";
import { bestOf, experimentsOf } from "./current.ts";
import { studySettings, studyState } from "./store.ts";

/** All that is held out is in `holdout`, which is null for anyone but the owner. */
export async function studyView(sql: Sql, goalId: string, audience: "owner" | "anyone") {
  const settings = await studySettings.get(sql, goalId);
  const { baseline, without_gain, holdout_fault } = await studyState.get(sql, goalId);
  const best = await bestOf(sql, await findGoal(sql, goalId));
  const all = await experimentsOf(sql, goalId);
  const command = audience === "owner" ? settings.holdout : null;
  return {
    goal_id: goalId,
    ...pick(settings, "metric", "field", "direction", "target", "repeats", "patience"),
    baseline: baseline?.value ?? null,
    best: best?.value ?? null,
    noise: best?.noise ?? null,
    without_gain,
    experiments: all.map((each) => ({
      ...pick(each, "todo_id", "turn_id", "parent_id", "hypothesis", "value", "noise", "result", "why", "commit"),
      promoted: each.result === "promoted",
      holdout: command === null ? null : { value: each.holdout, fault: each.holdout_fault },
    })),
    holdout:
      command === null
        ? null
        : { command, baseline: baseline?.holdout ?? null, best: best?.holdout ?? null, fault: holdout_fault },
  };
}

export type PublicStudy = Awaited<ReturnType<typeof publicStudy>>;

const MOST_EXPERIMENTS = 500;

/** The allowlist for reports. An experiment's reason can quote a check, so it is left out. */
export async function publicStudy(sql: Sql, goalId: string) {
  const study = await studyView(sql, goalId, "anyone");
  const shown = study.experiments.slice(-MOST_EXPERIMENTS);
  return {
    ...pick(study, "metric", "field", "direction", "target", "repeats", "baseline", "best", "noise"),
    experiments: shown.map((each) => ({
      ...pick(each, "todo_id", "turn_id", "parent_id", "value", "noise", "result", "promoted"),
      hypothesis: firstLine(each.hypothesis),
    })),
    left_out: study.experiments.length - shown.length,
  };
}
