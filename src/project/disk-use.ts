import { lstatSync } from "node:fs";
import { dirname } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { pathsIn } from "../process/files.ts";
import { stateFolder } from "./home.ts";
import type { Project } from "./project.ts";

const BLOCK_BYTES = 512;

/** Links are not followed, and what vanishes meanwhile counts as nothing. */
function bytesIn(path: string): number {
  const stat = ifPossible(() => lstatSync(path));
  const inside = (stat?.isDirectory() && ifPossible(() => pathsIn(path))) || [];
  return inside.reduce((sum, each) => sum + bytesIn(each), (stat?.blocks ?? 0) * BLOCK_BYTES);
}

/** The bytes that a project takes on this machine's disks. `other` is mostly logs, and state that a restore replaced. */
export function diskUse({
  root,
  home,
}: Project): Record<"state" | "workspaces" | "artifacts" | "backups" | "other", number> {
  const use = { state: 0, workspaces: 0, artifacts: 0, backups: 0, other: 0 };
  for (const folder of [dirname(stateFolder(root)), home]) {
    for (const path of pathsIn(folder)) {
      const name = path.slice(folder.length + 1);
      use[Object.hasOwn(use, name) ? (name as keyof typeof use) : "other"] += bytesIn(path);
    }
  }
  return use;
}
