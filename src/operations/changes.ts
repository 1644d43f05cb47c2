// Reading a goal's change, and commenting on it.

import * as v from "valibot";
import { patchOf, reviewedFiles } from "../git/diff.ts";
import { LIMITS } from "../kernel/limits.ts";
import { pick } from "../kernel/pick.ts";
import type { Goal } from "../kernel/records.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { oneLine } from "../kernel/text.ts";
import { addOwnersReview, type CommentDraft } from "../ledger/comments.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { ownersChangeTo } from "../project/owners-branch.ts";
import { commitNamed, pathMeant, placesIn, readComment } from "../project/places.ts";
import { secretsOf } from "../project/secrets.ts";
import { commentsOf } from "../store/criteria.ts";
import { adoptBranch } from "../turn/adoption.ts";
import type { Runtime } from "../turn/runtime.ts";
import { between, commitId, optional, repeated, required, text, toggle } from "./fields.ts";
import { operation, query } from "./operation.ts";
import { statusOf } from "./status.ts";
import { readGoal } from "./target.ts";
import { criterionView, goalView, todoView } from "./views.ts";

const SINCE_REVIEW = { since_review: toggle("Only what has come since your last comments") };

/** Where the diff starts. The owner's own commits that came in since their review are no part of it. */
async function startOf({ repository }: Runtime, { base, reviewed }: Goal, sinceReview = false): Promise<string> {
  if (!sinceReview || reviewed === null) return base;
  if (await repository.isAncestor(base, reviewed)) return reviewed;
  const merged = await repository.merge(reviewed, base);
  // A file that conflicted shows as it was reviewed, and not with markers.
  const reviewedSides = (merged.sides ?? []).filter(({ side }) => side === "ours");
  return repository.amend(await repository.derive(merged.tree, reviewed), reviewedSides);
}

/** Each must be a file or a folder in one of the commits. */
async function pathsMeant(rt: Runtime, cwd: string, typed: string[], commits: string[]): Promise<string[]> {
  const all = (await Promise.all(commits.map((commit) => rt.repository.paths(commit)))).flat();
  const has = (path: string): boolean =>
    path === "" || all.some((each) => each === path || each.startsWith(`${path}/`));
  return typed.map((each) => {
    const path = pathMeant(rt, cwd, each, has);
    if (path !== null) return path || ".";
    throw new Refusal(
      "not_found",
      `The goal has no file or folder ${oneLine(each, 200)}.`,
      "See its files: loopx goal changes",
    );
  });
}

export const goalDiff = query({
  name: "goal diff",
  summary: "Show what has landed on a goal since its base, your last commit that it has",
  example: "--since-review",
  positional: ["goal_id"],
  input: {
    ...SINCE_REVIEW,
    path: repeated(text, "PATH", "Only this file or folder"),
    context: optional(between(0, 1_000_000), "N", "The lines of context (3)"),
    from: optional(commitId, "COMMIT", "Start at this commit"),
    to: optional(commitId, "COMMIT", "End at this commit, in place of the tip"),
  },
  async run(context, { since_review, path: typed, ...input }) {
    if (since_review && input.from)
      throw new UsageError("Give --since-review or --from, not both.", "See: loopx goal diff --help");
    const goal = await readGoal(context, input);
    const rt = await context.runtime();
    const from = input.from ? await commitNamed(rt, goal, input.from) : await startOf(rt, goal, since_review);
    const to = input.to ? await commitNamed(rt, goal, input.to) : goal.tip;
    // A program that names both commits has the paths as git does.
    const path = typed && !(input.from && input.to) ? await pathsMeant(rt, context.cwd, typed, [from, to]) : typed;
    // A whole diff lists a moved file as deleted and added, as `files` does.
    const options = { paths: path, context: input.context, renames: path !== undefined };
    const [all, { patch, isCut }] = await Promise.all([
      rt.repository.files(from, to, path),
      patchOf(rt.repository, from, to, options),
    ]);
    const rest = `[The rest of this diff is left out. See one file at a time: loopx goal diff ${goal.id} --path PATH]\n`;
    return {
      goal: goalView(goal),
      files: all.map((file) => pick(file, "path", "status")),
      diff: secretsOf(context, goal).redact(patch) + (isCut && !path ? rest : ""),
      /** Whether the diff was over the limit of 25 MB. `files` is whole all the same. */
      is_cut: isCut,
      from,
      to,
    };
  },
});

export const goalChanges = query({
  name: "goal changes",
  summary: "List the files that a goal changes, and the comments on them with their answers",
  positional: ["goal_id"],
  input: SINCE_REVIEW,
  async run(context, input) {
    const goal = await readGoal(context, input);
    const rt = await context.runtime();
    const from = await startOf(rt, goal, input.since_review);
    const comments = await context.db.read((sql) => commentsOf(sql, goal.id));
    const places = await placesIn(
      rt,
      comments.map(({ at }) => at),
      goal.tip,
    );
    return {
      goal_id: goal.id,
      from,
      to: goal.tip,
      /** The commit that the owner last commented on. */
      reviewed: goal.reviewed,
      /** Whether the owner has changed the goal's branch, and the goal has not taken that in yet. */
      branch_ahead: (await ownersChangeTo(rt, goal))?.type === "changed",
      files: await reviewedFiles(rt.repository, from, goal.tip),
      comments: comments.map((comment, at) => ({
        ...criterionView(comment),
        /** Null if the file is gone, and if the line has changed. */
        path_now: places[at]?.path ?? null,
        line_now: places[at]?.line ?? null,
      })),
    };
  },
});

export const goalComment = operation({
  name: "goal comment",
  summary: "Review the work: each comment becomes a criterion, and one todo answers them all",
  example: '"src/rule.js:61 Throw a TypeError here" "Say why"',
  callers: "owner",
  positional: ["comments"],
  input: {
    comments: required(v.pipe(v.array(text), v.nonEmpty("are missing")), "TEXT", "A comment; FILE:LINE may come first"),
    commit: optional(commitId, "COMMIT", "The commit that you read, if it is not the goal's latest"),
  },
  async run(context, input) {
    if (input.comments.length > LIMITS.criteriaPerTurn) {
      const message = `A review has at most ${LIMITS.criteriaPerTurn} comments.`;
      throw new Refusal("too_large", message, "Send them in several reviews.");
    }
    const found = await readGoal(context, input, ({ status }) => status !== "paused");
    const rt = await context.runtime();
    // The owner may be reading their own commits on the goal's branch.
    const goal = context.dryRun ? found : await adoptBranch(rt, found.id);
    const commit = input.commit ? await commitNamed(rt, goal, input.commit) : goal.tip;
    const comments: CommentDraft[] = [];
    for (const comment of input.comments)
      comments.push(await readComment(rt, goal, comment, { commit, cwd: context.cwd }));
    return changeGoal(context, goal.id, async (tx) => {
      const { todo, criteria } = await addOwnersReview(tx, comments, commit);
      return {
        goal: await statusOf(context, tx.sql, tx.goal),
        todo: todoView(todo),
        criteria: criteria.map(criterionView),
      };
    });
  },
});
