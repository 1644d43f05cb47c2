import * as v from "valibot";
import { findGoal } from "../ledger/find.ts";
import { duration, type FlagsOf, id, optional, required, text, toggle } from "./fields.ts";
import { type Context, operation } from "./operation.ts";
import { isDone } from "./promotion.ts";
import { statusOf } from "./status.ts";
import { readGoal, type Target } from "./target.ts";
import { gateView } from "./views.ts";

export const EVERY = {
  every: required(v.optional(duration.positive, "2m"), "DURATION", "How often the pull request is looked at (2m)"),
};

const INPUT = {
  squash: toggle("Make one commit of the work, and one of each later push"),
  draft: toggle("Open the pull request as a draft"),
  remote: optional(id, "NAME", "The git remote (the one that git push uses)"),
  base: optional(id, "BRANCH", "The branch to merge into (the one that the goal started from)"),
  branch: optional(id, "BRANCH", "The branch to push to (loopx/GOAL)"),
  title: optional(text, "TEXT", "The pull request's title"),
  body: optional(text, "TEXT", "Its description, in place of the goal's review"),
  ...EVERY,
};

async function wanted(context: Context, input: Target & FlagsOf<typeof INPUT>) {
  const { squash = false, draft = false, remote, base, branch, title = null, body = null, every } = input;
  return {
    goal: await readGoal(context, input, isDone),
    rt: await context.runtime(),
    options: { squash, draft, remote, base, branch, title, body, every_ms: every },
    publishing: await import("../delivery/publish/begin.ts"),
  };
}

export const goalPublish = operation({
  name: "goal publish",
  summary: "Ask to push a finished goal and open its pull request, which is then followed until it is merged",
  example: "--squash --draft",
  callers: "owner",
  positional: ["goal_id"],
  input: INPUT,
  async plan(context, input) {
    const { goal, rt, options, publishing } = await wanted(context, input);
    await publishing.refuseIfUnpublishable(rt, goal);
    const remote = await (await import("../delivery/publish/remotes.ts")).remoteFor(rt, goal, options.remote);
    return [
      `Find out whether ${remote} takes a push, and whether the goal is ready`,
      `Make ${options.squash ? "one commit" : "commits"} of yours from the work, and scan all that would leave for leaks`,
      "Open a gate that shows the commits and the pull request's text; nothing is pushed until you approve it",
    ];
  },
  async run(context, input) {
    const { goal, rt, options, publishing } = await wanted(context, input);
    const { gate, notices } = await publishing.publishGoal(rt, goal.id, options);
    const status = await context.db.read(async (sql) => statusOf(context, sql, await findGoal(sql, goal.id)));
    return { goal: status, gate: gateView(gate), notices };
  },
});
