export interface Exit {
  /** Null if a signal ended the command. As in a shell, 126 and 127 mean that it could not start. */
  code: number | null;
  /** The command was killed for going over its memory limit. */
  overMemory?: boolean;
}

export function couldNotStart({ code }: Exit): boolean {
  return code === 126 || code === 127;
}

export function describeExit({ code }: Exit): string {
  return code === null ? "was ended by a signal" : `exited with code ${code}`;
}
