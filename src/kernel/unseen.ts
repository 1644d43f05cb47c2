// What the owner has said that no agent has seen yet. No goal finishes by itself while there is any.
import type { OwnersWord, Turn } from "./records.ts";
import { oneLine, someOf } from "./text.ts";

/** A brief has this many of the owner's latest notes, and as many decisions. */
export const MOST_WORDS = 50;

export function withWord(unseen: OwnersWord[], word: OwnersWord): OwnersWord[] {
  const replaced = ({ kind }: OwnersWord): boolean => kind === "objective" && word.kind === "objective";
  const all = [...unseen.filter((each) => !replaced(each)), { ...word, text: oneLine(word.text, 80) }];
  return all.filter(({ kind }, at) => kind === "objective" || at >= all.length - MOST_WORDS);
}

/** A turn that was interrupted, or whose host crashed, may have ended before its agent read anything. */
export function unseenAfter(unseen: OwnersWord[], { charged, outcome, reason, briefed }: Turn): OwnersWord[] {
  const hasRead = charged && outcome !== "interrupted" && reason !== "host_error";
  return hasRead ? unseen.filter(({ seq }) => seq > briefed) : unseen;
}

/** Such as: your note "Keep the API", your answer to g3 "No". */
export function describeWords(words: Pick<OwnersWord, "kind" | "gate_id" | "text">[]): string {
  const named = words.map(({ kind, gate_id, text }) =>
    kind === "objective" ? "the new objective" : `your ${kind}${gate_id ? ` to ${gate_id}` : ""} "${text}"`,
  );
  return someOf(named, 3);
}
