import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Evidence } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { Table } from "./table.ts";

export const evidence = new Table<Evidence>("evidence", { booleans: ["passed", "meant_to_fail"] });

export function addressOf(content: Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Content as it is stored. Packing a large one is slow, and can be done before the transaction. */
export interface Packed {
  hash: string;
  size: number;
  data: Uint8Array;
}

export function pack(content: string | Uint8Array): Packed {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  // With room for all of the output in one chunk, zlib need not copy it.
  const data = gzipSync(bytes, { chunkSize: Math.ceil(bytes.length * 1.01) + 64 });
  return { hash: addressOf(bytes), size: bytes.length, data };
}

/** Returns the content's address. */
export async function putBlob(sql: Sql, { hash, data }: Packed): Promise<string> {
  await sql.query("INSERT INTO blobs (id, data) VALUES (?, ?) ON CONFLICT (id) DO NOTHING", hash, data);
  return hash;
}

export async function readBlob(sql: Sql, hash: string): Promise<Buffer> {
  const [blob] = await sql.query<{ data: Uint8Array }>("SELECT data FROM blobs WHERE id = ?", hash);
  if (!blob) throw new Error(`Evidence names a blob that is not stored: ${hash}`);
  return gunzipSync(blob.data);
}

export function evidenceOfTurn(sql: Sql, turnId: string): Promise<Evidence[]> {
  return evidence.all(sql, "WHERE turn_id = ? ORDER BY number", turnId);
}

/** Oldest first. Briefs and logs prove nothing, so they are left out. */
export async function latestProofs(sql: Sql, goalId: string, limit: number): Promise<Evidence[]> {
  const clauses = "WHERE goal_id = ? AND kind NOT IN ('brief', 'log') ORDER BY number DESC LIMIT ?";
  return (await evidence.all(sql, clauses, goalId, limit)).reverse();
}

export function knownCheck(sql: Sql, goalId: string, commit: string, command: string): Promise<Evidence | null> {
  const clauses = `WHERE goal_id = ? AND "commit" = ? AND kind = 'check' AND name = ? AND stale IS NULL ORDER BY number DESC`;
  return evidence.first(sql, clauses, goalId, commit, command);
}

const FRESH_CHECKS = "goal_id = ? AND kind = 'check' AND stale IS NULL";

/** Marks the results of one check command or, with null, of all as stale. Returns how many there were. */
export async function markStale(sql: Sql, goalId: string, command: string | null, why: string): Promise<number> {
  const [only, ...names] = command === null ? [""] : ["AND name = ?", command];
  const text = `UPDATE evidence SET stale = ? WHERE ${FRESH_CHECKS} ${only} RETURNING id`;
  return (await sql.query(text, why, goalId, ...names)).length;
}
