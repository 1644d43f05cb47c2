import type { ReactNode } from "react";
import { contentOf, isDropped, orphanedCriteria } from "../../../src/kernel/plan/plan.ts";
import { ActionButton } from "../actions/Actions.tsx";
import { dropCriterion, editCriterion } from "../actions/plans.ts";
import type { Plan, PlanCriterion } from "../api/types.ts";
import { Link } from "../lib/router.tsx";
import { criterionState, ownerAsYou } from "../lib/words.ts";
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
    forge: `From ${author}, on the pull request`,
  };
  return from[origin] + (edited ? ", changed by you" : "");
}

function confirmation(by: string, { self_confirmed }: PlanCriterion): string {
  return `Confirmed by ${ownerAsYou(by)}${self_confirmed ? ", who did the work" : ""}`;
}

interface Props extends Showing {
  criterion: PlanCriterion;
  /** Whether every todo that was to make it true is dropped. */
  isOrphan?: boolean;
  /** Its proof. With none, it links to the review, which has that. */
  children?: ReactNode;
}

export function CriterionItem({ criterion, isOrphan, goalId, editable, changed, children }: Props) {
  const { id, text, todo_ids, loose, at, tests, confirmed_by } = criterion;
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
        <Pill {...criterionState(criterion)} />
        {!dropped && <span>{originOf(criterion)}</span>}
        {!dropped && !loose && todo_ids.length > 0 && <TodoLinks before="Covered by" ids={todo_ids} />}
        {loose && <span>No todo, so it is in every brief</span>}
        {at && <code>{`${at.path}:${at.line}`}</code>}
        {!children && !dropped && tests.length > 0 && <Link to={`/goals/${goalId}/review`}>See its tests</Link>}
        {confirmed_by && (
          <span className={criterion.self_confirmed ? "caution" : undefined}>
            {confirmation(confirmed_by, criterion)}
          </span>
        )}
      </div>
      {children}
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
