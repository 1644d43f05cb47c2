// Reads files that the code under test could have written, or replaced with links and pipes.

import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { formatSize } from "../../kernel/amounts.ts";
import { ifPossible } from "../../kernel/if-possible.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { Unreadable } from "./reader.ts";

const CHUNK_BYTES = 65_536;

/** The files of one run, which share one limit on their size. */
export class ReportFiles {
  private bytesLeft: number = LIMITS.testReportBytes;

  /** Passes on the file's text in pieces. `subject` names the file in a refusal. */
  read(path: string, subject: string, onText: (text: string) => void): void {
    const descriptor = ifPossible(() => openSync(path, constants.O_NOFOLLOW | constants.O_NONBLOCK));
    if (descriptor === undefined) throw new Unreadable(`${subject} is a link, or cannot be opened.`);
    try {
      const stat = fstatSync(descriptor);
      if (!stat.isFile()) throw new Unreadable(`${subject} is not a regular file.`);
      this.bytesLeft -= stat.size;
      if (this.bytesLeft < 0)
        throw new Unreadable(`The test reports are larger than ${formatSize(LIMITS.testReportBytes)}.`);
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      let decoder: InstanceType<typeof TextDecoder> | undefined;
      for (let at = 0; at < stat.size; at += CHUNK_BYTES) {
        const bytes = chunk.subarray(0, readSync(descriptor, chunk, 0, CHUNK_BYTES, at));
        decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
        onText(decoder.decode(bytes, { stream: true }));
      }
    } finally {
      closeSync(descriptor);
    }
  }
}
