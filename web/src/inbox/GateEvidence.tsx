// What the owner should see before deciding, beside the buttons.
import { useRead } from "../api/queries.ts";
import type { Evidence, Gate } from "../api/types.ts";
import { Meters } from "../goal/Spend.tsx";
import { Link } from "../lib/router.tsx";
import { evidenceState, evidenceTitle, type State } from "../lib/words.ts";
import { EvidenceBody } from "../ui/EvidenceBody.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Pill } from "../ui/parts.tsx";

function Exhibit({ evidence, losesTests }: { evidence: Evidence; losesTests?: boolean }) {
  const state: State | null =
    losesTests && evidence.passed ? { tone: "warn", label: "Passed, with fewer tests" } : evidenceState(evidence);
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
        const failed = evidence.slice(brief + 1).findLast((each) => each.passed === false && !each.meant_to_fail);
        // The check may pass when tests are lost. Its output still shows what ran.
        const ran =
          gate.cause === "tests_lost" ? evidence.slice(brief + 1).find(({ kind }) => kind === "check") : undefined;
        const named = evidence.find(({ id }) => id === gate.evidence_id);
        const diff = named?.kind === "diff" ? undefined : evidence.find(({ kind }) => kind === "diff");
        const shown = [...new Set([named, failed ?? ran, diff])].filter((each) => each !== undefined);
        return (
          <>
            {gate.evidence_id && !named && <Named id={gate.evidence_id} />}
            {shown.map((each) => (
              <Exhibit key={each.id} evidence={each} losesTests={each === ran} />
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

function Spent({ id }: { id: string }) {
  return <Loaded query={useRead("quota show", { goal_id: id })}>{({ quota }) => <Meters quota={quota} />}</Loaded>;
}

function exhibitsFor(gate: Gate) {
  if (gate.kind === "quota") return <Spent id={gate.goal_id} />;
  if (gate.turn_id) return <OfTurn gate={gate} turnId={gate.turn_id} />;
  return gate.evidence_id && <Named id={gate.evidence_id} />;
}

export function GateEvidence({ gate }: { gate: Gate }) {
  return <div className="stack exhibits">{exhibitsFor(gate)}</div>;
}
