// The simulator's own record of what the owner has said. It is taken from their commands, and never from LoopX's tables.
import type { World } from "./world.ts";

export interface Word {
  kind: "note" | "decision" | "objective" | "spec" | "approach" | "todo" | "criterion";
  /** Null for a note to all goals. */
  goal_id: string | null;
  text: string;
  /** The id of its gate, todo or criterion. */
  about?: string | undefined;
  /** Set if the goal may finish over it, as over the reason for an approval. */
  isAside?: boolean;
  /** Set if it adds to the document of its kind, and replaces none of it. */
  isAddition?: boolean;
  /** Set once an agent has been given it, or the owner has accepted the goal as it is. */
  isHeard?: boolean;
}

/** A text that occurs nowhere else. Many are longer than anything that LoopX shortens, and have a second line. */
export function newText(world: World, opening: string, repeats = world.random.pick([0, 15])): string {
  const name = world.newFeature();
  if (repeats === 0) return `${opening} ${name}.`;
  return `${opening} ${name},${" and then some more,".repeat(repeats)}\nto the very end of ${name}.`;
}

/** Returns what records the words, for the instant at which their command commits. */
export function saying(world: World, ...words: Word[]): { onCommit(): void } {
  return {
    onCommit() {
      for (const word of words) record(world, word);
    },
  };
}

function record(world: World, word: Word): void {
  const { rows, seen } = world;
  const { kind, goal_id, text, isAddition } = word;
  const table = kind === "todo" ? rows.todos : kind === "criterion" ? rows.criteria : [];
  const about = word.about ?? table.find((row) => row.text === text)?.id;
  const replaces = (old: Word): boolean => old.kind === kind && old.goal_id === goal_id && old.about === about;
  if (kind !== "note" && !isAddition) seen.words = seen.words.filter((old) => !replaces(old));
  seen.words = [...seen.words, { ...word, about }];
  world.count("owner's word", goal_id === null ? "note to all goals" : kind);
}

export function takeBackNote({ seen }: World, text: string): void {
  seen.words = seen.words.filter((word) => word.text !== text);
}
