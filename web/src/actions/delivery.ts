// What the owner does with a goal's landed work.
import type { Goal } from "../api/types.ts";
import { joined, plural } from "../lib/text.ts";
import { action } from "./action.ts";

export const syncGoal = ({ id }: Pick<Goal, "id">) =>
  action("goal sync", {
    title: "Bring in your newer commits",
    verb: "Bring in my commits",
    input: { goal_id: id },
    fields: [{ name: "rebase", label: "Leave out every commit that my branch lacks", kind: "toggle", advanced: true }],
    done: ({ todo, dropped, notices }) =>
      todo
        ? `That needs work, so it is now todo ${todo.id}.`
        : (notices[0] ??
          `The goal has your commits${dropped > 0 ? `, without the ${dropped} that your branch lacks` : ""}.`),
  });

const SQUASH = { name: "squash", label: "Squash the work into one commit", kind: "toggle" } as const;

export const mergeGoal = ({ id, in_place }: Goal) =>
  in_place
    ? action("goal merge", {
        title: "Close this goal",
        verb: "Close the goal",
        input: { goal_id: id },
        done: () => "The goal is closed.",
      })
    : action("goal merge", {
        title: "Merge this goal",
        verb: "Merge",
        endsReviewOf: id,
        about: "This brings the work into your own copy of the project.",
        input: { goal_id: id },
        fields: [
          SQUASH,
          {
            name: "message",
            label: "Commit message (optional)",
            kind: "area",
            help: "Left empty, LoopX writes one.",
            onlyWith: "squash",
          },
        ],
        remedies: [syncGoal({ id })],
        done: ({ files, into, notices }) =>
          joined([`Merged ${plural(files.length, "file")} into ${into}.`, ...notices], " "),
      });

export const publishGoal = ({ id, branch }: Goal) =>
  action("goal publish", {
    title: "Publish this goal",
    verb: "Publish",
    endsReviewOf: id,
    about: "This prepares a pull request for you to read. Its checks may run again first, which can take a while.",
    input: { goal_id: id },
    fields: [
      SQUASH,
      { name: "draft", label: "Open the pull request as a draft", kind: "toggle" },
      { name: "title", label: "Title (optional)" },
      {
        name: "remote",
        label: "Remote",
        kind: "code",
        help: "Left empty, the one that git push uses.",
        advanced: true,
      },
      {
        name: "base",
        label: "Branch to merge into",
        kind: "code",
        help: "Left empty, the one that the goal started from.",
        advanced: true,
      },
      { name: "branch", label: "Branch to push to", kind: "code", help: `Left empty, ${branch}.`, advanced: true },
      { name: "body", label: "Description", kind: "area", help: "Left empty, the goal's review.", advanced: true },
    ],
    cannotBeForced: true,
    remedies: [syncGoal({ id })],
    done: ({ gate, notices }) => joined([`Nothing is pushed until you approve gate ${gate.id}.`, ...notices], " "),
    leadsTo: ({ gate }) => `/gates/${gate.id}`,
  });
