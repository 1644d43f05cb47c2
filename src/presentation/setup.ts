// Agents, quota and the state of the machine.

import { formatDuration } from "../kernel/amounts.ts";
import { oneLine, shellWord } from "../kernel/text.ts";
import type { agentAdd, agentList } from "../operations/agents.ts";
import type { restore } from "../operations/backups.ts";
import type { doctor } from "../operations/doctor.ts";
import type { OutputOf } from "../operations/operation.ts";
import type { quotaShouldRun, quotaShow } from "../operations/quota.ts";
import type { AgentView } from "../operations/views.ts";
import { clockTime, facts, lines, listing, next, paint, paragraphs, table, withLocalTimes } from "./layout.ts";
import { ADD_AGENT_COMMAND } from "./status.ts";
import { budgetOf, spendOf } from "./words.ts";

export function showAgentAdded({ agent, notices }: OutputOf<typeof agentAdd>): string {
  return paragraphs(lines(`Added agent ${paint.bold(agent.id)} (${agent.host}).`, ...notices), next("loopx status"));
}

export function showAgentRemoved({ agent }: { agent: AgentView }): string {
  return paragraphs(`Removed agent ${paint.bold(agent.id)}.`, next("loopx agent list"));
}

export function showAgents(page: OutputOf<typeof agentList>): string {
  if (page.agents.length === 0) return paragraphs("No agent is registered.", next(ADD_AGENT_COMMAND));
  const rows = page.agents.map(({ id, host, command, model, args, can, rests_until }) => [
    id,
    host,
    rests_until ? paint.yellow(`rests until ${clockTime(rests_until)}`) : "ready",
    oneLine([command, model, ...args.map(shellWord)].filter(Boolean).join(" "), 100) +
      (can.length > 0 ? paint.dim(`  (can ${can.join(", ")})`) : ""),
  ]);
  return listing(page, rows, "loopx doctor");
}

export function showQuota({ goal_id, quota }: OutputOf<typeof quotaShow>): string {
  const timeout = `${formatDuration(quota.turn_timeout_ms)} each for a turn's setup, host and check`;
  const waits = quota.max_wait_ms === null ? "no limit" : `${formatDuration(quota.max_wait_ms)} each at most`;
  const amounts = facts({ Limits: budgetOf(quota), Spent: spendOf(quota), Timeout: timeout, Waits: waits });
  return paragraphs(lines(`Quota of ${paint.bold(goal_id)}`, amounts), next("loopx status"));
}

export function showShouldRun(output: OutputOf<typeof quotaShouldRun>): string {
  const { should_run, state, reason, selected_todo, quota } = output;
  return paragraphs(
    lines(
      `${should_run ? paint.green("Yes") : paint.yellow("No")} (${state}). ${withLocalTimes(reason)}`,
      facts({
        Todo: selected_todo && `${selected_todo.id}  ${oneLine(selected_todo.text, 100)}`,
        Spent: spendOf(quota),
      }),
    ),
    next(should_run ? "loopx turn run-once" : "loopx status"),
  );
}

export function showDoctor({ checks }: OutputOf<typeof doctor>): string {
  const rows = checks.map(({ name, ok, detail, fix }) => [
    ok ? paint.green("ok") : paint.red("FAULT"),
    name,
    lines(oneLine(detail, 500), fix && paint.cyan(`Fix: ${fix}`)),
  ]);
  return paragraphs(
    table(rows),
    next(checks.every(({ ok }) => ok) ? "loopx status, or loopx demo" : "loopx doctor, once that is fixed"),
  );
}

export function showBackup({ path }: { path: string }): string {
  return paragraphs(`Backed up to ${path}\nTo go back to it: loopx restore ${shellWord(path)}`, next("loopx status"));
}

export function showRestored({ path, replaced, left }: OutputOf<typeof restore>): string {
  return paragraphs(
    lines(
      `Restored ${path}`,
      replaced && `The state that it replaced is in ${replaced}`,
      left && `The state is in SQLite now, and ${left} was not touched. To share it again: loopx store move --to URL`,
      "Work that landed after the backup stays on its loopx/ branch, which lags until you rename or delete it.",
    ),
    next("loopx status"),
  );
}
