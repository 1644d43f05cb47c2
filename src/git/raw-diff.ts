import type { ChangedFile } from "../kernel/change.ts";

const STATUSES: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted" };

/** Parses the output of `git diff-tree -r -z --no-renames`. */
export function filesIn(raw: string): ChangedFile[] {
  return [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, oldMode = "", mode = "", oldOid = "", oid = "", status = "", path = ""]) => ({
      ...{ path, mode, oid, status: STATUSES[status] ?? "modified" },
      before: { path, mode: oldMode, oid: oldOid },
    }),
  );
}
