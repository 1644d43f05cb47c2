// Gathers what a brief says of the past. All but the owner's own words is bounded, so turn 10,000 costs what turn 300 does.

import { demoted } from "../kernel/brief/context.ts";
import type { BriefHistory, Memory, OwnersStatement, PastTurn } from "../kernel/brief/facts.ts";
import { type Criterion, isSettled } from "../kernel/criteria.ts";
import type { Gate } from "../kernel/gates.ts";
import { LIMITS } from "../kernel/limits.ts";
import { pick } from "../kernel/pick.ts";
import { NO_APPROACH } from "../kernel/plan/plan.ts";
import type { Evidence, Goal, Note, Todo, Turn } from "../kernel/records.ts";
import { REFUSED_RESULT } from "../kernel/result-problems.ts";
import { clip } from "../kernel/text.ts";
import { allAgents } from "../store/agents.ts";
import { criteriaOfTodo, looseCriteria } from "../store/criteria.ts";
import type { Sql } from "../store/database.ts";
import { evidenceOfTurn, knownCheck, readBlob } from "../store/evidence.ts";
import { tellingDecisions } from "../store/gates.ts";
import { approaches } from "../store/goals.ts";
import { agentsNotes, ownersNotes } from "../store/notes.ts";
import { hasChildren } from "../store/todos.ts";
import { latestTurns, pastTurns } from "../store/turns.ts";
import { hasCriteria } from "./criterion-status.ts";
import { findEvidence, findTodo } from "./find.ts";
import { planOf } from "./plan/read.ts";

/** How many of each the context folder has. */
const REMEMBERED = { turns: 300, notes: 300, todos: 100 };
/** How many of each the request file has. */
const IN_REQUEST = { turns: 10, notes: 50 };

const DRAFT_BYTES = 6000;

/** The host starts afresh if the conversation is gone, so the brief must hold either way. */
const RESUMED = "If you remember working on this todo, go on from there. This brief replaces the earlier one.";

export interface Past {
  history: BriefHistory;
  memory: Omit<Memory, "protected" | "failing">;
}

export async function pastOf(sql: Sql, goal: Goal, todo: Todo, turn: Turn): Promise<Past> {
  const earlier = (await latestTurns(sql, "todo_id", todo.id, LIMITS.turnsPerTodo + 1)).filter((turn) => turn.outcome);
  const judged = earlier.find(({ outcome }) => outcome !== "interrupted" && outcome !== "blocked");
  const failed = judged?.outcome === "failed" ? judged : null;
  const family = await withAncestors(sql, todo);
  const peers = (await allAgents(sql)).filter(
    ({ id, paused }) => id !== turn.agent_id && id !== goal.reviewer && !paused,
  );
  const statements = statementsOf(goal, todo, await tellingDecisions(sql, goal.id), await ownersNotes(sql, goal.id));
  const said = (wanted: OwnersStatement["kind"]): string[] =>
    statements.flatMap(({ kind, text }) => (kind === wanted ? text : []));
  const notes = await agentsNotes(sql, goal.id, REMEMBERED.notes);
  const turns = await pastTurns(sql, goal.id, REMEMBERED.turns);
  const history: BriefHistory = {
    parent: family[1]?.text ?? null,
    resumes_after_children: await hasChildren(sql, todo.id, "any"),
    criteria: (await criteriaInBrief(sql, goal, family)).map((criterion) =>
      pick(criterion, "id", "text", "origin", "author", "todo_ids", "loose", "at", "code", "is_comment", "inspection"),
    ),
    failure: failed && `${failed.reason}: ${failed.detail}`,
    ignored: stillToTell(turns),
    handoff: turn.mode === "review" ? null : todo.handoff && { from: todo.handoff.from, note: todo.handoff.note },
    woke: todo.woke,
    peers: peers.map(({ id, can }) => (can.length > 0 ? `${id} (can ${can.join(", ")})` : id)),
    remarks: [...(turn.resumed ? [RESUMED] : []), ...remarksOn(earlier[0])],
    decisions: said("decision"),
    owner_notes: said("note"),
    agent_notes: notes.slice(-IN_REQUEST.notes).map(({ text }) => text),
    summaries: turns
      .slice(-IN_REQUEST.turns)
      .flatMap(({ todo_id, outcome, summary }) => (summary ? `${todo_id} ${outcome}: ${summary}` : [])),
  };
  const plan = await planOf(sql, goal, turn.mode === "plan" ? LIMITS.planItems : REMEMBERED.todos, todo);
  const related = [...family.flatMap(({ id, after }) => [id, ...after]), goal.planning?.todo_id ?? todo.id];
  return {
    history,
    memory: { statements, plan, notes, turns, related, ...(await documentsOf(sql, goal, failed, earlier[0])) },
  };
}

export async function withAncestors(sql: Sql, todo: Todo): Promise<Todo[]> {
  const family = [todo];
  for (const { parent_id } of family) if (parent_id) family.push(await findTodo(sql, parent_id));
  return family;
}

/** `family` is a todo with its ancestors. */
export async function criteriaInBrief(sql: Sql, goal: Goal, family: Todo[]): Promise<Criterion[]> {
  if (!hasCriteria(goal)) return [];
  const found: Criterion[] = [];
  for (const { id } of family) found.push(...(await criteriaOfTodo(sql, id)));
  found.push(...(await looseCriteria(sql, goal.id)));
  return [
    ...new Map(
      found.filter((criterion) => !isSettled(criterion)).map((criterion) => [criterion.id, criterion]),
    ).values(),
  ];
}

