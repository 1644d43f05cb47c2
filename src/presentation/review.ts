// `goal review`, which an acceptance gate shows too.
import { marksOfCriterion } from "../kernel/plan/markdown.ts";
import { labelOf } from "../kernel/tests/observation.ts";
import { describeEvidence } from "../kernel/tests/summary.ts";
import { firstLine, oneLine, plural, someOf, titleOf } from "../kernel/text.ts";
import type { ReviewView } from "../operations/review.ts";
import type { CriterionView, TodoView } from "../operations/views.ts";
import { answerLine, branchAheadLine, codeLine } from "./changes.ts";
import { type Line, lines, paint, paragraphs, prose, section, table } from "./layout.ts";
import { goalCard, nextFor, remarkLines } from "./status.ts";
import { testLines } from "./tests.ts";
import { todoState } from "./words.ts";

const TESTS_SHOWN = 8;
const FILES_SHOWN = 200;
/** How far the text of a row with an id and a status is indented at most. */
const ROW_INDENT = 18;

const STATUS = { tested: paint.green, claimed: paint.yellow, open: paint.red, dropped: paint.dim };
const APPROVAL = { none: paint.yellow("not approved"), allowed: "allowed by --may-change", approved: "approved" };

function criterionRow(criterion: CriterionView): string[] {
  const { id, text, status, test_evidence, inspection } = criterion;
  const marks = marksOfCriterion(criterion).filter((mark) => mark !== status);
  const finding =
    inspection &&
    `${inspection.by} found it ${inspection.met ? "met" : "unmet"}${inspection.evidence && `: ${inspection.evidence}`}`;
  return [
    id,
    STATUS[status](status),
    lines(
      prose(paint.bold(text) + (marks.length > 0 ? paint.dim(`  (${marks.join(" · ")})`) : ""), ROW_INDENT),
      codeLine(criterion),
      answerLine(criterion, ROW_INDENT),
      test_evidence && testLines(test_evidence, TESTS_SHOWN),
      finding && prose(inspection.met ? finding : paint.red(finding), ROW_INDENT),
    ),
  ];
}

function todoRow(todo: TodoView): string[] {
  const shown = todo.test_evidence && describeEvidence(todo.test_evidence.counts, "new test");
  return [todo.id, todoState(todo).replace("done, ", ""), lines(titleOf(todo, 100), shown && paint.dim(shown))];
}

const leftOut = (count: number, command: string): Line => count > 0 && paint.dim(`${count} more: ${command}`);

/** Everything that an agent wrote is indented, so that none of it can pass for a heading or a command of LoopX's. */
export function reviewSections(review: ReviewView): string {
  const { goal, criteria, todos, last_inspection: inspection, protected_changes, files } = review;
  const { open, claimed, tested } = goal.criterion_counts;
  const decisions = review.decisions.map(({ id, question, status, answer }) => [
    id,
    `${oneLine(firstLine(question), 150)} → ${answer ?? status}`,
  ]);
  const notes = review.notes.map(({ todo_id, agent_id, text }) => [todo_id ?? "", prose(`${agent_id}: ${text}`, 8)]);
  return paragraphs(
    goalCard({ ...goal, remarks: [] }, false),
    review.branch_ahead && branchAheadLine(goal.id),
    review.changed_by_hand.length > 0 &&
      paint.yellow(
        `Changed by hand on the goal's branch, so the labels below may be for earlier work: ${someOf(review.changed_by_hand, 10)}`,
      ),
    section(
      "Criteria",
      lines(
        table(criteria.map(criterionRow)),
        leftOut(open + claimed + tested - criteria.length, "loopx criterion list"),
      ),
    ),
    section(
      "The inspector's summary",
      inspection?.summary && prose(`${inspection.agent_id}: ${inspection.summary}`, 2),
    ),
    section("Done", lines(table(todos.map(todoRow)), leftOut(goal.todo_counts.done - todos.length, "loopx todo list"))),
    section(
      "Changes to protected files",
      table(protected_changes.map(({ path, status, approval }) => [status, APPROVAL[approval], path])),
    ),
    section("Tests that are gone", lines(...review.gone_tests.map(labelOf))),
    section("Decisions", lines(table([...decisions, ...notes]), leftOut(review.left_out.notes, "loopx note list"))),
    section(
      "Reviewers' remarks",
      lines(remarkLines(goal.remarks), leftOut(review.left_out.reviews, "loopx turn list")),
    ),
    section(
      "Dropped",
      table(
        review.dropped.map(({ id, text, by, why }) => [
          id,
          `${titleOf({ text }, 100)}  (by ${by}${why ? `: ${why}` : ""})`,
        ]),
      ),
    ),
    section(
      plural(files.length, "file"),
      lines(
        table(files.slice(0, FILES_SHOWN).map(({ path, status }) => [status, path])),
        leftOut(files.length - FILES_SHOWN, "loopx goal diff"),
      ),
    ),
  );
}

export function showReview({ goal_review: review }: { goal_review: ReviewView }): string {
  return paragraphs(reviewSections(review), nextFor([review.goal]));
}
