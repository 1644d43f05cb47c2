// An extension's outbox is the events after its cursor. They are written with the change itself, so none can be lost.

import type { LoopEvent } from "../../kernel/events.ts";
import type { Gate } from "../../kernel/gates.ts";
import { TIMING } from "../../kernel/limits.ts";
import type { Todo } from "../../kernel/records.ts";
import { isoTime } from "../../kernel/text.ts";
import type { Sql } from "../../store/database.ts";
import { lastEventNumber } from "../../store/events.ts";
import type { ExtensionTask } from "../../store/extension-tasks.ts";
import { gates } from "../../store/gates.ts";
import { todos } from "../../store/todos.ts";
import { turns } from "../../store/turns.ts";
import { callProgram } from "./program.ts";
import type { Message } from "./protocol.ts";
import type { PublicView } from "./public-view.ts";
import type { Enablement } from "./registry.ts";
import { anyGoalEventSince, eventsAfter, unmergedTodosAfter } from "./store.ts";
import { type Cursors, type LeasedTask, recordAnswer } from "./tasks.ts";

const MESSAGES_AT_ONCE = 40;
const RECORDS_AT_ONCE = 500;

interface Batch {
  /** Each message comes with the cursors to store once it is delivered. */
  items: { message: Message; progress: Cursors }[];
  /** The cursors to store once all are delivered. */
  end: Cursors;
}

/** The key includes the time, since a restored project reuses event numbers. */
const keyOf = (letter: string, number: number, at: number): string => `${letter}${number}-${at.toString(36)}`;

/** The latest end of a whole period, if one has passed since the last report. */
function reportDueAt({ reported_at }: ExtensionTask, enablement: Enablement, now: number): number | null {
  const every = enablement.report_every_ms;
  return every && now >= reported_at + every ? now - ((now - reported_at) % every) : null;
}

export async function hasUndelivered(sql: Sql, task: ExtensionTask, enablement: Enablement): Promise<boolean> {
  if (task.todo_cursor !== null || reportDueAt(task, enablement, sql.now) !== null) return true;
  return task.cursor < (await lastEventNumber(sql));
}

function todosMessage(view: PublicView, key: string, at: number, some: Todo[]): Message {
  return { type: "todos", key, at: isoTime(at), title: "Todos", text: "", todos: some.map(view.todo) };
}

async function earlierTodos(sql: Sql, view: PublicView, cursor: number): Promise<Batch> {
  const some = await unmergedTodosAfter(sql, cursor, RECORDS_AT_ONCE);
  const last = some.at(-1);
  const end = { todo_cursor: last?.number ?? null };
  if (!last) return { items: [], end };
  const message = todosMessage(view, keyOf("b", last.number, last.created_at), sql.now, some);
  return { items: [{ message, progress: end }], end };
}

async function todosTouchedBy(sql: Sql, { happening }: LoopEvent, gate: Gate | null): Promise<string[]> {
  const id =
    happening.type === "turn_undone"
      ? (await turns.get(sql, happening.turn_id))?.todo_id
      : "todo_id" in happening && happening.todo_id;
  // The parent is included, since it changes status with no event of its own.
  return id ? [id, ...[(await todos.get(sql, id))?.parent_id ?? []].flat()] : (gate?.blocks ?? []);
}

async function newEvents(sql: Sql, view: PublicView, cursor: number, enablement: Enablement): Promise<Batch | null> {
  const { provides } = enablement.manifest;
  const items: Batch["items"] = [];
  const touched = new Set<string>();
  let last: LoopEvent | undefined;
  for (const event of await eventsAfter(sql, cursor, RECORDS_AT_ONCE)) {
    if (items.length >= MESSAGES_AT_ONCE) break;
    last = event;
    const { number, at, goal_id, happening } = event;
    const gate = "gate_id" in happening ? await gates.get(sql, happening.gate_id) : null;
    if (provides.includes("todos")) for (const id of await todosTouchedBy(sql, event, gate)) touched.add(id);
    if (!provides.includes("events") || !enablement.events.some((type) => type === "all" || type === happening.type))
      continue;
    const about = { key: keyOf("e", number, at), at: isoTime(at), goal_id: goal_id && view.scrub(goal_id) };
    items.push({
      message: { type: "event", event: happening.type, ...about, ...view.event(event, gate) },
      progress: { cursor: number },
    });
  }
  if (!last) return null;
  const changed: Todo[] = [];
  for (const id of touched) changed.push(...[(await todos.get(sql, id)) ?? []].flat());
  // The todos go first, since the cursor must not pass an event whose todos are not delivered.
  for (let from = 0; from < changed.length; from += RECORDS_AT_ONCE) {
    const key = keyOf(`t${from}_`, last.number, last.at);
    items.unshift({
      message: todosMessage(view, key, last.at, changed.slice(from, from + RECORDS_AT_ONCE)),
      progress: {},
    });
  }
  return { items, end: { cursor: last.number } };
}

/** A period in which nothing happened has no report. */
async function report({ rt, view, task, enablement }: LeasedTask): Promise<Batch> {
  const { now, happened } = await rt.db.read(async (sql) => ({
    now: sql.now,
    happened: await anyGoalEventSince(sql, task.reported_at),
  }));
  const at = reportDueAt(task, enablement, now);
  const end = at === null ? {} : { reported_at: at };
  if (at === null || !happened) return { items: [], end };
  const content = await view.report(now - task.reported_at);
  const message: Message = { type: "report", key: keyOf("r", 0, at), at: isoTime(at), ...content };
  return { items: [{ message, progress: end }], end };
}

/** Delivers one batch. The cursor moves only after the program answers, so a crash repeats and never skips. */
export async function deliver(leased: LeasedTask): Promise<void> {
  const { rt, view, task, enablement } = leased;
  const { items, end } =
    (await rt.db.read(
      async (sql) =>
        (await newEvents(sql, view, task.cursor, enablement)) ??
        (task.todo_cursor === null ? null : earlierTodos(sql, view, task.todo_cursor)),
    )) ?? (await report(leased));
  const messages = items.map(({ message }) => message);
  const answer =
    messages.length === 0
      ? { ok: true as const }
      : await callProgram(rt, enablement, { call: "deliver", messages }, { timeoutMs: TIMING.deliveryTimeoutMs });
  await recordAnswer(rt, task.id, answer, answer.ok ? end : items[(answer.delivered ?? 0) - 1]?.progress);
}
