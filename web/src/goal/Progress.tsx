import type { Goal } from "../api/types.ts";
import { joined } from "../lib/text.ts";
import { Pill } from "../ui/parts.tsx";

export function Progress({ goal: { todo_counts: counts, verified_todos: verified, stale, recipe } }: { goal: Goal }) {
  const total = counts.done + counts.open + counts.running + counts.blocked + counts.waiting;
  // A recipe judges the work by its own means, so none of it rests on the agent's word.
  const [claimed, judged] = recipe ? [0, counts.done - verified] : [counts.done - verified, 0];
  if (total === 0)
    return (
      <p className="muted">
        {counts.cancelled > 0
          ? "Every todo was cancelled."
          : recipe
            ? "No todos yet."
            : "No todos yet: the objective will be the first."}
      </p>
    );
  const parts = Object.entries({ good: verified, plain: judged, warn: claimed, live: counts.running });
  const some = (amount: number, what: string) => amount > 0 && `${amount.toLocaleString("en")}\u00a0${what}`;
  return (
    <div className="stack tight">
      <div className="bar">
        {parts.map(([tone, amount]) => (
          <i key={tone} className={tone} style={{ width: `${(100 * amount) / total}%` }} />
        ))}
      </div>
      <p className="muted">
        {joined([
          `${counts.done.toLocaleString("en")} of ${total.toLocaleString("en")} done`,
          some(verified, "verified"),
          some(stale?.verified_todos ?? 0, `to check again, since ${stale?.why}`),
          some(claimed, "only claimed"),
          some(counts.blocked, "blocked"),
          some(counts.waiting, "waiting"),
        ])}
      </p>
    </div>
  );
}

export function CheckResult({ goal: { check, check_at_start, check_at_tip, in_place, stale } }: { goal: Goal }) {
  if (stale?.check)
    return (
      <p className="meta">
        <Pill tone="warn" label="Stale" />
        <code>{check}</code>
        must run again, since {stale.why}
      </p>
    );
  if (check === null) return <p className="muted">The goal has no check of its own.</p>;
  const passes = check_at_tip === "green";
  return (
    <p className="meta">
      <Pill
        tone={check_at_tip === null ? "plain" : passes ? "good" : "bad"}
        label={check_at_tip === null ? "Not run yet" : passes ? "Passes" : "Fails"}
      />
      <code>{check}</code>
      {passes &&
        (in_place
          ? "on the last work that was accepted"
          : check_at_start === "red"
            ? "and failed at the start"
            : "as it did when it was set")}
    </p>
  );
}
