/** Returns undefined if `work` throws. It is for work whose failure needs no explanation. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
