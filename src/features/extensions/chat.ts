// Parses the commands that an owner can send in a chat.

export type ChatCommand =
  | { type: "status" | "help" }
  | { type: "decide"; gateId: string; decision: "approved" | "rejected" | "answered"; words: string | null };

const DECISIONS = { approve: "approved", reject: "rejected", answer: "answered" } as const;

/** Returns null for a message that is not meant for LoopX. `gateId` is the gate that the message replies to. */
export function parseChatCommand(message: string, gateId: string | undefined): ChatCommand | null {
  const text = message.trim();
  if (/^\/loopx\s+status$/i.test(text)) return { type: "status" };
  const [, verb, id, rest] = /^\/loopx\s+(approve|reject|answer)\s+(g\d+)(?:\s+(.+))?$/is.exec(text) ?? [];
  if (verb && id) {
    const decision = DECISIONS[verb.toLowerCase() as keyof typeof DECISIONS];
    if (rest || decision !== "answered")
      return { type: "decide", gateId: id.toLowerCase(), decision, words: rest ?? null };
  }
  if (/^\/loopx(\s|$)/i.test(text)) return { type: "help" };
  if (!gateId || !text) return null;
  // Only the bare word decides: "approve, unless it drops the index" is an answer.
  const [, word] = /^(approve|reject)(?:e?d)?[.!。！]*$/i.exec(text) ?? [];
  const decision = word ? DECISIONS[word.toLowerCase() as keyof typeof DECISIONS] : "answered";
  return { type: "decide", gateId, decision, words: word ? null : text };
}
