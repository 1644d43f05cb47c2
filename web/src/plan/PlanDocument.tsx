// A plan as a document that the owner edits in place: the approach, the criteria, and the todos in order.
import { memo } from "react";
import { isDropped } from "../../../src/kernel/plan/plan.ts";
import { addCriterion, editApproach } from "../actions/plans.ts";
import { addTodo } from "../actions/todos.ts";
import type { Plan } from "../api/types.ts";
import { isUnfinished } from "../lib/words.ts";
import { Markdown } from "../ui/Markdown.tsx";
import { Section } from "../ui/parts.tsx";
import { Criteria } from "./Criteria.tsx";
import { Unsaved, useEditor } from "./Editor.tsx";
import { CHANGED, type Showing } from "./Item.tsx";
import { Todos } from "./Todos.tsx";

// Typing in the approach's editor need not render the lists again.
const CriteriaList = memo(Criteria);
const TodoList = memo(Todos);

export function PlanDocument({ plan, editable = false, changed }: { plan: Plan } & Omit<Showing, "goalId">) {
  const { goal_id: goalId } = plan;
  const showing = { goalId, editable, changed };
  const parts = {
    approach: { goalId, part: "approach", base: plan.approach, action: editable ? editApproach(plan) : null },
    criterion: { goalId, part: "new criterion", base: "", action: editable ? addCriterion(plan) : null },
    todo: { goalId, part: "new todo", base: "", action: editable ? addTodo({ id: goalId }) : null },
  };
  const approach = useEditor(parts.approach, "Edit");
  const criterion = useEditor(parts.criterion, "Add a criterion");
  const todo = useEditor(parts.todo, "Add a todo");
  const items = [...plan.criteria.filter((each) => !isDropped(each)), ...plan.todos.filter(isUnfinished)];
  const withEditors = [...Object.values(parts).map(({ part }) => part), ...items.map(({ id }) => id)];
  return (
    <div className="stack loose">
      <Unsaved goalId={goalId} editable={editable ? withEditors : []} />
      <Section
        title="Approach"
        aside={
          <div className="tools">
            {changed?.includes("approach") && CHANGED}
            {approach.opener}
          </div>
        }
      >
        {approach.editor}
        {plan.approach ? <Markdown text={plan.approach} look="framed" /> : <p className="muted">None is written.</p>}
      </Section>
      <Section title="Criteria" aside={criterion.opener}>
        <CriteriaList plan={plan} {...showing} />
        {criterion.editor}
      </Section>
      <Section title="Todos" aside={todo.opener}>
        <TodoList plan={plan} {...showing} />
        {todo.editor}
      </Section>
    </div>
  );
}
