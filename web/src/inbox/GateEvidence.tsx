// What the owner should see before deciding, beside the buttons.
import { useRead } from "../api/queries.ts";
import type { Evidence, Gate } from "../api/types.ts";
import { CheckResult, Progress } from "../goal/Progress.tsx";
import { Remarks } from "../goal/Remarks.tsx";
import { Meters } from "../goal/Spend.tsx";
import { Link } from "../lib/router.tsx";
import { evidenceState, evidenceTitle } from "../lib/words.ts";
import { Criteria } from "../plan/Criteria.tsx";
import { Diff } from "../ui/Diff.tsx";
import { EvidenceBody } from "../ui/EvidenceBody.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Pill, Section } from "../ui/parts.tsx";

function Exhibit({ evidence }: { evidence: Evidence }) {
  const state = evidenceState(evidence);
  return (
    <div className="stack tight">
      <div className="meta">
        {state && <Pill {...state} />}
        <Link to={`/evidence/${evidence.id}`}>{evidenceTitle(evidence)}</Link>
        {evidence.remark}
      </div>
      <EvidenceBody evidence={evidence} />
    </div>
  );
}

function Named({ id }: { id: string }) {
  const query = useRead("evidence show", { id }, { immutable: true });
  return <Loaded query={query}>{({ evidence }) => <Exhibit evidence={evidence} />}</Loaded>;
}

function OfTurn({ gate, turnId }: { gate: Gate; turnId: string }) {
  return (
    <Loaded query={useRead("turn show", { turn: turnId })}>
      {({ turn, evidence }) => {
        const brief = evidence.findIndex(({ kind }) => kind === "brief");
        const failed = evidence.slice(brief + 1).findLast(({ passed }) => passed === false);
        const named = evidence.find(({ id }) => id === gate.evidence_id);
        const diff = named?.kind === "diff" ? undefined : evidence.find(({ kind }) => kind === "diff");
        const shown = [...new Set([named, failed, diff])].filter((each) => each !== undefined);
        return (
          <>
            {gate.evidence_id && !named && <Named id={gate.evidence_id} />}
            {shown.map((each) => (
              <Exhibit key={each.id} evidence={each} />
            ))}
            {turn.summary && (
              <blockquote>
                <span className="muted">{turn.agent_id} says</span>
                <p className="text">{turn.summary}</p>
              </blockquote>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function WholeGoal({ gate: { id: gateId, goal_id: id } }: { gate: Gate }) {
  const goal = useRead("goal show", { goal_id: id }).data?.goal;
  return (
    <>
      {goal && <Progress goal={goal} />}
      {goal && <CheckResult goal={goal} />}
      <Loaded query={useRead("gate show", { gate: gateId })}>
        {({ goal_plan: plan, remarks }) => (
          <>
            {plan && plan.criteria.length > 0 && (
              <Section title="Criteria">
                <Criteria plan={plan} goalId={id} />
              </Section>
            )}
            <Remarks remarks={remarks} />
          </>
        )}
      </Loaded>
      <Loaded query={useRead("goal diff", { goal_id: id })}>{({ diff }) => <Diff patch={diff} />}</Loaded>
    </>
  );
}

function Spent({ id }: { id: string }) {
  return <Loaded query={useRead("quota show", { goal_id: id })}>{({ quota }) => <Meters quota={quota} />}</Loaded>;
}

function exhibitsFor(gate: Gate) {
  if (gate.kind === "acceptance") return <WholeGoal gate={gate} />;
  if (gate.kind === "quota") return <Spent id={gate.goal_id} />;
  if (gate.turn_id) return <OfTurn gate={gate} turnId={gate.turn_id} />;
  return gate.evidence_id && <Named id={gate.evidence_id} />;
}

export function GateEvidence({ gate }: { gate: Gate }) {
  return <div className="stack exhibits">{exhibitsFor(gate)}</div>;
}
