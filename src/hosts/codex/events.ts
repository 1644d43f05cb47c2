// The events of `codex exec --json` that LoopX reads.
import * as v from "valibot";
import { lenient, Problem, Tokens } from "../schemas.ts";

const Item = v.variant("type", [
  v.object({ type: v.picklist(["agent_message", "reasoning"]), text: v.string() }),
  v.object({
    type: v.literal("command_execution"),
    command: v.string(),
    aggregated_output: lenient(v.string()),
    exit_code: lenient(v.number()),
    status: lenient(v.string()),
  }),
  v.object({
    type: v.literal("file_change"),
    changes: v.array(v.object({ path: v.string() })),
    status: lenient(v.string()),
  }),
  v.object({
    type: v.literal("mcp_tool_call"),
    server: v.string(),
    tool: v.string(),
    arguments: lenient(v.unknown()),
    result: lenient(v.object({ content: v.array(v.object({ text: lenient(v.string()) })) })),
    error: lenient(Problem),
  }),
  v.object({ type: v.literal("web_search"), query: v.string() }),
  v.object({ type: v.literal("error"), message: v.string() }),
]);

export const TokenUsage = v.pipe(
  v.object({ input_tokens: Tokens, cached_input_tokens: Tokens, output_tokens: Tokens }),
  v.transform((usage) => ({
    input: usage.input_tokens,
    cached: usage.cached_input_tokens,
    output: usage.output_tokens,
    dollars: 0,
  })),
);

export const Event = v.variant("type", [
  v.object({ type: v.literal("thread.started"), thread_id: v.string() }),
  v.object({ type: v.literal("item.started"), item: Item }),
  v.object({ type: v.literal("item.completed"), item: Item }),
  v.object({ type: v.literal("error"), message: v.string() }),
  v.object({ type: v.literal("turn.failed"), error: Problem }),
  v.object({
    type: v.literal("turn.completed"),
    /** The whole conversation's, without its subagents. */
    usage: lenient(TokenUsage),
  }),
]);

export type Event = v.InferOutput<typeof Event>;
export type Item = v.InferOutput<typeof Item>;
