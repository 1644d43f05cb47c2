import { useQuery } from "@tanstack/react-query";
import { ActionButton } from "../actions/Actions.tsx";
import { mergeGoal, syncGoal } from "../actions/goals.ts";
import { read } from "../api/client.ts";
import type { Goal } from "../api/types.ts";
import { plural } from "../lib/text.ts";
import { Diff } from "../ui/Diff.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Empty, Section } from "../ui/parts.tsx";

export function Changes({ goal }: { goal: Goal }) {
  // A diff costs a run of git, so it is read again only when the goal's base or tip moves.
  const query = useQuery({
    queryKey: ["immutable", "goal diff", goal.id, goal.base, goal.tip],
    queryFn: () => read("goal diff", { goal_id: goal.id }),
    staleTime: Infinity,
  });
  const unfinished = goal.status === "active" || goal.status === "paused";
  return (
    <Loaded query={query}>
      {({ files, diff }) => (
        <Section
          title={`${plural(files.length, "file")} changed`}
          aside={
            unfinished && (
              <div className="buttons">
                {!goal.in_place && <ActionButton action={syncGoal(goal)} />}
                {files.length > 0 && <ActionButton action={mergeGoal(goal)} />}
              </div>
            )
          }
        >
          {files.length === 0 ? (
            <Empty title="Nothing has landed yet">
              <p>Work shows here once a turn has passed its checks, until you merge it.</p>
            </Empty>
          ) : (
            <Diff patch={diff} />
          )}
        </Section>
      )}
    </Loaded>
  );
}
