// Follows the running commands as they start more processes. One list of processes serves all of them.
import { platform } from "./platform/index.ts";
import type { ProcessTree } from "./platform/platform.ts";
import { membersOf } from "./process-tree.ts";

interface Search {
  tree: ProcessTree;
  /** Whether every member must be found each time. Otherwise one that has lost its parent may be found only at the end. */
  needsAll: boolean;
  onFound(members: number[]): void;
}

const searches = new Set<Search>();
let timer: NodeJS.Timeout | undefined;

function searchAll(): void {
  const all = [...searches];
  const since = Math.min(...all.map(({ tree }) => tree.since));
  const listed = platform.processes.list(since, all.some(({ needsAll }) => needsAll) ? "full" : "quick");
  for (const { tree, onFound } of all) onFound(membersOf(tree, listed));
}

/** Repeats the search until the returned function is called. */
export function keepSearching(search: Search): () => void {
  if (searches.size === 0) timer = setInterval(searchAll, platform.processes.searchEveryMs);
  searches.add(search);
  return () => {
    searches.delete(search);
    if (searches.size === 0) clearInterval(timer);
  };
}
