import { findGoal } from "../ledger/find.ts";
import { type Common, type Context, operation } from "../operations/operation.ts";
import { unmergedGoals } from "../store/goals.ts";
import { monitors } from "../store/monitors.ts";
import { prune } from "../turn/prune.ts";
import { BackgroundTasks } from "./background-tasks.ts";
import { duePolls, POLLS_AT_ONCE, type Poll } from "./polls.ts";

function due(context: Context, { goal_id }: Common): Promise<Poll[]> {
  return context.db.read(async (sql) =>
    duePolls(sql, context, goal_id ? [await findGoal(sql, goal_id)] : await unmergedGoals(sql)),
  );
}

export const monitorPoll = operation({
  name: "monitor poll",
  summary: "Poll the monitors and waits that are due, deliver the outbox and prune, once; for users of cron",
  callers: "owner",
  input: {},
  plan: async (context, input) => (await due(context, input)).map(({ id }) => `Poll ${id}`),
  async run(context, input) {
    const polls = await due(context, input);
    const rt = await context.runtime();
    const todos: (string | null)[] = [];
    for (let at = 0; at < polls.length; at += POLLS_AT_ONCE) {
      todos.push(...(await Promise.all(polls.slice(at, at + POLLS_AT_ONCE).map((poll) => poll.run(rt)))));
    }
    await new BackgroundTasks(rt).finish();
    await prune(rt);
    const polled = await context.db.read((sql) => Promise.all(polls.map(({ id }) => monitors.get(sql, id))));
    const failed = polled.flatMap((monitor) => (monitor?.failures ? monitor.id : []));
    return { failed, polled: polls.map(({ id }) => id), todos: todos.flatMap((id) => id ?? []) };
  },
});
