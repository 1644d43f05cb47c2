// A goal's changed files, and the comments on them.
import { oneLine, plural } from "../kernel/text.ts";
import type { goalChanges, goalComment } from "../operations/changes.ts";
import type { OutputOf } from "../operations/operation.ts";
import type { CriterionView } from "../operations/views.ts";
import { indent, type Line, lines, next, paint, paragraphs, prose, section, table } from "./layout.ts";
import { nextFor } from "./status.ts";

type Changes = OutputOf<typeof goalChanges>;

export const branchAheadLine = (goalId: string): string =>
  paint.yellow(`Your changes to loopx/${goalId} are not in this yet. To take them in now: loopx goal sync ${goalId}`);

/** The line that a criterion is about, as it was then. */
export function codeLine({ at, code }: CriterionView): Line {
  return at && code !== null && paint.dim(`${at.line} | ${oneLine(code.split("\n").at(-1) ?? "", 200)}`);
}

export const answerLine = ({ answer }: CriterionView, indentation: number): Line =>
  answer && prose(`Answer: ${answer}`, indentation);

function commentRow(comment: Changes["comments"][number]): string[] {
  const { id, at, author, text, status, path_now, line_now } = comment;
  const now = line_now === null ? "has changed since" : `is now ${path_now}:${line_now}`;
  const hasMoved = at && (path_now !== at.path || line_now !== at.line);
  const place = at ? `${at.path}:${at.line}${hasMoved ? `, which ${now}` : ""}` : null;
  return [
    id,
    status,
    lines(place ? `${author}, on ${place}` : author, codeLine(comment), prose(text, 16), answerLine(comment, 16)),
  ];
}

export function showChanges({ goal_id, files, comments, branch_ahead }: Changes): string {
  const rows = files.map(({ status, added, removed, old_path, path }) => [
    status,
    added === null ? "binary" : `${paint.green(`+${added}`)} ${paint.red(`-${removed}`)}`,
    old_path === null ? path : `${old_path} → ${path}`,
  ]);
  return paragraphs(
    branch_ahead && branchAheadLine(goal_id),
    section(plural(files.length, "file"), table(rows)) || "No file has changed.",
    section("Comments", table(comments.map(commentRow))),
    next(`loopx goal diff ${goal_id}`),
  );
}

export function showCommented({ goal, todo, criteria }: OutputOf<typeof goalComment>): string {
  const rows = criteria.map((criterion) => {
    const { id, at, text } = criterion;
    return [id, lines(`${at ? `${at.path}:${at.line}  ` : ""}${oneLine(text, 100)}`, codeLine(criterion))];
  });
  return paragraphs(
    lines(`Todo ${paint.bold(todo.id)} is to answer ${plural(criteria.length, "comment")}:`, indent(table(rows))),
    criteria.length > 1 &&
      criteria.every(({ at, text }) => !at && !/\s/.test(text)) &&
      paint.yellow(
        "Each word became a comment. If that was one sentence, drop them with loopx criterion drop, and put it in quotes.",
      ),
    paint.dim(`Afterwards, see what came of it: loopx goal diff ${goal.id} --since-review`),
    nextFor([goal]),
  );
}
