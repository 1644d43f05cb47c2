// Tells an agent's edits from the files that git only takes for changed.
import { closeSync, lstatSync, mkdtempSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import type { FileVersion } from "../kernel/records.ts";
import { removeFolder } from "../process/files.ts";
import { entries } from "./git.ts";
import type { WorkTree } from "./work-tree.ts";

const CHUNK_BYTES = 2 ** 20;

function haveSameBytes(one: string, other: string): boolean {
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

/**
 * The indexed versions of the files that git calls modified, although each is just as it was checked out, or as it is
 * stored. That happens when converting a file is no round trip: it was committed with CRLF before it was marked as
 * text, or its filter encrypts differently each time. `scratch` is a folder for copies.
 */
export async function untouchedIn(files: WorkTree, scratch: string): Promise<FileVersion[]> {
  const modified = (await files.indexed("--modified")).filter(({ path, mode }) => {
    const stat = ifPossible(() => lstatSync(join(files.path, path)));
    return stat?.isFile() && mode === (stat.mode & 0o100 ? "100755" : "100644");
  });
  if (modified.length === 0) return [];
  const copies = mkdtempSync(join(scratch, "unchanged-"));
  try {
    const input = modified.map(({ path }) => `${path}\0`).join("");
    const quoted = modified.map(({ path }) => `"${path.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"\n`).join("");
    await files.in(copies).git(["checkout-index", "-z", "--stdin"], { input });
    const raw = await entries(files.git(["hash-object", "--no-filters", "--stdin-paths"], { input: quoted }), "\n");
    return modified.filter(
      ({ path, oid }, at) => raw[at] === oid || haveSameBytes(join(files.path, path), join(copies, path)),
    );
  } finally {
    removeFolder(copies);
  }
}
