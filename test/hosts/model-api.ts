// What the scripted model needs from a provider's wire format.

/** What the model answers: words, a tool call, or both. Words alone end the agent's turn. */
export interface Answer {
  say?: string;
  /** A command for the agent's shell tool. */
  run?: string;
  /** Any other tool, by the agent's name for it. */
  call?: { tool: string; input: object; namespace?: string };
}

export type Refusal =
  | { refuse: "bad_key" | "no_credit" | "server_error" | "unknown_model" }
  /** With `forGood`, so is every later request, even one to compact the conversation. */
  | { refuse: "context_full"; forGood?: boolean }
  | { refuse: "too_many_requests"; retryAfterSeconds?: number }
  /** `resetsAt` is in epoch milliseconds. */
  | { refuse: "usage_limit"; resetsAt: number };

export interface Conversation {
  model: string;
  /** All text sent in the user's name: the brief, and whatever the agent puts around it. */
  prompt: string;
  /** One for each tool call so far, so it is empty when a turn begins. */
  toolOutputs: string[];
}

export interface HttpError {
  status: number;
  headers?: Record<string, string>;
  error: object;
}

export interface ModelApi {
  path: RegExp;
  /** What ends the stream, after the events. */
  lastData?: string;
  read(body: string, path: string): Conversation & { offersTools: boolean };
  answer(answer: Answer, id: string, model: string): { type?: string; [field: string]: unknown }[];
  refusal(refusal: Refusal): HttpError;
}

/** What every answer is said to have used. `input` includes the two cache counts, and `output` the reasoning. */
export const TOKENS_PER_ANSWER = { input: 150, cacheRead: 40, cacheWrite: 10, output: 20, reasoning: 5 };

export type Content = string | { text?: string }[];

export function textOf(content?: Content | null): string {
  return typeof content === "string" ? content : (content ?? []).flatMap((part) => part.text ?? []).join("\n");
}
