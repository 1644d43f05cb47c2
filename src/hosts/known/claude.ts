import * as v from "valibot";
import { agentArgs, type Conclusion, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host, HostEnding } from "../host.ts";
import { endingOfStatus } from "../providers.ts";
import { lenient, subjectOf, TextBlock, Tokens } from "../schemas.ts";

const Assistant = v.object({
  type: v.literal("assistant"),
  /** Set on a message that Claude Code made up to report a failed request. */
  error: lenient(v.string()),
  message: v.object({
    id: lenient(v.string()),
    content: v.array(
      lenient(
        v.variant("type", [
          TextBlock,
          v.object({ type: v.literal("thinking"), thinking: v.string() }),
          v.object({ type: v.literal("tool_use"), name: v.string(), input: v.record(v.string(), v.unknown()) }),
        ]),
      ),
    ),
    usage: lenient(
      v.object({
        input_tokens: Tokens,
        cache_read_input_tokens: Tokens,
        cache_creation_input_tokens: Tokens,
        output_tokens: Tokens,
      }),
    ),
  }),
});

const ToolResults = v.object({
  type: v.literal("user"),
  message: v.object({
    content: v.array(lenient(v.object({ content: v.union([v.string(), v.array(lenient(TextBlock))]) }))),
  }),
});

const Retry = v.object({
  type: v.literal("system"),
  subtype: v.literal("api_retry"),
  attempt: v.number(),
  retry_delay_ms: v.number(),
  error: lenient(v.string()),
  error_status: lenient(v.number()),
});

const RateLimit = v.object({
  type: v.literal("rate_limit_event"),
  rate_limit_info: v.object({ status: v.string(), resetsAt: lenient(v.number()) }),
});

const Result = v.object({
  type: v.literal("result"),
  subtype: lenient(v.string()),
  is_error: v.boolean(),
  result: lenient(v.string()),
  errors: lenient(v.array(v.string())),
  terminal_reason: lenient(v.string()),
  api_error_status: lenient(v.number()),
  total_cost_usd: lenient(v.number()),
  modelUsage: lenient(
    v.record(
      v.string(),
      v.object({
        inputTokens: Tokens,
        cacheReadInputTokens: Tokens,
        cacheCreationInputTokens: Tokens,
        outputTokens: Tokens,
      }),
    ),
  ),
  permission_denials: lenient(v.array(v.object({ tool_name: v.string() }))),
  tool_calls: lenient(v.object({ not_refused: v.object({ may_change: v.number() }) })),
});

const Event = v.variant("type", [Assistant, ToolResults, Retry, RateLimit, Result]);

const ENDING_OF_ERROR = new Map<string | undefined, HostEnding>([
  ["authentication_failed", "signed_out"],
  ["billing_error", "signed_out"],
  ["rate_limit", "rate_limited"],
  ["server_error", "unreachable"],
]);
const WORKING_TOOLS = ["Bash", "Edit", "Write", "NotebookEdit"];
/** The first retries may renew an expired token. */
const SIGN_IN_ATTEMPTS = 3;

export const claude: Host = {
  name: "claude",
  program: "claude",
  tested: "2.1.358",
  reportsCost: true,
  fixes: {
    missing: "Install Claude Code: npm install -g @anthropic-ai/claude-code",
    signed_out: "Run `claude auth login` or set ANTHROPIC_API_KEY, and check that the account has credit.",
    denied: "Allow Bash, Edit and Write in Claude Code's permission settings and in the agent's arguments.",
  },

  sandboxAccess: (env, home) => ({
    paths: env.CLAUDE_CONFIG_DIR ? [env.CLAUDE_CONFIG_DIR] : [`${home}/.claude`, `${home}/.claude.json`],
    variables: ["ANTHROPIC_", "CLAUDE_", ...(env.CLAUDE_CODE_USE_BEDROCK ? ["AWS_"] : [])],
  }),

  run(request) {
    const { agent, artifacts, budgetMicros } = request;
    const state: StreamState = { messages: new Map(), input: 0, output: 0, costMicros: null, workingCalls: 0 };
    return runEventStream(request, {
      program: "claude",
      args: [
        ...["-p", "--output-format", "stream-json", "--verbose", "--add-dir", artifacts],
        ...["--allowedTools", "Bash,WebFetch,WebSearch", "--permission-mode", "acceptEdits"],
        ...(budgetMicros === null ? [] : ["--max-budget-usd", String(budgetMicros / 1e6)]),
        ...agentArgs(agent),
      ],
      // After SIGTERM, Claude Code prints no result, and so no cost.
      stopWith: "SIGINT",
      schema: Event,
      onEvent: (event, report) => onEvent(event, state, report),
    });
  },
};

