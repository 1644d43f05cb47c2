import type { Turn } from "../kernel/records.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { findNote } from "../ledger/find.ts";
import { type GoalTx, withGoalLocked } from "../ledger/ledger.ts";
import { addNote, addNoteToAllGoals, removeNote } from "../ledger/notes.ts";
import { requestStop } from "../ledger/turns.ts";
import { pageOfNotes } from "../store/notes.ts";
import { liveTurns } from "../store/turns.ts";
import { id, PAGING, required, text, toggle } from "./fields.ts";
import { type Context, operation, query } from "./operation.ts";
import { changeTarget, goalToList } from "./target.ts";
import { settleStopped } from "./turns.ts";
import { type GoalView, goalView, noteView, pageView } from "./views.ts";

/** Finished work that is only being checked again has no agent to tell. */
async function stopAgents(tx: GoalTx): Promise<Turn[]> {
  const live = (await liveTurns(tx.sql, tx.goal.id)).filter(({ kind }) => kind !== "held");
  for (const turn of live) await requestStop(tx, turn);
  return live;
}

function noteToAllGoals({ db, actor }: Context, words: string, now: boolean) {
  return db.write(async (sql) => {
    const note = await addNoteToAllGoals(sql, actor, words);
    const stopped: Turn[] = [];
    for (const goalId of new Set(now ? (await liveTurns(sql)).map(({ goal_id }) => goal_id) : []))
      stopped.push(...(await withGoalLocked(sql, actor, goalId, stopAgents)));
    // The field has always been typed as a goal, and stays so for the callers that name one.
    return { goal: null as unknown as GoalView, note, stopped };
  });
}

export const goalNote = operation({
  name: "goal note",
  summary: "Leave a note for later turns",
  example: '"Keep the public API as it is"',
  callers: "anyone",
  positional: ["text"],
  input: {
    text: required(text, "TEXT", "The note"),
    all_goals: toggle("For every goal of the project, later ones too"),
    now: toggle("End the live turns, with their work kept, so that they go on with the note"),
  },
  async run(context, { text: words, all_goals = false, now = false, ...target }) {
    const { caller } = context;
    if (caller.kind !== "owner" && (all_goals || now))
      throw new Refusal("forbidden", `Only the owner may give --${now ? "now" : "all-goals"}.`, "Leave it out.");
    if (all_goals && target.goal_id)
      throw new UsageError("--all-goals and --goal-id contradict each other.", "Leave one out.");
    const author =
      caller.kind === "owner" ? undefined : { agent_id: context.actor, todo_id: caller.turn?.todo_id ?? null };
    const { goal, note, stopped } = await (all_goals
      ? noteToAllGoals(context, words, now)
      : changeTarget(context, target, async (tx) => {
          const note = await addNote(tx, words, author);
          return { note, stopped: now ? await stopAgents(tx) : [], goal: goalView(tx.goal) };
        }));
    if (stopped.length > 0) await settleStopped(context);
    return { goal, note: noteView(note), stopped_turns: stopped.map((turn) => turn.id) };
  },
});

export const noteList = query({
  name: "note list",
  summary: "List your notes and agents' notes, oldest first",
  input: PAGING,
  run: (context, input) =>
    context.db.read(async (sql) => {
      const page = await pageOfNotes(sql, await goalToList(context, sql, input), input);
      return { notes: page.rows.map(noteView), ...pageView(page) };
    }),
});

export const noteRemove = operation({
  name: "note remove",
  summary: "Take a note out of later briefs",
  example: "n1",
  callers: "owner",
  positional: ["note"],
  input: { note: required(id, "ID", "The note") },
  run: ({ db, actor }, input) =>
    db.write(async (sql) => {
      const found = await findNote(sql, input.note);
      const note = found.goal_id === null ? found : await findNote(sql, input.note, input.goal_id);
      await removeNote(sql, actor, note);
      return { note: noteView(note) };
    }),
});
