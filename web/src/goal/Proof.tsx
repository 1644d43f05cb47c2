// How far a goal is proven, in a line for each of its todos, check, criteria, tests and inspection.
import { describeCriteria, describeLosses, describeTests } from "../../../src/kernel/tests/summary.ts";
import type { Goal } from "../api/types.ts";
import { Link } from "../lib/router.tsx";
import { plural } from "../lib/text.ts";
import { ownerAsYou } from "../lib/words.ts";
import { Facts } from "../ui/parts.tsx";
import { CheckResult, Progress } from "./Progress.tsx";

function inspectionOf({ inspection, live_turns }: Goal) {
  if (!inspection) return null;
  const { todo_id, due, rounds, shortfall } = inspection;
  if (shortfall) return <span className="caution">{shortfall}</span>;
  const isLive = live_turns.some(({ mode }) => mode === "inspect");
  const said = isLive ? "Under way" : due ? "Due" : rounds > 0 && `${plural(rounds, "round")} made`;
  return said && <Link to={`/todos/${todo_id}`}>{said}</Link>;
}

export function Proof({ goal }: { goal: Goal }) {
  const { id, tests, lost_tests } = goal;
  const confirmations = goal.confirmations.map((each) => ({ ...each, by: ownerAsYou(each.by) }));
  const criteria = describeCriteria(goal.criterion_counts, confirmations);
  return (
    <>
      <Progress goal={goal} />
      <CheckResult goal={goal} />
      <Facts
        of={{
          Criteria: criteria && <Link to={`/goals/${id}/review`}>{criteria}</Link>,
          Tests: tests && <Link to={`/goals/${id}/tests`}>{describeTests(tests)}</Link>,
          "Lost tests": lost_tests.length > 0 && (
            <span className="caution">Fewer run than before: {describeLosses(lost_tests)}.</span>
          ),
          Inspection: inspectionOf(goal),
        }}
      />
    </>
  );
}
