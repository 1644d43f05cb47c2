// What a turn keeps of its host's reports: the usage, the conversation, and the tools that were denied.
import { LIMITS } from "./limits.ts";
import { pick } from "./pick.ts";
import { estimateCost } from "./price.ts";
import type { Conversation, Price, Turn, Usage } from "./records.ts";

const FIELDS = [
  ...(["input_tokens", "cached_tokens", "output_tokens", "cost_micros", "cost_estimated"] as const),
  ...(["conversation", "resumed", "denied"] as const),
];

export type HostRecord = Pick<Turn, (typeof FIELDS)[number]>;

export const hostRecordOf = (turn: Turn): HostRecord => pick(turn, ...FIELDS);

/** An unknown field keeps its last value. The host's own cost, once it is known, replaces the estimate. */
export function withUsage(record: HostRecord, reported: Usage, price: Price | null): HostRecord {
  const tokens = {
    input_tokens: reported.input_tokens ?? record.input_tokens,
    cached_tokens: reported.cached_tokens ?? record.cached_tokens,
    output_tokens: reported.output_tokens ?? record.output_tokens,
  };
  const next = { ...record, ...tokens };
  if (next.cached_tokens !== null) next.cached_tokens = Math.min(next.cached_tokens, next.input_tokens ?? 0);
  if (reported.cost_micros !== null) return { ...next, cost_micros: reported.cost_micros, cost_estimated: false };
  const estimate = price && (record.cost_micros === null || record.cost_estimated) ? estimateCost(next, price) : null;
  return estimate === null ? next : { ...next, cost_micros: estimate, cost_estimated: true };
}

/** A new id shows that the conversation to resume was gone. */
export function withConversation(record: HostRecord, conversation: Conversation): HostRecord {
  return { ...record, conversation, resumed: record.resumed && conversation.id === record.conversation?.id };
}

export function withDenial(record: HostRecord, call: string): HostRecord {
  return { ...record, denied: [...new Set([...record.denied, call])].slice(0, LIMITS.denialsPerTurn) };
}
