// What is particular to the pull request that fixes an issue.

import { directOrForked } from "../../delivery/publish/destination.ts";
import type { PublishPolicy } from "../../delivery/publish/policy.ts";
import { publicWords, summaryOf } from "../../delivery/publish/replies.ts";
import { defused } from "../../kernel/commit-message.ts";
import { oneLine } from "../../kernel/text.ts";
import { findTodo } from "../../ledger/find.ts";
import { addTodo } from "../../ledger/todos.ts";
import { descriptionTodos, issues, reproductions } from "./store.ts";

export const fixPolicy: PublishPolicy = {
  async destination(sql, goal) {
    const issue = await issues.get(sql, goal.id);
    const { repo, remote = null, branch, every_ms } = issue;
    const form = { branch, base: repo.default_branch, squash: true, draft: false, every_ms };
    return { ...directOrForked(issue, repo, remote), ...form };
  },

  opening: ({ rt }, goal, scrub) =>
    rt.db.read(async (sql) => {
      const [issue, reproduction] = [await issues.get(sql, goal.id), await reproductions.find(sql, goal.id)];
      const isProven = reproduction && (await findTodo(sql, reproduction.todo_id)).verified;
      const parts = [
        publicWords(await summaryOf(sql, await descriptionTodos.find(sql, goal.id)), scrub),
        isProven &&
          `This fails without the fix, and passes with it:\n\n    ${oneLine(scrub(reproduction.command), 300)}`,
        `Fixes #${issue.number}.`,
        "Written by an AI agent, and checked by LoopX.",
      ];
      // A stranger's title could otherwise close other issues, from the commit's message.
      const safe = oneLine(scrub(issue.title), 200).replace(/[@#](?=\w)|(?<=\bgh)-(?=\d)/gi, " ");
      return { title: oneLine(defused(`Fix: ${safe}`), 210), body: parts.filter(Boolean).join("\n\n") };
    }),

  updateTitle: async (sql, goal) => `Update the fix for #${(await issues.get(sql, goal.id)).number}`,

  async holdBack(tx, { failing, reliesOn }) {
    const test = await reproductions.find(tx.sql, tx.goal.id);
    if (!test || !failing.includes(test.command) || reliesOn.length > 0) return false;
    await addTodo(tx, { text: "Make the issue's test pass again.", origin: "recipe", check: test.command });
    return true;
  },

  describeBy: ({ sql, goal }, todoId) => descriptionTodos.put(sql, goal.id, todoId),
  reports: "recipe_reported",
};
