export interface Exit {
  /** Null when a signal ended it. 127 and 126, as in a shell, when it could not start. */
  code: number | null;
  /** It was ended for using more memory than its place allows. */
  overMemory?: boolean;
}

export function couldNotStart({ code }: Exit): boolean {
  return code === 126 || code === 127;
}

export function describeExit({ code }: Exit): string {
  return code === null ? "was ended by a signal" : `exited with code ${code}`;
}
