import { lstatSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch/posix.js";
import { ifPossible } from "../../kernel/if-possible.ts";

/** These are large, and are searched only by a glob that names them. */
const SKIPPED = [".git", "node_modules"];

/** The paths under `root` that match, in order. A link can be a match, but is never followed. */
export function findFiles(root: string, globs: string[], alsoSkipped: string[] = []): string[] {
  const found = new Set<string>();
  const skipped = [...SKIPPED, ...alsoSkipped];
  for (const glob of globs.map((each) => posix.normalize(each))) {
    const matches = picomatch(glob, { dot: true });
    const base = `${picomatch.scan(glob).base}/`;
    const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
    const search = (folder: string, level: number): void => {
      for (const entry of ifPossible(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
        const path = folder + entry.name;
        const leadsToBase = base.startsWith(`${path}/`);
        const isUnderBase = base === "/" || path.startsWith(base);
        if (!entry.isDirectory()) {
          if (matches(path)) found.add(path);
        } else if (level < depth && (leadsToBase || (isUnderBase && !skipped.includes(entry.name))))
          search(`${path}/`, level + 1);
      }
    };
    search("", 1);
  }
  return [...found].sort();
}

export function isFile(path: string): boolean {
  return ifPossible(() => lstatSync(path, { throwIfNoEntry: false })?.isFile()) ?? false;
}
