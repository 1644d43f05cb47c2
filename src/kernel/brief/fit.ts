// Chooses the items of a brief that fit its size. An item is shown whole, or not at all.
import { bytesOf } from "../text.ts";

export interface ItemList {
  /** In the order in which they are shown. */
  items: string[];
  /** Their positions, the most needed first. */
  ranking: number[];
  /** Set if an item makes no sense without those ranked before it, as the paragraphs of a text. */
  isSequence?: boolean;
}

/** Every list but the first gets this much before any of them gets more, so that a long one starves no other. */
const FIRST_SHARE_BYTES = 1500;

export function rankedBy<Item>(items: Item[], need: (item: Item, at: number) => number): number[] {
  const needs = items.map(need);
  return [...items.keys()].sort((a, b) => (needs[b] ?? 0) - (needs[a] ?? 0) || b - a);
}

/** `lists` are in the order of their right to the space. Returns the chosen positions of each. */
export function fit(lists: ItemList[], budgetBytes: number): Set<number>[] {
  const chosen = lists.map(() => new Set<number>());
  let left = budgetBytes;
  const fill = (number: number, mostBytes: number): void => {
    const [list, taken] = [lists[number], chosen[number]];
    if (!list || !taken) return;
    const floor = Math.max(0, left - mostBytes);
    for (const at of list.ranking) {
      if (taken.has(at)) continue;
      const bytes = bytesOf(list.items[at] ?? "") + 2;
      if (left - bytes >= floor) {
        left -= bytes;
        taken.add(at);
      } else if (list.isSequence) return;
    }
  };
  for (const number of lists.keys()) fill(number, number === 0 ? Infinity : FIRST_SHARE_BYTES);
  for (const number of lists.keys()) fill(number, Infinity);
  return chosen;
}
