// What the ledger asks of links: no cycle, and few levels of parents. Nothing here recurses, so chains may be long.
import { LIMITS } from "../../kernel/limits.ts";
import type { Entry } from "./plan.ts";

export type Node = Pick<Entry, "parent" | "after">;

/** Positions, each of which waits for the next, and the last for the first. A parent waits for its children. */
export function findCycle(nodes: Node[]): number[] | null {
  const pending = nodes.map(({ after }) => [...after]);
  for (const [at, { parent }] of nodes.entries()) if (parent !== null) pending[parent]?.push(at);
  const onPath = new Uint8Array(nodes.length);
  for (const start of nodes.keys()) {
    const path = [start];
    for (let at = path.at(-1); at !== undefined; at = path.at(-1)) {
      const next = pending[at]?.pop();
      onPath[at] = next === undefined ? 0 : 1;
      if (next === undefined) path.pop();
      else if (onPath[next]) return path.slice(path.indexOf(next));
      else path.push(next);
    }
  }
  return null;
}

/** Only the first level that is too deep: what is under it has the same cure. */
export function isTooDeep(nodes: Node[], at: number): boolean {
  let depth = 0;
  for (let above = nodes[at]?.parent ?? null; above !== null; above = nodes[above]?.parent ?? null) {
    if (++depth > LIMITS.parentLevels + 1) return false;
  }
  return depth > LIMITS.parentLevels;
}