interface StreamState {
  /** Usage by message id, because each block of a message arrives as an event that repeats the message's usage. */
  messages: Map<string | undefined, { input: number; output: number }>;
  input: number;
  output: number;
  costMicros: number | null;
  workingCalls: number;
  error?: string;
  resetsAt?: number;
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "assistant") onAssistant(event, state, report);
  if (event.type === "user") onToolResults(event, report);
  if (event.type === "system") onRetry(event, state, report);
  if (event.type === "result") onResult(event, state, report);
  if (event.type === "rate_limit_event") {
    const { status, resetsAt } = event.rate_limit_info;
    state.resetsAt = status === "rejected" && resetsAt ? resetsAt * 1000 : undefined;
  }
}

function onAssistant({ error, message }: v.InferOutput<typeof Assistant>, state: StreamState, report: Reporter): void {
  state.error = error;
  if (error) {
    for (const block of message.content) if (block?.type === "text") report.log(block.text);
    return;
  }
  for (const block of message.content) {
    if (block?.type === "text") report.said(block.text);
    if (block?.type === "thinking") report.said(block.thinking);
    if (block?.type !== "tool_use") continue;
    if (WORKING_TOOLS.includes(block.name)) state.workingCalls++;
    report.called(block.name, subjectOf(block.input));
  }

  const { id, usage } = message;
  if (!usage) return;
  const before = state.messages.get(id) ?? { input: 0, output: 0 };
  const input = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
  state.messages.set(id, { input, output: usage.output_tokens });
  state.input += input - before.input;
  // This is only the count at the start of the message. The result event corrects it.
  state.output += usage.output_tokens - before.output;
  reportUsage(state, report);
}

function onToolResults({ message }: v.InferOutput<typeof ToolResults>, report: Reporter): void {
  for (const block of message.content) {
    if (typeof block?.content === "string") report.log(block.content);
    else for (const part of block?.content ?? []) report.log(part?.text ?? "");
  }
}

function onRetry(retry: v.InferOutput<typeof Retry>, state: StreamState, report: Reporter): void {
  const { error, error_status: status } = retry;
  const ending = ENDING_OF_ERROR.get(error) ?? (status ? endingOfStatus(status) : "unreachable");
  const message = status ? `The provider answered ${status} (${error}).` : "The provider could not be reached.";
  const resetsAt = state.resetsAt ?? Date.now() + retry.retry_delay_ms;
  const trouble: Conclusion = { ending, message, ...(ending === "rate_limited" && { resetsAt }) };
  report.retrying(trouble, { delayMs: retry.retry_delay_ms });
  if (ending === "signed_out" && retry.attempt >= SIGN_IN_ATTEMPTS) report.giveUp(trouble);
}

function onResult(result: v.InferOutput<typeof Result>, state: StreamState, report: Reporter): void {
  // The result's `usage` leaves out subagents, side calls and the request that broke a budget.
  let input = 0;
  let output = 0;
  for (const model of Object.values(result.modelUsage ?? {})) {
    input += model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens;
    output += model.outputTokens;
  }
  // A message that was cut off is missing from the result.
  state.input = Math.max(state.input, input);
  state.output = Math.max(state.output, output);
  // Claude Code also reports zero for requests that it could not price.
  if (result.total_cost_usd) state.costMicros = Math.round(result.total_cost_usd * 1e6);
  if (state.input + state.output > 0 || state.costMicros) reportUsage(state, report);

  // After a stop, the result says nothing about the work.
  if (!result.terminal_reason?.startsWith("aborted")) report.conclude(conclusionOf(result, state));
}

function reportUsage({ input, output, costMicros }: StreamState, report: Reporter): void {
  report.used({ input_tokens: input, cached_tokens: null, output_tokens: output, cost_micros: costMicros });
}

function conclusionOf(result: v.InferOutput<typeof Result>, state: StreamState): Conclusion {
  const message = result.result || result.errors?.join("\n") || null;
  if (result.subtype === "error_max_budget_usd") return { ending: "over_budget", message };
  if (result.is_error) {
    const status = result.api_error_status;
    const ending = ENDING_OF_ERROR.get(state.error) ?? (status ? endingOfStatus(status) : "failed");
    return { ending, message, ...(ending === "rate_limited" && { resetsAt: state.resetsAt }) };
  }

  const refused = (result.permission_denials ?? [])
    .map((denial) => denial.tool_name)
    .filter((tool) => WORKING_TOOLS.includes(tool));
  // Claude Code's own count is better where it gives one: it knows that `ls` changes nothing.
  const allowed = result.tool_calls?.not_refused.may_change ?? state.workingCalls - refused.length;
  if (refused.length === 0 || allowed > 0) return { ending: "finished", message };
  return { ending: "denied", message: `Claude Code was not allowed to use ${[...new Set(refused)].join(", ")}.` };
}
