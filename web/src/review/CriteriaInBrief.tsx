import { useRead } from "../api/queries.ts";
import type { Criterion } from "../api/types.ts";
import { firstLine } from "../lib/text.ts";
import { criterionState } from "../lib/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Pill } from "../ui/parts.tsx";
import { Some } from "../ui/Some.tsx";
import { CriterionWithProof } from "./Criterion.tsx";

const FIRST = 5;

function Folded({ criterion }: { criterion: Criterion }) {
  return (
    <li>
      <details>
        <summary>
          <Icon name="chevron" />
          <span className="grow clamp">{firstLine(criterion.text)}</span>
          <Pill {...criterionState(criterion)} />
        </summary>
        <ul>
          <CriterionWithProof criterion={criterion} />
        </ul>
      </details>
    </li>
  );
}

/** A line for each criterion, which opens to its proof. Comments are left out, since the diff shows them. */
export function CriteriaInBrief({ goalId }: { goalId: string }) {
  return (
    <Loaded query={useRead("goal review", { goal_id: goalId })}>
      {({ goal_review: { criteria } }) => (
        <Some of={criteria.filter(({ is_comment }) => !is_comment)} first={FIRST} noun="item">
          {(shown) =>
            shown.length > 0 && (
              <ul className="card rows criteria-in-brief" aria-label="Criteria">
                {shown.map((criterion) => (
                  <Folded key={criterion.id} criterion={criterion} />
                ))}
              </ul>
            )
          }
        </Some>
      )}
    </Loaded>
  );
}
