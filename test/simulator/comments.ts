// What must be true of review comments: the owner's, and those on a pull request.
import type { BriefFacts } from "../../src/kernel/brief/facts.ts";
import type { Criterion } from "../../src/kernel/criteria.ts";
import type { PullRequest } from "./remote.ts";
import { byId, endsIn, type Rows } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export interface ReviewComment {
  goal_id: string;
  text: string;
  /** `path:line`, if it has one that exists. */
  place?: string | undefined;
  /** The criterion that it became. */
  id?: string;
  /** Set once the owner has accepted the goal with this comment open. */
  isWaived?: boolean;
}

const ONE_TODO = "each review becomes one todo";

/** A review's comments are a pull request's with one key, or those that the owner gave in one command. */
function checkIsOneTodo(texts: string[], added: Criterion[], before: Rows, after: Rows): void {
  const todos = texts.map((text) =>
    added.filter((criterion) => criterion.text.endsWith(text)).flatMap((each) => each.todo_ids),
  );
  const isNew = after.todos.slice(before.todos.length).some(({ id }) => todos.every((ids) => ids.join() === id));
  must(isNew, ONE_TODO, { texts, todos });
}

export function checkComments(world: World, before: Rows, after: Rows): void {
  const { seen, remote } = world;
  const added = after.criteria.slice(before.criteria.length);
  const owners = seen.comments.filter(({ id }) => id === undefined);
  if (owners.length > 0)
    checkIsOneTodo(
      owners.map(({ text }) => text),
      added,
      before,
      after,
    );
  for (const comment of owners) comment.id = added.find(({ text }) => text === comment.text)?.id ?? "";

  for (const { id, goal_id, text } of added.filter(({ origin }) => origin === "forge")) {
    const all = remote.pulls.flatMap(({ comments }) => comments);
    const comment = all.find(({ body }) => text.endsWith(body));
    must(comment?.author === "mia", "only a maintainer's comment becomes work", text);
    must(!seen.comments.some((each) => each.text === comment.body), ONE_TODO, comment);
    const review = all.filter((each) => each.review === comment.review).map(({ body }) => body);
    checkIsOneTodo(review, added, before, after);
    const place = comment.thread?.place;
    seen.comments.push({ goal_id, id, text: comment.body, place });
  }

  for (const { goal, by } of endsIn(before, after)) {
    for (const comment of seen.comments.filter((each) => each.goal_id === goal.id && stands(each, after))) {
      if (byId(after.criteria, comment.id ?? "").status !== "open") continue;
      comment.isWaived ||= by === "people";
      must(comment.isWaived, "no goal finishes by itself over an open comment", comment);
    }
  }
}

/** The owner may have reworded or dropped it since. */
function stands({ id, text }: ReviewComment, { criteria }: Rows): boolean {
  return criteria.some((each) => each.id === id && each.status !== "dropped" && each.text.endsWith(text));
}

/** `rows` are those that the brief was written from. */
export function checkCommentsInBrief(world: World, { todo, turn_id }: BriefFacts, rows: Rows, brief: string): void {
  for (const comment of world.seen.comments.filter((each) => stands(each, rows))) {
    const { todo_ids, confirmed_by } = byId(rows.criteria, comment.id ?? "");
    if (!todo_ids.includes(todo.id) || confirmed_by !== null) continue;
    world.count("brief", "has a comment");
    const isWhole = brief.includes(comment.text) && brief.includes(comment.place ?? "");
    must(isWhole, "each comment reaches a brief, with its place", { comment, turn_id, brief });
  }
}

/** For a pull request that LoopX has had the time to read. */
export function checkNoReviewIsMissed({ seen }: World, { comments }: PullRequest): void {
  for (const comment of comments.filter(({ author }) => author === "mia"))
    must(
      seen.comments.some(({ text }) => text === comment.body),
      ONE_TODO,
      comment,
    );
}
