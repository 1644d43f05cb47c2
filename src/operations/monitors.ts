import { UsageError } from "../kernel/refusal.ts";
import { firstRunOfCron, timeZoneNamed } from "../kernel/schedule.ts";
import { findGoal, findMonitor } from "../ledger/find.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { addMonitor, removeMonitor } from "../ledger/monitors.ts";
import { canStopPublishing, endPublication } from "../ledger/publication.ts";
import { monitors } from "../store/monitors.ts";
import { command, duration, id, optional, PAGING, required, text } from "./fields.ts";
import { operation, query } from "./operation.ts";
import { changeTarget } from "./target.ts";
import { monitorView, pageView } from "./views.ts";

export const monitorAdd = operation({
  name: "monitor add",
  summary: "Add a todo whenever a command's output changes or, with no command, on a schedule",
  example: '"Update the lockfile" --command "npm view react version" --every 6h',
  callers: "owner",
  positional: ["text"],
  input: {
    text: required(text, "TEXT", "The todo to add"),
    command: optional(command, "CMD", "What to watch; it runs in your project's folder"),
    every: optional(duration.positive, "DURATION", "How often"),
    cron: optional(id, "EXPR", "When, such as '0 9 * * 1-5'"),
    timezone: optional(id, "ZONE", "For --cron, such as Europe/Berlin (this machine's)"),
    check: optional(command, "CMD", "The command that proves each such todo done"),
  },
  async run(context, { text, command = null, check = null, every, cron, timezone, goal_id }) {
    if ((every === undefined) === (cron === undefined))
      throw new UsageError("Give either --every or --cron.", "For example: --every 10m");
    if (timezone !== undefined && cron === undefined)
      throw new UsageError(`--timezone ${timezone} is for --cron.`, "Leave it out: --every needs none.");
    const schedule = { every_ms: every ?? null, cron: cron ?? null, timezone: cron ? timeZoneNamed(timezone) : null };
    return changeTarget(context, { goal_id }, async (tx) => {
      const first = cron ? firstRunOfCron(schedule, tx.sql.now) : tx.sql.now;
      // A baseline is taken at once, so that the first scheduled poll has something to compare with.
      const poll_at = command ? tx.sql.now : first;
      const monitor = await addMonitor(tx, { text, command, check, by_recipe: false, ...schedule, poll_at });
      const notices = tx.goal.standing
        ? []
        : ["It ends when its goal finishes. To keep the goal open: loopx goal edit --standing"];
      if (cron?.split(/\s+/).length === 6)
        notices.push("That cron expression has six fields, so its first is seconds, not minutes.");
      return { monitor: monitorView(monitor), notices };
    });
  },
});

export const monitorList = query({
  name: "monitor list",
  summary: "List the monitors",
  input: PAGING,
  run: ({ db }, input) =>
    db.read(async (sql) => {
      const goal_id = input.goal_id && (await findGoal(sql, input.goal_id)).id;
      const page = await monitors.page(sql, { goal_id }, input);
      return { monitors: page.rows.map(monitorView), ...pageView(page) };
    }),
});

export const monitorRemove = operation({
  name: "monitor remove",
  summary: "Remove a monitor; the todos that it added stay",
  example: "m1",
  callers: "owner",
  positional: ["monitor"],
  input: { monitor: required(id, "ID", "The monitor") },
  async run(context, input) {
    const monitor = await context.db.read((sql) => findMonitor(sql, input.monitor, input.goal_id));
    await changeGoal(context, monitor.goal_id, (tx) =>
      // With nothing to follow it, a pull request would keep its goal active for ever.
      monitor.by_recipe && canStopPublishing(tx.goal) ? endPublication(tx, "abandoned") : removeMonitor(tx, monitor),
    );
    return { monitor: monitorView(monitor) };
  },
});
