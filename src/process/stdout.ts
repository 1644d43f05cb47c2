// Standard output, without `process.stdout` where it can be avoided: its streams take 5 ms to load.
import { fstatSync, writeSync } from "node:fs";

export const isTerminal: boolean = fstatSync(1).isCharacterDevice() && process.stdout.isTTY === true;

/** For a command's one answer. What a slow reader has no room for is left to the stream. */
export function printAtOnce(text: string | Buffer, stream: () => NodeJS.WriteStream): void {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch {
    stream().write(rest);
  }
}