function decisionOf({ kind, cause, options, status, answer, ...gate }: Gate): string {
  // That question has a pull request's whole body in it, which would crowd out the owner's own words.
  const question = cause.type === "ready_to_publish" ? demoted(clip(gate.question, DRAFT_BYTES)) : gate.question;
  const offered = options.length > 1 ? ` (${options.join(" / ")})` : "";
  const verb = status !== "answered" ? status : kind === "plan" && "asked for a new plan";
  const when = kind === "plan" && status !== "approved" ? "(About an earlier plan) " : "";
  return `${when}${question}${offered}${question.includes("\n") ? "\n " : ""} → ${[verb, answer].filter(Boolean).join(": ")}`;
}

function statementsOf({ unseen }: Goal, todo: Todo, decisions: Gate[], notes: Note[]): OwnersStatement[] {
  const fresh = new Set(unseen.flatMap(({ gate_id, note_id }) => gate_id ?? note_id ?? []));
  const statements = [
    ...decisions.map((gate): OwnersStatement => {
      const isPressing = fresh.has(gate.id) || gate.blocks.includes(todo.id);
      return { kind: "decision", text: decisionOf(gate), at: gate.decided_at ?? 0, isPressing };
    }),
    ...notes.map(
      ({ id, text, created_at }): OwnersStatement => ({
        kind: "note",
        text,
        at: created_at,
        isPressing: fresh.has(id),
      }),
    ),
  ];
  return statements.sort((a, b) => a.at - b.at);
}

/** What was ignored of a result is told until a later turn has worked with it in its brief. */
function stillToTell(turns: PastTurn[]): string[] {
  const hasRead = ({ mode, outcome, reason }: PastTurn): boolean =>
    mode !== "review" && outcome !== "interrupted" && reason !== "host_error";
  const lastStart = Math.max(...turns.filter(hasRead).map(({ started_at }) => started_at));
  return turns.flatMap(({ todo_id, ignored, started_at, ended_at }) =>
    started_at >= lastStart || (ended_at ?? 0) > lastStart ? ignored.map((each) => `From ${todo_id}: ${each}`) : [],
  );
}

/** A planning turn ends as `progress` only if the owner's edits overtook its plan. */
const isOvertaken = (turn: Turn | undefined): boolean => turn?.mode === "plan" && turn.outcome === "progress";

function remarksOn(last: Turn | undefined): string[] {
  const heldBack = last?.outcome === "blocked" || last?.reason === "over_budget" || last?.reworded || isOvertaken(last);
  if (heldBack && last?.detail) return [`The last turn did not land. ${last.detail}`];
  if (last?.undone) return ["The owner has undone the last turn's work on this todo."];
  if (last?.reason !== "lease_expired" || !last.kept) return [];
  return [`An earlier turn lost its lease. Its work is not here, but you may read it: git show ${last.kept}`];
}

/** The run that failed the todo's last attempt or, failing that, the goal's check if it is red. */
async function failedRunOf(sql: Sql, goal: Goal, failed: Turn | null, evidence: Evidence[]): Promise<Evidence | null> {
  // The check may have been run on other commits too, to find out whose fault it was.
  const runs = evidence.filter(({ passed, meant_to_fail }) => passed === false && !meant_to_fail);
  const own = runs.findLast(({ commit }) => commit === failed?.kept) ?? runs.at(-1);
  if (failed?.reason === "host_error") return evidence.find(({ kind }) => kind === "log") ?? null;
  if (own || !goal.check || goal.check_at_tip !== "red") return own ?? null;
  const run = await knownCheck(sql, goal.id, goal.tip, goal.check);
  return run?.passed === false ? run : null;
}

async function documentsOf(
  sql: Sql,
  goal: Goal,
  failed: Turn | null,
  last: Turn | undefined,
): Promise<Pick<Memory, "ownersLines" | "struckLines" | "specs" | "failedRun" | "refusedResult" | "rejectedPlan">> {
  const approach = (await approaches.get(sql, goal.id)) ?? NO_APPROACH;
  const specs = [];
  for (const { name, hash } of goal.specs) specs.push({ name, content: await readBlob(sql, hash) });
  const evidence = failed ? await evidenceOfTurn(sql, failed.id) : [];
  const run = await failedRunOf(sql, goal, failed, evidence);
  const ofResult = last && isOvertaken(last) ? await evidenceOfTurn(sql, last.id) : evidence;
  const refused = ofResult.find(({ kind, name }) => kind === "log" && name === REFUSED_RESULT);
  const rejected = goal.planning?.rejected ? await findEvidence(sql, goal.planning.rejected) : null;
  return {
    ownersLines: approach.owners_lines,
    struckLines: approach.struck_lines,
    specs,
    failedRun: run && { command: run.kind === "log" ? "the agent" : run.name, output: await readBlob(sql, run.hash) },
    refusedResult: refused ? await readBlob(sql, refused.hash) : null,
    rejectedPlan: rejected && (await readBlob(sql, rejected.hash)).toString(),
  };
}
