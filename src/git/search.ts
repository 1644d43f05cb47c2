import { spawnSync } from "node:child_process";
import { REPOSITORY_VARIABLES, without } from "./variables.ts";

/** Each search reads a whole commit. Past this many, a value counts as not found. */
const MOST_SEARCHES = 100;

/**
 * Returns a test of whether one file of these commits holds a text. `where` are git's flags that name the repository.
 * It blocks, because redacting does, but it runs only when a secret has turned up and only once for each.
 */
export function searchIn(where: string[], commits: string[], env: NodeJS.ProcessEnv): (text: string) => boolean {
  const found = new Map<string, boolean>();
  const args = [...where, "grep", "--quiet", "--fixed-strings", "--all-match", "-f", "-", ...commits, "--"];
  return (text) => {
    if (!found.has(text) && found.size < MOST_SEARCHES) {
      // The text goes by standard input, since other users can read a command line.
      const options = { input: `${text}\n`, cwd: "/", env: without(env, REPOSITORY_VARIABLES) };
      found.set(text, spawnSync("git", args, options).status === 0);
    }
    return found.get(text) ?? false;
  };
}
