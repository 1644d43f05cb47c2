// Standard output without `process.stdout` where possible. Not loading its streams saves 0.15 to 0.2 of `node -e 0`.
import { fstatSync, writeSync } from "node:fs";

export const isTerminal: boolean = fstatSync(1).isCharacterDevice() && process.stdout.isTTY === true;

/** Prints a command's one answer. If the pipe is full, the rest goes through the stream, which can wait. */
export function printAtOnce(text: string | Buffer, stream: () => NodeJS.WriteStream): void {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch {
    stream().write(rest);
  }
}
