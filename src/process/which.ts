import { statSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds a program on PATH without starting it. */
export function which(program: string, env: NodeJS.ProcessEnv): string | null {
  for (const folder of (env.PATH ?? "").split(delimiter).filter(Boolean)) {
    const path = join(folder, program);
    try {
      const stat = statSync(path);
      if (stat.isFile() && stat.mode & 0o111) return path;
    } catch {
      // The program is not in this folder, or the folder cannot be read.
    }
  }
  return null;
}
