// Most tests start from one of a few sets of files, and copying a repository is quicker than three git commands.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** For each set of files, what its `.git` holds. A folder has no content. */
const repositories = new Map<string, [string, Buffer | null][]>();

function contentsOf(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => !name.endsWith(".sample"))
    .sort()
    .map((name) => [name, statSync(join(folder, name)).isFile() ? readFileSync(join(folder, name)) : null]);
}

/** Makes the project a repository, with these files as its first commit. They must be written already. */
export function makeRepository(p, files) {
  const folder = join(p.dir, ".git");
  const key = createHash("sha256").update(JSON.stringify(files)).digest("hex");
  const known = repositories.get(key);
  if (known) {
    mkdirSync(folder);
    for (const [name, content] of known)
      if (content) writeFileSync(join(folder, name), content);
      else mkdirSync(join(folder, name));
    return;
  }
  p.git("init");
  if (Object.keys(files).length > 0) p.commit({}, "First commit");
  repositories.set(key, contentsOf(folder));
}
