// Scans files and blobs, and gathers what was found in all of them.
import { closeSync, openSync, readlinkSync, readSync } from "node:fs";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { ChangedBlob, GitReader } from "../git/reader.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { ScanConfig } from "./config.ts";
import { type Allowed, classifyHits, type Finding, hitsOfPath, shownPath } from "./findings.ts";
import { TextScanner } from "./text-scanner.ts";
import type { Entry } from "./walk.ts";

export interface ScanResult {
  /** How many text files were read. */
  scanned: number;
  findings: Finding[];
  allowed: Allowed[];
  binary: string[];
  /** Files that could not be read. A scan with any of these does not pass. */
  unreadable: string[];
}

const SNIFF_BYTES = 8000;

/** Git calls a file binary for one NUL, but a stray NUL must not hide a log or an export from the scan. */
function looksBinary(start: Buffer): boolean {
  return start.includes(0) && start.filter((byte) => byte < 9).length > 2 + start.length / 100;
}

/** Detects one file's encoding, and passes its text to a scanner a piece at a time. */
class FileDecoder {
  readonly scanner: TextScanner;
  isBinary = false;
  #start: Buffer | null = Buffer.alloc(0);
  #decoder = new TextDecoder();

  constructor(file: string, config: ScanConfig) {
    this.scanner = new TextScanner(file, config);
  }

  take(piece: Buffer, isLast: boolean): void {
    let bytes = piece;
    if (this.#start) {
      if (this.#start.length > 0) bytes = Buffer.concat([this.#start, piece]);
      this.#start = bytes.length < SNIFF_BYTES && !isLast ? Buffer.from(bytes) : null;
      if (this.#start) return;
      const encoding = getBOMEncoding(bytes);
      // The byte order mark of UTF-32 starts like that of UTF-16. Read as UTF-16, the file would falsely look clean.
      const isUtf32 = encoding === "utf-16le" && bytes[2] === 0 && bytes[3] === 0;
      this.isBinary = isUtf32 || (!encoding && looksBinary(bytes.subarray(0, SNIFF_BYTES)));
      if (encoding) this.#decoder = new TextDecoder(encoding);
    }
    if (!this.isBinary) this.scanner.write(this.#decoder.decode(bytes, { stream: !isLast }));
  }
}

export class FileScanner {
  readonly #signal: AbortSignal;
  readonly #buffer = Buffer.allocUnsafe(LIMITS.scanWindowChars);
  readonly #scanned = new Set<string>();
  readonly #binary = new Set<string>();
  readonly #unreadable = new Set<string>();
  readonly #findings = new Map<string, Finding>();
  readonly #allowed = new Map<string, Allowed>();

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /** `file` is the name under which findings are reported. */
  async addFile({ path, kind }: Entry, file: string, config: ScanConfig): Promise<void> {
    const decoder = new FileDecoder(file, config);
    try {
      if (kind === "link") decoder.take(readlinkSync(path, "buffer"), true);
      else await this.#read(path, decoder);
      this.#finish(file, decoder, config);
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      this.#unreadable.add(shownPath(file, config));
    }
  }

  /** `note` is added to each finding that no earlier scan of the same file reported. */
  async addBlobs(reader: GitReader, changes: ChangedBlob[], config: ScanConfig, note?: string): Promise<void> {
    const wanted = changes.flatMap(({ path, blob }) => (blob ? [{ path, blob }] : []));
    let at = 0;
    let decoder: FileDecoder | undefined;
    for await (const { bytes, isLast } of reader.contents(wanted.map(({ blob }) => blob))) {
      this.#signal.throwIfAborted();
      const file = wanted[at]?.path ?? "";
      decoder ??= new FileDecoder(file, config);
      decoder.take(bytes, isLast);
      if (!isLast) continue;
      this.#finish(file, decoder, config, note);
      decoder = undefined;
      at++;
    }
  }

  result(): ScanResult {
    const byPlace = (a: Finding, b: Finding): number =>
      a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
    return {
      scanned: this.#scanned.size,
      findings: [...this.#findings.values()].sort(byPlace),
      allowed: [...this.#allowed.values()].sort(byPlace),
      binary: [...this.#binary],
      unreadable: [...this.#unreadable],
    };
  }

  async #read(path: string, decoder: FileDecoder): Promise<void> {
    const descriptor = openSync(path, "r");
    try {
      for (let size = -1; size !== 0 && !decoder.isBinary; ) {
        size = readSync(descriptor, this.#buffer);
        decoder.take(this.#buffer.subarray(0, size), size === 0);
        // Yielding lets a server answer other requests, and lets Ctrl-C be handled.
        if (size > 0) await yieldToEventLoop();
        this.#signal.throwIfAborted();
      }
    } finally {
      closeSync(descriptor);
    }
  }

  #finish(file: string, { scanner, isBinary }: FileDecoder, config: ScanConfig, note?: string): void {
    if (isBinary) this.#binary.add(shownPath(file, config));
    else this.#scanned.add(file);
    const { found, comments } = scanner.end();
    const { findings, allowed } = classifyHits(file, [...hitsOfPath(file), ...found.values()], comments, config);
    const keyOf = ({ line, rule }: Finding): string => `${line} ${rule} ${file}`;
    for (const each of allowed) this.#allowed.set(keyOf(each), each);
    for (const each of findings)
      if (!this.#findings.has(keyOf(each))) this.#findings.set(keyOf(each), note ? { note, ...each } : each);
  }
}
