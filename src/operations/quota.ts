import { UsageError } from "../kernel/refusal.ts";
import { readAsIfSettled } from "../ledger/abandoned.ts";
import { assessGoal } from "../ledger/assessment.ts";
import { findAgent } from "../ledger/find.ts";
import { quotaOf, requestQuota, setQuota } from "../ledger/quota.ts";
import { endedJobs } from "../ledger/waits.ts";
import { count, dollars, minutes, optional, size, text } from "./fields.ts";
import { operation, query, turnIdOf } from "./operation.ts";
import { givesAny, QUOTA_FLAGS, quotaChanges } from "./settings.ts";
import { changeTarget, goalOf } from "./target.ts";
import { settleStopped } from "./turns.ts";
import { gateView, hintView, quotaView, todoView } from "./views.ts";

export const quotaShouldRun = query({
  name: "quota should-run",
  summary: "Say whether a turn may run now, and why; changes nothing",
  input: {},
  run: (context, input) =>
    readAsIfSettled(
      context,
      async (sql) => {
        const goal = await goalOf(context, sql, input);
        const agentId = input.agent_id && (await findAgent(sql, input.agent_id)).id;
        const { decision, quota } = await assessGoal(sql, goal, { agentId, machine: context.project.machine });
        const should_run = decision.state === "eligible";
        const selected = decision.todo;
        return {
          goal_id: goal.id,
          should_run,
          state: decision.state,
          reason: decision.reason,
          selected_todo: selected && todoView(selected),
          scheduler_hint: hintView(decision),
          quota: quotaView(goal, quota),
        };
      },
      (sql) => endedJobs(sql, context.isAlive),
    ),
});

export const quotaShow = query({
  name: "quota show",
  summary: "Show the limits and what is spent",
  input: {},
  run: (context, input) =>
    readAsIfSettled(context, async (sql) => {
      const goal = await goalOf(context, sql, input);
      return { goal_id: goal.id, quota: quotaView(goal, await quotaOf(sql, goal)) };
    }),
});

export const quotaSet = operation({
  name: "quota set",
  summary: "Change the limits",
  example: "--max-turns 100 --max-usd 20",
  callers: "owner",
  input: QUOTA_FLAGS,
  async run(context, input) {
    if (!givesAny(input, QUOTA_FLAGS))
      throw new UsageError("No limit was given.", "For example: loopx quota set --max-turns 100");
    const result = await changeTarget(context, input, async (tx) => {
      await setQuota(tx, quotaChanges(input));
      return { goal_id: tx.goal.id, quota: quotaView(tx.goal, await quotaOf(tx.sql, tx.goal)) };
    });
    if (input.max_wait) await settleStopped(context);
    return result;
  },
});

const AMOUNTS = {
  turns: optional(count.positive, "N", "More turns"),
  tokens: optional(count.positive, "N", "More tokens"),
  fresh_tokens: optional(count.positive, "N", "More fresh tokens"),
  usd: optional(dollars.positive, "USD", "More dollars"),
  minutes: optional(minutes.positive, "N", "More minutes"),
  memory: optional(size.positive, "SIZE", "A higher limit on memory"),
};

export const quotaRequest = operation({
  name: "quota request",
  summary: "Ask the owner for more; approval grants it",
  example: '--turns 10 --reason "Two todos are left"',
  callers: "anyone",
  input: { ...AMOUNTS, reason: optional(text, "TEXT", "What it is for") },
  async run(context, input) {
    if (!givesAny(input, AMOUNTS))
      throw new UsageError("No amount was given.", "For example: loopx quota request --turns 10");
    const { turns, tokens, fresh_tokens, usd, minutes, memory } = input;
    const amounts = { turns, tokens, fresh_tokens, cost_micros: usd, time_ms: minutes, memory_bytes: memory };
    const gate = await changeTarget(context, input, (tx) => requestQuota(tx, amounts, input.reason, turnIdOf(context)));
    return { gate: gateView(gate) };
  },
});
