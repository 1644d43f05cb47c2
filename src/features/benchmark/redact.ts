import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Secrets } from "../../boundary/secrets.ts";
import { LIMITS } from "../../kernel/limits.ts";

/** For what was copied out of an environment, where the agent had its key. A larger file is left as it is. */
export async function redactFolder(folder: string, secrets: Secrets): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name);
    const found = await stat(path);
    if (!found.isFile() || found.size > LIMITS.evidenceBytes) continue;
    const bytes = await readFile(path);
    const clean = secrets.redactBytes(bytes);
    if (!clean.equals(bytes)) await writeFile(path, clean);
  }
}
