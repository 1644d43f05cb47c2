import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Below this, garbage is no threat, and collecting it would only cost time. */
const LARGE_BYTES = 2 ** 21;

/** Frees what work on a large buffer has left behind. V8 would let several such buffers pile up first. */
export function collectGarbageAfter(bytes: number): void {
  if (bytes < LARGE_BYTES) return;
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  // Buffers are freed in the background, and only the next collection waits for that.
  collect();
  collect();
}
