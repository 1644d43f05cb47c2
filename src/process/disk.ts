import { accessSync, constants, statfsSync } from "node:fs";
import { Refusal } from "../kernel/refusal.ts";
import { nearestExisting } from "./files.ts";

/** A failed write frees what it took, so a full disk seldom reports exactly zero free bytes. */
const NEARLY_NONE_BYTES = 2 ** 20;

/** Says why a folder, or its nearest existing parent, cannot be written to. Null if it can. */
export function diskFault(path: string): Refusal | null {
  const folder = nearestExisting(path);
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return new Refusal("storage_failed", `The folder ${folder} is read-only.`, "Make it writable, then try again.");
  }
  const { bavail, bsize, blocks, ffree, files } = statfsSync(folder);
  // Some file systems report no block count or inode count.
  const isFull = (blocks > 0 && bavail * bsize < NEARLY_NONE_BYTES) || (files > 0 && ffree === 0);
  const hint = "Free some space, then try again. Nothing was half written.";
  return isFull ? new Refusal("storage_failed", `The disk that holds ${folder} is full.`, hint) : null;
}

/** Node, git and SQLite often name neither the cause nor the place of a failed write, so this looks for both. */
export function blameDisk(error: unknown, folders: string[]): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (!syscall && code !== "storage_failed") return error;
  return folders.map(diskFault).find(Boolean) ?? error;
}
