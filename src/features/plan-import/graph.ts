// Checks the ledger's rules for links: no cycle, and few levels of parents. Nothing recurses, so chains may be long.
import { LIMITS } from "../../kernel/limits.ts";
import type { PlanTask } from "./plan.ts";

export type Node = Pick<PlanTask, "parent" | "after">;

/** Returns the positions in a cycle, each of which waits for the next. A parent waits for its children. */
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

/** This is true only at the first level that is too deep, so that one fault is not reported many times. */
export function isTooDeep(nodes: Node[], at: number): boolean {
  let depth = 0;
  for (let above = nodes[at]?.parent ?? null; above !== null; above = nodes[above]?.parent ?? null) {
    if (++depth > LIMITS.parentLevels + 1) return false;
  }
  return depth > LIMITS.parentLevels;
}
