import { contentOf, isDropped, orphanedCriteria } from "../../../src/kernel/plan/plan.ts";
import { ActionButton } from "../actions/Actions.tsx";
import { dropCriterion, editCriterion } from "../actions/plans.ts";
import type { Plan, PlanCriterion } from "../api/types.ts";
import { CRITERION_STATES } from "../lib/words.ts";
import { Markdown } from "../ui/Markdown.tsx";
import { Pill, TodoLinks } from "../ui/parts.tsx";
import { useEditor } from "./Editor.tsx";
import { Item, LeftOut, type Showing } from "./Item.tsx";

function originOf({ origin, author, edited }: PlanCriterion): string {
  if (origin === "owner") return "Yours";
  const from = {
    plan: `From ${author}`,
    reviewer: `From reviewer ${author}`,
    import: "Imported",
    forge: "From a pull request",
  };
  return from[origin] + (edited ? ", changed by you" : "");
}

function confirmation({ confirmed_by, author }: PlanCriterion): string {
  if (confirmed_by === "owner") return "Confirmed by you";
  return `Confirmed by ${confirmed_by}${confirmed_by === author ? ", who wrote it" : ""}`;
}

interface Props extends Showing {
  criterion: PlanCriterion;
  /** Whether every todo that was to make it true is dropped. */
  isOrphan?: boolean;
}

export function CriterionItem({ criterion, isOrphan, goalId, editable, changed }: Props) {
  const { id, text, status, todo_ids, loose, at, tests, confirmed_by } = criterion;
  const dropped = isDropped(criterion);
  const action = editable && !dropped ? editCriterion(criterion) : null;
  const { opener, editor } = useEditor({ goalId, part: id, base: contentOf(criterion), action }, "Edit");
  const tools = action && (
    <>
      {opener}
      <ActionButton look="quiet" action={dropCriterion(criterion)} label={`Drop ${id}`}>
        Drop
      </ActionButton>
    </>
  );
  return (
    <Item name={id} dropped={dropped} isChanged={changed?.includes(id)} tools={tools} editor={editor}>
      <Markdown text={text} />
      <div className="meta">
        <Pill {...CRITERION_STATES[status]} />
        {!dropped && <span>{originOf(criterion)}</span>}
        {!dropped && !loose && todo_ids.length > 0 && <TodoLinks before="Covered by" ids={todo_ids} />}
        {loose && <span>No todo, so it is in every brief</span>}
        {at && <code>{`${at.path}:${at.line}`}</code>}
        {tests.length > 0 && <span>Shown by {tests.join(", ")}</span>}
        {confirmed_by && <span>{confirmation(criterion)}</span>}
      </div>
      {isOrphan && <p className="caution">Its todos are all dropped. Give it another todo, or drop it too.</p>}
    </Item>
  );
}

export function Criteria({ plan, ...showing }: { plan: Plan } & Showing) {
  const orphans = orphanedCriteria(plan);
  if (plan.criteria.length === 0)
    return <p className="muted">None. A criterion is a sentence that must be true when the work is done.</p>;
  return (
    <>
      <ul className="card rows" aria-label="Criteria">
        {plan.criteria.map((criterion) => (
          <CriterionItem key={criterion.id} criterion={criterion} isOrphan={orphans.has(criterion)} {...showing} />
        ))}
      </ul>
      <LeftOut count={plan.left_out.criteria} command={`loopx criterion list --goal-id ${plan.goal_id}`} />
    </>
  );
}
