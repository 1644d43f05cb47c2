// What agents say of their work, and what of that a commit's message may keep.
import type { LoggedCommit } from "../../src/git/repository.ts";
import type { Desk } from "./desk.ts";
import { must } from "./violation.ts";
import { newText } from "./words.ts";

/** Some would make a forge act. */
const ENDINGS = ["", "", " Closes #1", "\n\nThis fixes: #12", "\n\nThanks, @name.", " (resolves acme/app#3, cc @name)"];

/** The words that an agent may add to the result of any work. */
export function wordsOn({ world, facts }: Desk): object {
  const { random } = world;
  const text = (opening: string): string => newText(world, opening, 0) + random.pick(ENDINGS);
  const comments = facts.criteria.filter(({ is_comment }) => is_comment);
  return {
    ...(random.chance(0.3) && { commit_message: text("Build") }),
    ...(comments.length > 0 && random.chance(0.6) && { summary: text("I saw to") }),
    ...(comments.length > 0 &&
      random.chance(0.7) && { met: comments.slice(0, 20).map(({ id }) => ({ id, answer: text("Done as") })) }),
  };
}

/** People here never write such words, so any that a commit has are an agent's. */
export function checkMessages(commits: LoggedCommit[]): void {
  for (const { id, message } of commits) {
    const acts = /(closes|fixes|resolves):? \S*#\d|@name/i.test(message);
    must(!acts, "no agent's commit message closes an issue or mentions anyone", { id, message });
  }
}
