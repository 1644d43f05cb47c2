// Files that stand in a workspace only while an agent runs. They are taken back before any snapshot, so none can land.

import { createHash } from "node:crypto";
import { chmodSync, lstatSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as v from "valibot";
import { isIn } from "../kernel/paths.ts";
import { contentOf, type FileContent, replaceFile, replacePrivateFile } from "../process/files.ts";

export interface Offer {
  path: string;
  /** Null hides the workspace's own file. */
  file: FileContent | null;
  /** The file holds what its owner has not committed. No edit can be told apart from that, so none may land. */
  isPrivate: boolean;
}

const Loan = v.object({
  path: v.string(),
  /** The digest of what was lent, or null if the workspace's own file was only hidden. */
  lent: v.nullable(v.string()),
  own: v.nullable(v.object({ base64: v.string(), mode: v.pipe(v.number(), v.integer(), v.minValue(0)) })),
  isPrivate: v.optional(v.boolean(), true),
});
type Loan = v.InferOutput<typeof Loan>;
const Loans = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Loan)), []);
const RECORD = "loans.json";

const Edit = v.object({ path: v.string(), base64: v.string() });
const Edits = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Edit)), []);
const EDITS = "edited-loans.json";

/** A loan could not be made, because the path is a folder or leads out of the workspace. */
export class BlockedPath extends Error {}

const SCHEMA_MEMBER = /"\$schema"\s*:\s*"[^"]*",?/;
const STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g;

/** An agent's program may lay out its JSON settings anew, or name their schema. Neither counts as an edit. */
function digestOf(path: string, file: FileContent | null): string | null {
  if (!file) return null;
  const text = file.bytes.toString("latin1");
  const content = /\.jsonc?$/.test(path) ? text.replace(SCHEMA_MEMBER, "").replace(STRING_OR_SPACE, "$1") : text;
  return createHash("sha256").update(content).digest("hex");
}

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

/** Puts each file in the workspace, and returns the function that takes them back. */
export function lend(root: string, exchange: string, offers: Offer[]): () => void {
  const changes = offers.map(({ path, file, isPrivate }) => {
    const place = placeOf(root, path);
    if (!place) throw new BlockedPath(path);
    const found = contentOf(place);
    const own = found && { base64: found.bytes.toString("base64"), mode: found.mode };
    return { place, file, loan: { path, lent: digestOf(path, file), own, isPrivate } };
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
  return undo;
}

/** Takes back what a runner that died had lent. An agent can forge the record, so paths stay in the workspace. */
export function takeBackLoans(root: string, exchange: string): void {
  takeBack(root, exchange, v.parse(Loans, contentOf(join(exchange, RECORD))?.bytes.toString()));
}

function takeBack(root: string, exchange: string, loans: Loan[]): void {
  if (loans.length === 0) return;
  const edits: v.InferOutput<typeof Edits> = [];
  for (const { path, lent, own, isPrivate } of loans) {
    const place = placeOf(root, path);
    if (!place) continue;
    const found = contentOf(place);
    const restored = own && { bytes: Buffer.from(own.base64, "base64"), mode: own.mode & 0o777 };
    const isEdited = ![lent, digestOf(path, restored)].includes(digestOf(path, found));
    if (isEdited && !isPrivate) continue;
    if (isEdited && found) edits.push({ path, base64: found.bytes.toString("base64") });
    put(place, restored);
    removeEmptyFolders(dirname(place), realpathSync(root));
  }
  if (edits.length > 0) putRecord(root, exchange, EDITS, { bytes: Buffer.from(JSON.stringify(edits)), mode: 0o600 });
  putRecord(root, exchange, RECORD, null);
}

/** Hands over, once, the private files that were edited when they were taken back. This record can be forged too. */
export function takeEditedLoans(root: string, exchange: string): { path: string; bytes: Buffer }[] {
  const edits = v.parse(Edits, contentOf(join(exchange, EDITS))?.bytes.toString());
  if (edits.length > 0) putRecord(root, exchange, EDITS, null);
  return edits
    .filter(({ path }) => !path.split("/").includes("..") && placeOf(root, path))
    .map(({ path, base64 }) => ({ path, bytes: Buffer.from(base64, "base64") }));
}

function putRecord(root: string, exchange: string, name: string, file: FileContent | null): void {
  const place = placeOf(root, relative(root, join(exchange, name)));
  if (place) put(place, file);
}

function removeEmptyFolders(from: string, root: string): void {
  try {
    for (let folder = from; folder !== root; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // This folder holds other files.
  }
}
