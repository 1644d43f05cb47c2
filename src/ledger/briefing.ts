// Gathers what a brief says of the past. Every query is bounded, so turn 10,000 costs what turn 1 does.

import type { BriefHistory } from "../kernel/brief.ts";
import type { Gate } from "../kernel/gates.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Goal, Todo, Turn } from "../kernel/records.ts";
import { clip, oneLine } from "../kernel/text.ts";
import { MOST_WORDS } from "../kernel/unseen.ts";
import { allAgents } from "../store/agents.ts";
import type { Sql } from "../store/database.ts";
import { latestDecisions } from "../store/gates.ts";
import { latestNotes } from "../store/goals.ts";
import { hasChildren, todos } from "../store/todos.ts";
import { latestTurns } from "../store/turns.ts";

/** The host starts afresh if the conversation is gone, so the brief must hold either way. */
const RESUMED = "If you remember working on this todo, go on from there. This brief replaces the earlier one.";

export async function briefHistoryOf(sql: Sql, goal: Goal, todo: Todo, turn: Turn): Promise<BriefHistory> {
  const earlier = (await latestTurns(sql, "todo_id", todo.id, LIMITS.turnsPerTodo + 1)).filter((turn) => turn.outcome);
  const judged = earlier.find(({ outcome }) => outcome !== "interrupted" && outcome !== "blocked");
  const peers = (await allAgents(sql)).filter(
    ({ id, paused }) => id !== turn.agent_id && id !== goal.reviewer && !paused,
  );
  const recent = (await latestTurns(sql, "goal_id", todo.goal_id, 10)).filter((turn) => turn.summary).reverse();
  const notesBy = async (by: "owner" | "agents"): Promise<string[]> =>
    (await latestNotes(sql, todo.goal_id, by, MOST_WORDS)).map((note) => note.text);
  const answered = goal.unseen.flatMap(({ gate_id }) => gate_id ?? []);
  const decided = await latestDecisions(sql, todo.goal_id, MOST_WORDS);
  return {
    parent: todo.parent_id && ((await todos.get(sql, todo.parent_id))?.text ?? null),
    resumes_after_children: await hasChildren(sql, todo.id, "any"),
    failure: judged?.outcome === "failed" ? `${judged.reason}: ${judged.detail}` : null,
    handoff: turn.mode === "review" ? null : todo.handoff && { from: todo.handoff.from, note: todo.handoff.note },
    woke: todo.woke,
    peers: peers.map(({ id, can }) => (can.length > 0 ? `${id} (can ${can.join(", ")})` : id)),
    remarks: [...(turn.resumed ? [RESUMED] : []), ...remarksOn(earlier[0])],
    decisions: decisionsFor(todo, decided, answered),
    owner_notes: await notesBy("owner"),
    unseen: { decisions: answered.length, owner_notes: goal.unseen.filter(({ kind }) => kind === "note").length },
    agent_notes: await notesBy("agents"),
    summaries: recent.map((turn) => `${turn.todo_id} ${turn.outcome}: ${oneLine(turn.summary ?? "", 500)}`),
  };
}

function remarksOn(last: Turn | undefined): string[] {
  const heldBack = last?.outcome === "blocked" || last?.reason === "over_budget" || last?.reworded;
  if (heldBack && last.detail) return [`The last turn did not land. ${clip(last.detail, 400)}`];
  if (last?.undone) return ["The owner has undone the last turn's work on this todo."];
  if (last?.reason !== "lease_expired" || !last.kept) return [];
  return [`An earlier turn lost its lease. Its work is not here, but you may read it: git show ${last.kept}`];
}

/** Unseen decisions and those about this todo come last, where the brief's budget never drops them. */
function decisionsFor(todo: Todo, gates: Gate[], unseen: string[]): string[] {
  const ownKinds = ["stuck", "quota", "setup", "host", "acceptance"];
  const telling = gates.filter((gate) => gate.answer !== null || !ownKinds.includes(gate.kind));
  const rank = ({ id, blocks }: Gate): number => 2 * Number(unseen.includes(id)) + Number(blocks.includes(todo.id));
  return telling
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ question, status, answer }) => {
      const said = status === "answered" ? answer : [status, answer].filter(Boolean).join(": ");
      return `${oneLine(question, 160)} → ${said}`;
    });
}
