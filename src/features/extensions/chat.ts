// What an owner means by a message in a chat.

export type Order =
  | { type: "status" | "help" }
  | { type: "decide"; gateId: string; decision: "approved" | "rejected" | "answered"; words: string | null };

const DECISIONS = { approve: "approved", reject: "rejected", answer: "answered" } as const;

/** Null for talk that is not meant for LoopX. `gateId` is the gate whose message it replies to. */
export function orderIn(message: string, gateId: string | undefined): Order | null {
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
