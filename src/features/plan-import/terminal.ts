import { plural } from "../../kernel/text.ts";
import type { OutputOf } from "../../operations/operation.ts";
import { lines, next, paint, paragraphs, section, table } from "../../presentation/layout.ts";
import { todoRow } from "../../presentation/todos.ts";
import type { todoExport, todoImport } from "./operations.ts";

type Rehearsed<Op> = OutputOf<Op> & { dry_run?: true };

const DRY_RUN = "This was a dry run: nothing was changed.";

function headline(text: string): string {
  const [title = "", ...rest] = text.split(/\n+/);
  return rest.length > 0 ? `${title} (+${plural(rest.length, "line")})` : title;
}

export function showImported(output: Rehearsed<typeof todoImport>): string {
  const { format, goal_id, added, criteria_added, already_there, counts, notes, todos, dry_run } = output;
  const kinds = Object.entries(counts).flatMap(([status, count]) => (count > 0 ? `${count} ${status}` : []));
  const criteria =
    criteria_added > 0 ? ` with ${criteria_added} ${criteria_added === 1 ? "criterion" : "criteria"}` : "";
  const what =
    added > 0 ? `${plural(added, "todo")}${criteria} to ${goal_id}: ${kinds.join(", ")}` : `nothing to ${goal_id}`;
  return paragraphs(
    lines(
      `Read as ${paint.bold(format)}. ${dry_run ? "It would add" : "Added"} ${what}.`,
      already_there > 0 && `${plural(already_there, "task")} ${already_there === 1 ? "was" : "were"} there already.`,
    ),
    dry_run &&
      lines(
        table(todos.map((todo) => todoRow({ ...todo, text: headline(todo.text) }))),
        added > todos.length && paint.dim(`and ${added - todos.length} more`),
      ),
    section("Note", lines(...notes.map((note) => `- ${note}`))),
    dry_run ? DRY_RUN : next("loopx todo list"),
  );
}

export function showExported({ content, path, total, dry_run }: Rehearsed<typeof todoExport>): string {
  if (path === null) return content ?? "";
  const what = `${plural(total, "todo")} to ${path}`;
  return `${dry_run ? paragraphs(`It would write ${what}.`, DRY_RUN) : `Wrote ${what}.`}\n`;
}
