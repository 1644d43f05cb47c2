// Files that stand in a workspace only while an agent runs. They are taken back before any snapshot, so none can land.

import { createHash } from "node:crypto";
import { chmodSync, lstatSync, readFileSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as v from "valibot";
import { isIn } from "../kernel/paths.ts";
import { replaceFile, replacePrivateFile } from "../process/files.ts";

export interface FileContent {
  bytes: Buffer;
  mode: number;
}

const Loan = v.object({
  path: v.string(),
  /** The digest of what was lent, or null if the workspace's own file was only hidden. */
  lent: v.nullable(v.string()),
  own: v.nullable(v.object({ base64: v.string(), mode: v.pipe(v.number(), v.integer(), v.minValue(0)) })),
});
type Loan = v.InferOutput<typeof Loan>;
const Loans = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Loan)), []);
const RECORD = "loans.json";

/** A loan could not be made, because the path is a folder or leads out of the workspace. */
export class BlockedPath extends Error {}

/** Follows links. Null if there is no regular file to read. */
export function contentOf(path: string): FileContent | null {
  try {
    const stat = lstatSync(realpathSync(path));
    return stat.isFile() ? { bytes: readFileSync(path), mode: stat.mode & 0o777 } : null;
  } catch {
    return null;
  }
}

const digestOf = (file: FileContent | null): string | null =>
  file && createHash("sha256").update(file.bytes).digest("hex");

/** Where a file at `path` really lies. Null if that is outside the workspace, or if a file cannot be there. */
function placeOf(root: string, path: string): string | null {
  try {
    const full = join(root, path);
    let existing = full;
    while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
    const place = join(realpathSync(existing), relative(existing, full));
    const isFree = lstatSync(place, { throwIfNoEntry: false })?.isFile() ?? true;
    return isFree && isIn(realpathSync(root), place) ? place : null;
  } catch {
    // A link leads nowhere, or a file stands where a folder belongs.
    return null;
  }
}

function put(place: string, file: FileContent | null): void {
  if (file) {
    replaceFile(place, file.bytes, undefined, file.mode);
    chmodSync(place, file.mode);
  } else rmSync(place, { force: true });
}

export interface Lending {
  /** The paths at which the workspace had a different file of its own. */
  replaced: string[];
  takeBack(): void;
}

/** Puts each file in the workspace, or hides the workspace's own where it is null. */
export function lend(root: string, exchange: string, files: Map<string, FileContent | null>): Lending {
  const changes = [...files].flatMap(([path, file]) => {
    const [own, lent] = [contentOf(join(root, path)), digestOf(file)];
    if (digestOf(own) === lent) return [];
    const place = placeOf(root, path);
    if (!place) throw new BlockedPath(path);
    const loan: Loan = { path, lent, own: own && { base64: own.bytes.toString("base64"), mode: own.mode } };
    return [{ place, file, loan }];
  });
  const loans = changes.map(({ loan }) => loan);
  // The record comes first, so that it is there for `takeBackLoans` whenever this process dies.
  if (loans.length > 0) replacePrivateFile(join(exchange, RECORD), JSON.stringify(loans));
  const undo = (): void => takeBack(root, exchange, loans);
  try {
    for (const { place, file } of changes) put(place, file);
  } catch (error) {
    undo();
    throw error;
  }
  return { replaced: loans.flatMap(({ path, own }) => (own ? path : [])), takeBack: undo };
}

/** Takes back what a runner that died had lent. An agent can forge the record, so paths stay in the workspace. */
export function takeBackLoans(root: string, exchange: string): void {
  takeBack(root, exchange, v.parse(Loans, contentOf(join(exchange, RECORD))?.bytes.toString()));
}

function takeBack(root: string, exchange: string, loans: Loan[]): void {
  for (const { path, lent, own } of loans) {
    const place = placeOf(root, path);
    // Where the workspace had a file of its own, a change to it is the agent's work.
    if (!place || (own && digestOf(contentOf(place)) !== lent)) continue;
    put(place, own && { bytes: Buffer.from(own.base64, "base64"), mode: own.mode & 0o777 });
    removeEmptyFolders(dirname(place), realpathSync(root));
  }
  const record = loans.length > 0 && placeOf(root, relative(root, join(exchange, RECORD)));
  if (record) put(record, null);
}

function removeEmptyFolders(from: string, root: string): void {
  try {
    for (let folder = from; folder !== root; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // This folder holds other files.
  }
}
