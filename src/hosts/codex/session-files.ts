// Codex prints its usage only when a turn completes, but it records each request in a session file at once.
// A subagent has a file of its own, whose records name the same session.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ifPossible } from "../../kernel/if-possible.ts";
import { pathsIn } from "../../process/files.ts";
import { splitLines } from "../lines.ts";
import { fromJson } from "../schemas.ts";
import { NOTHING, plus, type Totals } from "../totals.ts";
import { TokenUsage } from "./events.ts";

const UsageRecord = v.object({
  type: v.literal("token_usage_record"),
  timestamp: v.string(),
  payload: v.object({ session_id: v.string(), response_id: v.string(), usage: TokenUsage }),
});

const CHUNK_BYTES = 1 << 20;

export class SessionFiles {
  readonly #folder: string;
  readonly #id: string;
  readonly #since: number;
  /** Each file's function that reads what has been added to it. */
  readonly #readers = new Map<string, () => void>();
  /** By response, because a forked subagent's file may repeat its parent's records. */
  readonly #requests = new Map<string, Totals>();
  #isFound = false;

  /** Counts the requests that the session makes from the time `since` on. */
  constructor(codexHome: string, id: string, since: number) {
    this.#folder = join(codexHome, "sessions");
    this.#id = id;
    this.#since = since;
  }

  /** Null until a request is on record. */
  read(): Totals | null {
    for (const file of this.#newFiles())
      this.#readers.set(
        file,
        follow(file, (line) => this.#onLine(line)),
      );
    for (const read of this.#readers.values()) read();
    return this.#requests.size > 0 ? [...this.#requests.values()].reduce(plus, NOTHING) : null;
  }

  /** A file lies in the folder of the day on which its thread began. Only the session's own may be old. */
  #newFiles(): string[] {
    const found: string[] = [];
    let days = 0;
    for (const day of newestFirst(this.#folder, 3)) {
      const isRecent = ++days <= 2;
      if (!isRecent && this.#isFound) break;
      for (const file of newestFirst(day, 1)) {
        const isOwn = file.endsWith(`${this.#id}.jsonl`);
        this.#isFound ||= isOwn;
        if (!this.#readers.has(file) && (isOwn || (isRecent && this.#isNew(file)))) found.push(file);
      }
    }
    return found;
  }

  #isNew(file: string): boolean {
    return file.endsWith(".jsonl") && (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= this.#since;
  }

  #onLine(line: string | null): void {
    const record = line?.includes('"token_usage_record"') ? fromJson(UsageRecord, line) : null;
    if (!record) return;
    const { timestamp, payload } = record;
    if (payload.session_id === this.#id && Date.parse(timestamp) >= this.#since)
      this.#requests.set(payload.response_id, payload.usage);
  }
}

/** The paths that lie `depth` levels below a folder. */
function* newestFirst(folder: string, depth: number): Generator<string> {
  if (depth === 0) return yield folder;
  // A stray file may stand where a folder belongs.
  const paths = ifPossible(() => pathsIn(folder)) ?? [];
  for (const path of paths.sort().reverse()) yield* newestFirst(path, depth - 1);
}

function follow(file: string, onLine: (line: string | null) => void): () => void {
  const lines = splitLines(onLine);
  let offset = 0;
  return () => {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(file, "r");
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      for (let size = -1; size !== 0; offset += size) {
        size = readSync(descriptor, chunk, 0, CHUNK_BYTES, offset);
        // Only ASCII fields are used, so a character that is cut in two does no harm.
        lines.write(chunk.toString("latin1", 0, size));
      }
    } catch {
      // The owner may have archived or deleted the session.
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  };
}
