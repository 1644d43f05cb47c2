// What happened since the owner last looked, as this browser remembers it.

import { useEffect, useState } from "react";
import { ESTIMATED } from "../../../src/kernel/amounts.ts";
import { useRead } from "../api/queries.ts";
import type { Goal, Output } from "../api/types.ts";
import { dollars } from "../lib/format.ts";
import { recall, remember } from "../lib/storage.ts";
import { joined, plural } from "../lib/text.ts";

/** A reload or a look at another page is still the same visit. */
const NEW_VISIT_AFTER_MS = 30 * 60_000;

interface Visit {
  /** The last event before this visit, and the last one seen during it. */
  after: number;
  seen: number;
  at: number;
}

function startOfVisit(key: string): number {
  const visit = recall<Visit>(key);
  if (!visit) return 0;
  return Date.now() - visit.at > NEW_VISIT_AFTER_MS ? visit.seen : visit.after;
}

export function useRecap(goal: Goal, limit: number) {
  // Another project may get this port, and have a goal of the same name.
  const key = `visit ${goal.id} ${goal.created_at}`;
  const [after, setAfter] = useState(() => startOfVisit(key));
  const query = useRead("goal recap", { goal_id: goal.id, after, limit }, { keep: true });
  const seen = query.data?.latest;
  useEffect(() => {
    if (seen === undefined) return;
    const note = () => remember(key, { after, seen, at: Date.now() } satisfies Visit);
    const onReturnOrLeave = () => (document.hidden ? note() : setAfter(startOfVisit(key)));
    if (!document.hidden) note();
    document.addEventListener("visibilitychange", onReturnOrLeave);
    return () => document.removeEventListener("visibilitychange", onReturnOrLeave);
  }, [key, after, seen]);
  return {
    query,
    since: after === 0 ? "Since the start" : "Since your last visit",
    markSeen: () => setAfter(seen ?? after),
  };
}

export function summaryOf({ total, partial, counts }: Output<"goal recap">): string {
  if (total === 0) return "Nothing new.";
  const tested = counts.todos_tested > 0 ? `, ${counts.todos_tested} tested` : "";
  const said = joined(
    [
      counts.todos_done > 0 && `${plural(counts.todos_done, "todo")} done (${counts.todos_verified} verified${tested})`,
      counts.turns > 0 &&
        plural(counts.turns, "turn") + (counts.turns_failed > 0 ? ` (${counts.turns_failed} failed)` : ""),
      counts.gates_opened > 0 && `${plural(counts.gates_opened, "question")} for you`,
      counts.usd !== null &&
        `${dollars(counts.usd)}${counts.unpriced_turns > 0 ? " or more" : ""}${counts.estimated_turns > 0 ? ESTIMATED : " spent"}`,
    ],
    ", ",
  );
  if (partial) return `${plural(total, "change")}${said && `; among the latest, ${said}`}.`;
  return `${said || `${plural(total, "change")}, and no turn has ended`}.`;
}
