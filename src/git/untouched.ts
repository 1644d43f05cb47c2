// Tells an agent's edits from the files that git only takes for changed.
import { closeSync, lstatSync, mkdtempSync, openSync, readSync } from "node:fs";
import { dirname, join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import type { FileVersion } from "../kernel/records.ts";
import { removeFolder } from "../process/files.ts";
import { isAttributesFile } from "./conversions.ts";
import type { WorkTree } from "./work-tree.ts";

const CHUNK_BYTES = 2 ** 20;
/** Naming a few paths spares git a look at every file. */
const MOST_PATHSPECS = 50;

export function haveSameBytes(one: string, other: string): boolean {
  if (lstatSync(one).size !== lstatSync(other).size) return false;
  const [first, second] = [openSync(one, "r"), openSync(other, "r")];
  const [mine, theirs] = [Buffer.allocUnsafe(CHUNK_BYTES), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let size = readSync(first, mine); size > 0; size = readSync(first, mine)) {
      if (!mine.subarray(0, size).equals(theirs.subarray(0, readSync(second, theirs)))) return false;
    }
    return true;
  } finally {
    closeSync(first);
    closeSync(second);
  }
}

/** Lends `work` a folder in which these indexed files have just been checked out. */
export async function withCopiesOf<T>(files: WorkTree, paths: string[], work: (folder: string) => T): Promise<T> {
  const folder = mkdtempSync(join(dirname(files.index), "unchanged-"));
  try {
    await files.in(folder).git(["checkout-index", "-z", "--stdin"], { input: `${paths.join("\0")}\0` });
    return work(folder);
  } finally {
    removeFolder(folder);
  }
}

/** Most projects convert nothing, and their turns need not pay for three more runs of git. */
function mayBeConverted(files: WorkTree, paths: string[]): boolean {
  const { settings, personalAttributes, localAttributes } = files.conversions;
  const everywhere = personalAttributes || localAttributes || settings.some(([key]) => key === "core.autocrlf");
  const hasRules = (folder: string): boolean =>
    files.has(join(folder, ".gitattributes")) || (folder !== "." && hasRules(dirname(folder)));
  return paths.some((path) => everywhere || isAttributesFile(path) || hasRules(dirname(path)));
}

/**
 * The indexed versions of the files that git calls modified, although each is just as it was checked out, or as it is
 * stored. That happens when converting a file is no round trip: it was committed with CRLF before it was marked as
 * text, or its filter encrypts differently each time.
 */
export async function untouchedIn(files: WorkTree, changed: string[]): Promise<FileVersion[]> {
  if (!mayBeConverted(files, changed)) return [];
  const pathspecs = changed.length <= MOST_PATHSPECS ? changed.map((path) => `:(literal)${path}`) : [];
  const modified = (await files.indexed("--modified", "--", ...pathspecs)).filter(({ path, mode }) => {
    const stat = ifPossible(() => lstatSync(join(files.path, path)));
    return stat?.isFile() && mode === (stat.mode & 0o100 ? "100755" : "100644");
  });
  if (modified.length === 0) return [];
  const paths = modified.map(({ path }) => path);
  const raw = await files.idsOnDisk(paths);
  return withCopiesOf(files, paths, (copies) =>
    modified.filter(
      ({ path, oid }, at) => raw[at] === oid || haveSameBytes(join(files.path, path), join(copies, path)),
    ),
  );
}
