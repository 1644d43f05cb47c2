// The allowlist for a research goal. An experiment's reason can quote a check, so it is not on it.
import { pick } from "../../../kernel/pick.ts";
import { firstLine } from "../../../presentation/public/records.ts";
import type { Sql } from "../../../store/database.ts";
import { studyView } from "../../research/view.ts";

export type PublicStudy = Awaited<ReturnType<typeof publicStudy>>;

const MOST_EXPERIMENTS = 500;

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
