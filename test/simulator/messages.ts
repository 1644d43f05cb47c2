// What no commit's message may say.
import type { LoggedCommit } from "../../src/git/repository.ts";
import { must } from "./violation.ts";

/** People here never write such words, so any that a commit has are an agent's. */
export function checkMessages(commits: LoggedCommit[]): void {
  for (const { id, message } of commits) {
    const acts = /(closes|fixes|resolves):? \S*#\d|@name/i.test(message);
    must(!acts, "no agent's commit message closes an issue or mentions anyone", { id, message });
  }
}
