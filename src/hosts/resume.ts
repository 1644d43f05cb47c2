// What the hosts that can resume a conversation have in common.
import type { Conversation, Usage } from "../kernel/records.ts";
import type { HostRequest, HostResult } from "./host.ts";
import type { Totals } from "./totals.ts";

/**
 * Resumes the request's conversation, or starts a new one if that fails before the model has answered. The agents word
 * such failures in many ways: the session is gone or damaged, is another account's, or no longer fits the context.
 */
export async function resumeOrStart(
  request: HostRequest,
  run: (request: HostRequest) => Promise<HostResult>,
): Promise<HostResult> {
  if (!request.conversation) return run(request);
  let answered = false;
  const emit: HostRequest["emit"] = (event) => {
    answered ||= event.type === "usage" || (event.type === "action" && !event.text.startsWith("Retrying: "));
    request.emit(event);
  };
  const result = await run({ ...request, emit });
  if (result.ending !== "failed" || answered || request.signal.aborted) return result;
  request.emit({ type: "output", text: "The conversation could not be resumed, so a new one starts.\n" });
  return run({ ...request, conversation: null });
}

/** What the conversation with this id had used before the turn, as far as LoopX knows. */
export function usedBefore(conversation: Conversation | null, id: string | undefined): Totals {
  const usage: Partial<Usage> = conversation && conversation.id === id ? conversation.usage : {};
  const [input, cached, output] = [usage.input_tokens ?? 0, usage.cached_tokens ?? 0, usage.output_tokens ?? 0];
  return { input, cached, output, dollars: (usage.cost_micros ?? 0) / 1e6 };
}
