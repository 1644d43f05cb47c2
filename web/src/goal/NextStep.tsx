import { ActionButton } from "../actions/Actions.tsx";
import { addAgent, resumeAgent, startWorker } from "../actions/agents.ts";
import { mergeGoal } from "../actions/delivery.ts";
import { resumeGoal, setLimits } from "../actions/goals.ts";
import type { Goal } from "../api/types.ts";
import { Link } from "../lib/router.tsx";

/** The one thing that would move the goal on, if the owner has to do it. */
export function NextStep({ goal, look }: { goal: Goal; look?: "primary" }) {
  const link = (to: string, text: string) => (
    <Link to={to} className={`button ${look ?? ""}`}>
      {text}
    </Link>
  );
  switch (goal.next_step) {
    case "decide":
      return link(`/gates/${goal.gates[0]?.id}`, "Decide");
    case "retry":
      return link(`/todos/${goal.blocked_todos[0]}`, "See what is blocked");
    case "merge":
      return <ActionButton look={look} action={mergeGoal(goal)} />;
    case "resume":
      return <ActionButton look={look} action={resumeGoal(goal)} />;
    case "raise_quota":
      return (
        <ActionButton look={look} action={setLimits(goal)}>
          Raise the limits
        </ActionButton>
      );
    case "add_agent":
      return <ActionButton look={look} action={addAgent()} />;
    case "resume_agent":
      return <ActionButton look={look} action={resumeAgent(goal.paused_agent ?? "")} />;
    case "run":
      return <ActionButton look={look} action={startWorker(goal.id)} />;
    case "watch":
    case null:
      return null;
  }
}
