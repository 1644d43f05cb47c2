// What the owner has said that no agent has seen yet. No goal finishes by itself while there is any.
import type { OwnersWord, Turn } from "./records.ts";
import { oneLine, someOf } from "./text.ts";

/** Only the latest notes and answers are tracked, since a turn that sees those sees the earlier ones too. */
const MOST_WORDS = 50;

/** These have one version at a time. */
const DOCUMENTS: Partial<Record<OwnersWord["kind"], string>> = {
  objective: "the new objective",
  spec: "the new spec",
  approach: "your edit of the approach",
};

export function withWord(unseen: OwnersWord[], word: OwnersWord): OwnersWord[] {
  const replaced = ({ kind }: OwnersWord): boolean => kind === word.kind && kind in DOCUMENTS;
  const all = [...unseen.filter((each) => !replaced(each)), { ...word, text: oneLine(word.text, 80) }];
  return all.filter(({ kind }, at) => kind in DOCUMENTS || at >= all.length - MOST_WORDS);
}

/** A turn that was interrupted, or whose host crashed, may have ended before its agent read anything. */
export function unseenAfter(unseen: OwnersWord[], { charged, outcome, reason, briefed }: Turn): OwnersWord[] {
  const hasRead = charged && outcome !== "interrupted" && reason !== "host_error";
  return hasRead ? unseen.filter(({ seq }) => seq > briefed) : unseen;
}

/** Such as: your note "Keep the API", your answer to g3 "No". */
export function describeWords(words: Pick<OwnersWord, "kind" | "gate_id" | "text">[]): string {
  const named = words.map(
    ({ kind, gate_id, text }) => DOCUMENTS[kind] ?? `your ${kind}${gate_id ? ` to ${gate_id}` : ""} "${text}"`,
  );
  return someOf(named, 3);
}
