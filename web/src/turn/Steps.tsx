import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import type { Evidence, Turn } from "../api/types.ts";
import { duration } from "../lib/format.ts";
import { useNow } from "../lib/hooks.ts";
import { Link } from "../lib/router.tsx";
import { OWN_MODES, type Tone } from "../lib/words.ts";
import { EvidenceBody } from "../ui/EvidenceBody.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Log } from "../ui/Log.tsx";
import { Empty, Mark } from "../ui/parts.tsx";
import { stepsOf } from "./steps-of.ts";

interface Props {
  title: string;
  remark?: string;
  tone: Tone;
  ms: number | null;
  startsOpen: boolean;
  children: ReactNode;
}

/** A step's contents load only when the step is opened. */
function StepRow({ title, remark, tone, ms, startsOpen, children }: Props) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <li>
      <details
        open={open}
        onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
      >
        <summary className="step">
          <Icon name="chevron" />
          <Mark tone={tone} />
          <span className="grow">
            <span className="title">{title}</span> {remark && <span className="muted">· {remark}</span>}
          </span>
          {ms !== null && <span className="muted">{duration(ms)}</span>}
        </summary>
        {open && <div className="step-body stack tight">{children}</div>}
      </details>
    </li>
  );
}

function LiveStep({ turn, since }: { turn: Turn; since: string | undefined }) {
  const query = useRead("turn log", { turn: turn.id }, { everyMs: 1000 });
  const now = useNow(1000);
  const ms = query.error ? null : Math.max(0, Math.round((now - Date.parse(since ?? turn.started_at)) / 1000) * 1000);
  const own = OWN_MODES[turn.mode];
  const [doing, then] = own ? [own.doing, "nothing that it changes lands"] : ["working", "then its work is checked"];
  return (
    <StepRow
      title={since ? `${turn.agent_id} is ${doing}` : "Getting ready"}
      remark={since && then}
      tone="live"
      ms={ms}
      startsOpen
    >
      {turn.lease_until ? (
        <p className="muted">This agent drives itself, so its log is not here.</p>
      ) : (
        <Loaded query={query}>{({ log }) => <Log text={log} label="Live log" />}</Loaded>
      )}
    </StepRow>
  );
}

export function Steps({ turn, evidence }: { turn: Turn; evidence: Evidence[] }) {
  const live = turn.outcome === null;
  if (!live && evidence.length === 0) return <Empty title="It ended before any step had run" />;
  return (
    <ol className="card rows" aria-label="Steps">
      {stepsOf(turn, evidence).map(({ evidence: each, ...step }) => (
        <StepRow key={each.id} {...step} ms={each.duration_ms}>
          <EvidenceBody evidence={each} />
          <Link to={`/evidence/${each.id}`} className="muted">
            Evidence {each.id}
          </Link>
        </StepRow>
      ))}
      {live && <LiveStep turn={turn} since={evidence.find(({ kind }) => kind === "brief")?.created_at} />}
    </ol>
  );
}
