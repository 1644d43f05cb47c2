// What an agent says of its work: a commit message, a summary, and answers to comments.
import type { Desk } from "./desk.ts";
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
