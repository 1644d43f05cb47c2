import { useRead } from "../api/queries.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Command, Section } from "../ui/parts.tsx";
import { ChangedFiles, ReviewSections, ReviewSummary } from "./ReviewSections.tsx";

export function ReviewTab({ goalId }: { goalId: string }) {
  return (
    <Loaded query={useRead("goal review", { goal_id: goalId })}>
      {({ goal_review: review }) => (
        <div className="columns aside-first">
          <Section title="Summary">
            <ReviewSummary {...review} />
            <Command text={`loopx goal review ${goalId}`} />
          </Section>
          <div className="stack loose">
            <ReviewSections {...review} />
            <ChangedFiles {...review} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
