// The events of `claude -p --output-format stream-json` that LoopX reads.
import * as v from "valibot";
import { lenient, TextBlock, Tokens } from "../schemas.ts";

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
          v.object({
            type: v.literal("tool_use"),
            id: lenient(v.string()),
            name: v.string(),
            input: v.record(v.string(), v.unknown()),
          }),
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

/** The whole conversation's tokens, by model. The result's `usage` leaves out subagents and side calls. */
export const ModelUsage = lenient(
  v.record(
    v.string(),
    v.object({
      inputTokens: Tokens,
      cacheReadInputTokens: Tokens,
      cacheCreationInputTokens: Tokens,
      outputTokens: Tokens,
    }),
  ),
);

const Denial = v.object({ tool_name: v.string(), tool_use_id: lenient(v.string()) });

const Result = v.object({
  type: v.literal("result"),
  subtype: lenient(v.string()),
  is_error: v.boolean(),
  result: lenient(v.string()),
  errors: lenient(v.array(v.string())),
  terminal_reason: lenient(v.string()),
  api_error_status: lenient(v.number()),
  total_cost_usd: lenient(v.number()),
  modelUsage: ModelUsage,
  permission_denials: lenient(v.array(Denial)),
  tool_calls: lenient(v.object({ not_refused: v.object({ may_change: v.number() }) })),
});

const system = <Subtype extends string, Fields extends v.ObjectEntries>(subtype: Subtype, fields: Fields) =>
  v.object({ type: v.literal("system"), subtype: v.literal(subtype), ...fields });

const System = v.variant("subtype", [
  Retry,
  system("init", { session_id: lenient(v.string()) }),
  system("permission_denied", Denial.entries),
  system("task_started", { task_id: v.string(), tool_use_id: lenient(v.string()) }),
  system("background_tasks_changed", { tasks: v.array(v.object({ task_id: v.string() })) }),
]);

export const Event = v.variant("type", [Assistant, ToolResults, System, RateLimit, Result]);

export type Event = v.InferOutput<typeof Event>;
export type Assistant = v.InferOutput<typeof Assistant>;
export type ToolResults = v.InferOutput<typeof ToolResults>;
export type System = v.InferOutput<typeof System>;
export type Retry = v.InferOutput<typeof Retry>;
export type Result = v.InferOutput<typeof Result>;
export type Denial = v.InferOutput<typeof Denial>;
export type ModelUsage = v.InferOutput<typeof ModelUsage>;
