// Tells an agent's edits from the files that git only takes for changed.
import { closeSync, lstatSync, mkdtempSync, openSync, readSync } from "node:fs";
import { dirname, join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import type { FileVersion } from "../kernel/records.ts";
import { removeFolder } from "../process/files.ts";
import type { WorkTree } from "./work-tree.ts";

const CHUNK_BYTES = 2 ** 20;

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

/**
 * The indexed versions of the files that git calls modified, although each is just as it was checked out, or as it is
 * stored. That happens when converting a file is no round trip: it was committed with CRLF before it was marked as
 * text, or its filter encrypts differently each time.
 */
export async function untouchedIn(files: WorkTree): Promise<FileVersion[]> {
  const modified = (await files.indexed("--modified")).filter(({ path, mode }) => {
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
