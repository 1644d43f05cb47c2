import type { Criterion } from "../api/types.ts";
import { CriterionItem } from "../plan/Criteria.tsx";
import { TestEvidence } from "../tests/TestEvidence.tsx";

const FIRST_TESTS = 5;

/** A criterion, with the tests that are tied to it and what the inspector found. */
export function CriterionWithProof({ criterion }: { criterion: Criterion }) {
  const { goal_id, test_evidence, inspection } = criterion;
  return (
    <CriterionItem criterion={criterion} goalId={goal_id}>
      {test_evidence && <TestEvidence record={test_evidence} first={FIRST_TESTS} />}
      {inspection && (
        <blockquote className={inspection.met ? "finding" : "finding unmet"}>
          <span className="muted">
            {inspection.by} inspected it, and found it {inspection.met ? "met" : "unmet"}
          </span>
          <p className="text">{inspection.evidence}</p>
        </blockquote>
      )}
    </CriterionItem>
  );
}
