// The files that carry one command's input and output. They keep working if `docker compose exec` returns early.
import { randomUUID } from "node:crypto";
import { closeSync, fchmodSync, openSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { StringDecoder } from "node:string_decoder";

const PIECE_BYTES = 256 * 1024;
const buffer = Buffer.alloc(PIECE_BYTES);

/** Follows a file. It keeps the file open from the start, so that replacing it with a symlink has no effect. */
class Tail {
  bytes = 0;
  readonly #file: number;
  readonly #decoder = new StringDecoder("utf8");
  readonly #onText: (text: string) => void;

  constructor(path: string, onText: (text: string) => void) {
    this.#file = openSync(path, "wx+");
    this.#onText = onText;
    fchmodSync(this.#file, 0o622);
  }

  read(): boolean {
    const size = readSync(this.#file, buffer, 0, PIECE_BYTES, this.bytes);
    this.bytes += size;
    const text = this.#decoder.write(buffer.subarray(0, size));
    if (text) this.#onText(text);
    return size > 0;
  }

  close(): void {
    closeSync(this.#file);
  }
}

export class Channel {
  /** The name is random, so that no earlier command can have forged this one's marker file. */
  readonly name = randomUUID();
  readonly stdin = new Writable({
    write: (piece: Buffer, _, done) => {
      if (!this.#isInputOver) this.give(String(this.#pieces++), piece);
      done();
    },
    final: (done) => {
      this.endInput();
      done();
    },
  }).on("error", () => {});
  readonly #scratch: string;
  readonly #paths: string[] = [];
  readonly #tails: Tail[];
  #marker = "";
  #pieces = 0;
  #isInputOver = false;

  constructor(scratch: string, onStdout: (text: string) => void, onStderr: (text: string) => void) {
    this.#scratch = scratch;
    const onMarker = (text: string): void => {
      this.#marker = (this.#marker + text).slice(-1000);
    };
    // The marker is read first, so that what was written before it is not missed.
    this.#tails = Object.entries({ marker: onMarker, stdout: onStdout, stderr: onStderr }).map(
      ([ending, onText]) => new Tail(this.#path("out", ending), onText),
    );
  }

  #path(folder: string, ending: string): string {
    const path = join(this.#scratch, folder, `${this.name}.${ending}`);
    this.#paths.push(path);
    return path;
  }

  /** Writes an input file atomically, so that any user in the container can read it. */
  give(ending: string, content: string | Buffer): void {
    const draft = join(this.#scratch, "in", `${this.name}.draft`);
    const file = openSync(draft, "w");
    try {
      fchmodSync(file, 0o644);
      writeFileSync(file, content);
    } finally {
      closeSync(file);
    }
    renameSync(draft, this.#path("in", ending));
  }

  endInput(): void {
    if (!this.#isInputOver) this.give(`end${this.#pieces}`, "");
    this.#isInputOver = true;
  }

  /** Passes on some of the new output, and returns whether there was any. */
  read(): boolean {
    return this.#tails.map((tail) => tail.read()).includes(true);
  }

  get bytes(): number {
    return this.#tails.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  marked(word: "wrapper" | "program" | "exit" | "drained"): number | null {
    const figure = new RegExp(`^${word} (\\d{1,9})\n`, "m").exec(this.#marker)?.[1];
    return figure ? Number(figure) : null;
  }

  close(): void {
    this.#isInputOver = true;
    for (const tail of this.#tails) tail.close();
    for (const path of this.#paths) rmSync(path, { force: true, recursive: true });
  }
}
