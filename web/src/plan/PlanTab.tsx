import { useRead } from "../api/queries.ts";
import type { Goal } from "../api/types.ts";
import { Proof } from "../goal/Proof.tsx";
import { Link } from "../lib/router.tsx";
import { isUnfinished, stageOf } from "../lib/words.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Command, Facts, Section } from "../ui/parts.tsx";
import { PlanDocument } from "./PlanDocument.tsx";
import { specLinks } from "./specs.tsx";

export function PlanTab({ goal }: { goal: Goal }) {
  const gate = goal.gates.find(({ kind }) => kind === "plan");
  return (
    <div className="columns">
      <Loaded query={useRead("goal plan", { goal_id: goal.id })}>
        {({ goal_plan }) => <PlanDocument plan={goal_plan} editable={isUnfinished(goal)} />}
      </Loaded>
      <Section title="Progress">
        <div className="card padded stack tight">
          <Proof goal={goal} />
          <Facts
            of={{
              Plan: gate ? <Link to={`/gates/${gate.id}`}>{stageOf(goal)}</Link> : stageOf(goal),
              Planner: goal.planner,
              Spec: specLinks(goal.specs),
            }}
          />
          <Command text={`loopx goal plan ${goal.id}`} />
        </div>
      </Section>
    </div>
  );
}
