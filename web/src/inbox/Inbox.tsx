import { useState } from "react";
import { GATES_AT_ONCE, useOpenGates, useRead, useStatus } from "../api/queries.ts";
import type { Gate } from "../api/types.ts";
import { GoalCard } from "../goal/GoalCard.tsx";

import { useKeys } from "../lib/hooks.ts";
import { Link, navigate, useTitle } from "../lib/router.tsx";
import { plural } from "../lib/text.ts";
import { Loaded, Problem } from "../ui/Loaded.tsx";
import { Empty, PageHead, Section } from "../ui/parts.tsx";
import { ExtensionFaults } from "./ExtensionFaults.tsx";
import { GateRow } from "./GateRow.tsx";

const MOST_ROWS = 1000;
const oldestFirst = (a: Gate, b: Gate): number => a.id.localeCompare(b.id, "en", { numeric: true });

interface GatesProps {
  open: Gate[];
  total: number;
  gateId: string;
  showMore(): void;
}

function Gates({ open, total, gateId, showMore }: GatesProps) {
  // The selection follows the gate's id, so that a key never decides another gate that moved into its place.
  const [first, setFirst] = useState(open[0]?.id);
  const [decided, setDecided] = useState<string>();
  const oldest = open.find(({ id }) => id !== decided);
  if (first === undefined && oldest) setFirst(oldest.id);
  const chosenId = gateId || first || "";
  const chosen = useRead("gate show", { gate: chosenId }, { enabled: chosenId !== "" });

  const known = open.find(({ id }) => id === chosenId) ?? chosen.data?.gate;
  // The row keeps its place while the news of its decision loads.
  const [last, setLast] = useState(known);
  if (known && known !== last) setLast(known);
  const shown = known ?? (last?.id === chosenId ? last : undefined);
  const others = open.filter(({ id }) => id !== chosenId);
  const rows = [...others, ...(shown ? [shown] : [])].sort(oldestFirst);
  const at = rows.findIndex(({ id }) => id === chosenId);
  const move = (by: number) => () => {
    const to = rows[at + by];
    if (at + by >= open.length - 1 && total > open.length) showMore();
    if (to) navigate(`/gates/${to.id}`, { replace: true });
  };
  useKeys({ j: move(1), k: move(-1) });
  const afterDecision = (): string => {
    const next = rows[at + 1] ?? others[0];
    setDecided(chosenId);
    setFirst(next?.id);
    return next ? `/gates/${next.id}` : "/";
  };

  return (
    <>
      {chosen.error?.code === "not_found" && <Problem error={chosen.error} />}
      {rows.length > 0 && (
        <ul className="card rows" aria-label="Gates">
          {rows.map((gate) => (
            <GateRow
              key={gate.id}
              gate={gate}
              chosen={gate.id === chosenId}
              focus={gateId !== ""}
              afterDecision={afterDecision}
            />
          ))}
        </ul>
      )}
      {total > rows.length && open.length < MOST_ROWS && (
        <button type="button" className="more" onClick={showMore}>
          Show more: {plural(total - rows.length, "gate")} left
        </button>
      )}
      {rows.length === 0 && <NoGates />}
    </>
  );
}

function NoGates() {
  const { data, error } = useStatus();
  if (!data) return null;
  if (error) return <Empty title="No decision was waiting when this page last heard" />;
  if (data.goals.length === 0) {
    return (
      <Empty title="No goal is under way">
        <p>Say what you want done. Agents work on it, and ask here when they need you.</p>
        <Link to="/new" className="button primary">
          Start a goal
        </Link>
      </Empty>
    );
  }
  const stalled = data.goals.filter(({ next_step }) => next_step && next_step !== "watch").length;
  return (
    <Empty title="No decision is waiting">
      <p>
        {stalled > 0
          ? `But ${plural(stalled, "goal")} below cannot go on without you.`
          : "Questions and approvals will show up here."}
      </p>
    </Empty>
  );
}

export function Inbox({ gateId }: { gateId: string }) {
  const [limit, setLimit] = useState(GATES_AT_ONCE);
  const gates = useOpenGates(limit);
  const showMore = (): void => setLimit(Math.min(MOST_ROWS, limit + GATES_AT_ONCE));
  const goals = useStatus().data?.goals.filter(({ status }) => status !== "cancelled") ?? [];
  const total = gates.data?.total ?? 0;
  useTitle(total > 0 ? `Inbox (${total})` : "Inbox");
  return (
    <>
      <PageHead title="Inbox">
        {total > 0 && <span className="muted">{plural(total, "decision")} waiting</span>}
        {total > 1 && (
          <span className="muted wide-only">
            <kbd>J</kbd> <kbd>K</kbd> to move
          </span>
        )}
      </PageHead>
      <ExtensionFaults />
      <Loaded query={gates}>
        {(data) => <Gates open={data.gates} total={data.total} gateId={gateId} showMore={showMore} />}
      </Loaded>
      {goals.length > 0 && (
        <Section title="Goals">
          <div className="cards">
            {goals.map((goal) => (
              <GoalCard key={goal.id} goal={goal} />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
