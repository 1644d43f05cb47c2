// What a report says of a research goal, whatever its format.
import { plural } from "../../kernel/text.ts";
import type { PublicGoal } from "../../presentation/public/project.ts";
import { figure, RESULTS, summaryOf } from "./plot.ts";

export type StudyOutline = NonNullable<ReturnType<typeof studyOutline>>;

export const COLUMNS = ["No.", "Todo", "Built on", "Value", "Result", "Hypothesis"];

/** With a period, only its experiments are listed. The figures and the plot are always of the whole study. */
export function studyOutline({ id, research: study, turns }: PublicGoal, since: string | null) {
  if (!study) return null;
  const known = new Set(turns.map((turn) => turn.id));
  const rows = study.experiments
    .map((each, at) => ({
      ...RESULTS[each.result],
      number: study.left_out + at + 1,
      todo: each.todo_id,
      /** Null where the projection has left the turn out. */
      turn: known.has(each.turn_id) ? each.turn_id : null,
      parent: each.parent_id ?? "baseline",
      value: figure(each.value),
      hypothesis: each.hypothesis,
    }))
    .filter(({ turn }) => since === null || turn !== null);
  const earlier = study.left_out + study.experiments.length - rows.length;
  const remark =
    earlier > 0
      ? `Not listed: ${plural(earlier, "earlier experiment")}.`
      : rows.length === 0 && "No experiment has ended yet.";
  return { title: `Experiments of ${id}`, summary: summaryOf(study), study, rows, remark };
}
