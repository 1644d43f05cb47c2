import type { Note } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import type { Sql } from "../store/database.ts";
import { notes } from "../store/notes.ts";
import { withdrawGates } from "./gates.ts";
import { type GoalTx, withGoalLocked } from "./ledger.ts";
import { noteUnseen } from "./unseen.ts";

type Author = Pick<Note, "agent_id" | "todo_id">;
const BY_OWNER: Author = { agent_id: null, todo_id: null };

async function insertNote(sql: Sql, goal_id: string | null, text: string, author: Author): Promise<Note> {
  const number = await notes.nextNumber(sql);
  const note = { id: `n${number}`, number, goal_id, ...author, text, created_at: sql.now };
  await notes.insert(sql, note);
  return note;
}

export async function addNote(tx: GoalTx, text: string, author = BY_OWNER): Promise<Note> {
  const note = await insertNote(tx.sql, tx.goal.id, text, author);
  await tx.emit({ type: "note_added", text: oneLine(text, 200) });
  if (author.agent_id === null) noteUnseen(tx, "note", text, { note_id: note.id });
  return note;
}

/** It is in every goal's briefs, and keeps none of them from finishing. */
export async function addNoteToAllGoals(sql: Sql, actor: string, text: string): Promise<Note> {
  sql.append({ goal_id: null, seq: null, actor, happening: { type: "note_added", text: oneLine(text, 200) } });
  return insertNote(sql, null, text, BY_OWNER);
}

export async function removeNote(sql: Sql, actor: string, { id, goal_id, text }: Note): Promise<void> {
  await notes.remove(sql, id);
  const happening = { type: "note_removed", note_id: id, text: oneLine(text, 200) } as const;
  if (goal_id === null) return sql.append({ goal_id, seq: null, actor, happening });
  await withGoalLocked(sql, actor, goal_id, async (tx) => {
    await tx.emit(happening);
    if (!tx.goal.unseen.some(({ note_id }) => note_id === id)) return;
    tx.goal.unseen = tx.goal.unseen.filter(({ note_id }) => note_id !== id);
    await withdrawGates(tx, ({ cause }) => cause.type === "words_unseen");
  });
}
