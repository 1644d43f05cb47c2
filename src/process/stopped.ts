/** Null if `signal` cut the work short, as Ctrl-C does. Any other error is thrown again. */
export function unlessStopped<T>(signal: AbortSignal, work: Promise<T>): Promise<T | null> {
  return work.catch((error) => {
    if (error !== signal.reason) throw error;
    return null;
  });
}
