// Steps 5 and 6 of a turn: check the work on the goal's tip as it now stands, and write the verdict back.

import { runChecks } from "../../checks/ratchet.ts";
import { formatSize } from "../../kernel/amounts.ts";
import { editsIn, type Proposal } from "../../kernel/change.ts";
import { LIMITS, TIMING } from "../../kernel/limits.ts";
import type { Goal, Todo, Turn, TurnResult } from "../../kernel/records.ts";
import type { Refusal } from "../../kernel/refusal.ts";
import { askBefore } from "../../kernel/scope.ts";
import { someOf } from "../../kernel/text.ts";
import {
  type Block,
  type Deferral,
  type Failure,
  failed,
  isLanding,
  judgeResult,
  mustGiveWay,
  standsWithoutChange,
  type Verdict,
} from "../../kernel/verdict.ts";
import { findGoal, findTodo } from "../../ledger/find.ts";
import { handoffRefusal } from "../../ledger/handoffs.ts";
import { isPresent } from "../../ledger/lapsed.ts";
import { pause } from "../../process/timers.ts";
import { inQueue } from "../../project/presence.ts";
import { commitWork, keep, type Snapshot } from "../../project/snapshot.ts";
import { gatesHolding } from "../../store/gates.ts";
import { countAddedBy, hasChildren } from "../../store/todos.ts";
import { liveTurns } from "../../store/turns.ts";
import type { LiveTurn } from "../live-turn.ts";
import { recipeOf, type Submission } from "../recipe.ts";

interface Situation {
  goal: Goal;
  todo: Todo;
  /** Whether the agent opened a gate on its own work, by command. */
  asked: boolean;
  /** What is wrong with the handoff in its result, if anything. */
  badHandoff: Refusal | null;
  /** How many todos it added by command. */
  added: number;
  hasOpenChildren: boolean;
}

function situationOf({ rt, turn }: LiveTurn, { handoff }: TurnResult): Promise<Situation> {
  return rt.db.read(async (sql) => {
    const [goal, todo] = [await findGoal(sql, turn.goal_id), await findTodo(sql, turn.todo_id)];
    const gates = await gatesHolding(sql, turn.goal_id, turn.todo_id);
    return {
      goal,
      todo,
      asked: gates.some((gate) => gate.turn_id === turn.id && gate.cause.type !== "handed_to_owner"),
      badHandoff: handoff && (await handoffRefusal(sql, goal, todo, turn.agent_id, handoff.to)),
      added: await countAddedBy(sql, turn.id),
      hasOpenChildren: await hasChildren(sql, turn.todo_id, "unfinished"),
    };
  });
}

export function keepWork(live: LiveTurn, snapshot: Snapshot): void {
  live.work = keep(live.rt, live.turn, snapshot);
  live.evidence = live.evidence.filter(({ kind }) => kind !== "diff");
  const content = live.secrets.redact(snapshot.change.patch);
  if (live.work) live.evidence.push({ kind: "diff", name: "changes.diff", content });
}

/** `work` is null for finished work that changed nothing. */
export async function validateAndWriteBack(
  live: LiveTurn,
  claim: TurnResult,
  work: Snapshot | null,
  message: string,
): Promise<Turn> {
  const { rt, turn, signal } = live;
  // A turn that lands nothing need not wait for those that do.
  const early = judgeEarly(live, await situationOf(live, claim), claim);
  if (early) return live.end(early);
  for (let paths = work?.change.files.map(({ path }) => path) ?? []; ; ) {
    while (await mustWait(live, paths)) await pause(TIMING.pollMs / 5, signal);
    const ended = await inQueue(rt, turn.goal_id, signal, async () => {
      const submission = { ...(await situationOf(live, claim)), live, claim, work, message };
      live.onLanding = undefined;
      const verdict = await (recipeOf(rt, submission.goal)?.judge(submission, validate) ?? validate(submission));
      if (isLanding(verdict)) paths = verdict.paths;
      return live.writeBack(verdict);
    });
    if (ended) return ended;
  }
}

/** A todo that has lost one conflict goes first the next time, or a busy goal could starve it. */
async function mustWait({ rt, turn, signal }: LiveTurn, paths: string[]): Promise<boolean> {
  signal.throwIfAborted();
  const { live, now } = await rt.db.read(async (sql) => ({ live: await liveTurns(sql, turn.goal_id), now: sql.now }));
  const ahead = live.filter((other) => mustGiveWay(turn.id, paths, [other]));
  // Recovery ends turns through this very file, hence the late import.
  if (ahead.some((other) => !isPresent(other, now, rt.isAlive))) await (await import("./reconcile.ts")).reconcile(rt);
  return ahead.length > 0;
}

function judgeEarly(
  { turn }: LiveTurn,
  { todo, asked, added, badHandoff }: Situation,
  claim: TurnResult,
): Failure | Block | Deferral | null {
  if (added + claim.todos.length > LIMITS.todosPerTurn) {
    return failed("bad_result", `The turn adds more than the limit of ${LIMITS.todosPerTurn} todos.`);
  }
  if (badHandoff) return failed("bad_result", `${badHandoff.message} ${badHandoff.hint}`);
  return judgeResult(claim, todo, asked, todo.handoff?.turn_id === turn.id);
}

async function validate(submission: Submission): Promise<Verdict> {
  const { live, goal, todo, claim: said, work, message, added, hasOpenChildren, measure } = submission;
  const claim: TurnResult = hasOpenChildren ? { ...said, outcome: "progress" } : said;

  const candidate = work && (await ontoTip(live, goal, todo, work, message));
  if (candidate && "outcome" in candidate) return candidate;
  // In place, what an earlier turn left unlanded is in the tip already, and is judged now.
  const earlier = goal.in_place ? todo.kept : null;
  if (candidate && (candidate.change.files.length > 0 || todo.merges || earlier)) {
    const proposal = await proposalOf(live, goal, todo, candidate, earlier ? `${earlier}^` : null);
    if ("outcome" in proposal) return proposal;
    for (const validator of live.rt.validators) {
      const objection = validator(proposal);
      if (objection) return objection;
    }
    const checked = await runChecks(live, goal, todo, claim, candidate.commit);
    const verdict = measure && isLanding(checked) ? await measure(checked, candidate.commit) : checked;
    if (!isLanding(verdict) || verdict.commit === null) return verdict;
    const reviewed = live.approved || (live.turn.kind === "held" && todo.review?.approved);
    if (goal.reviewer && !reviewed)
      return {
        outcome: "waiting",
        until: "reviewed",
        detail: `Its checks pass, and ${goal.reviewer} is to review it.`,
      };
    const gate = !goal.in_place && askBefore(proposal.files, goal, todo);
    if (gate)
      return {
        outcome: "blocked",
        gate,
        finished: true,
        detail: "It changes paths that the owner asked to see first.",
      };
    return { ...verdict, paths: candidate.change.files.map(({ path }) => path) };
  }
  // Work that another turn has landed already was work all the same.
  const didSomething = live.turn.kind === "held" || Boolean(live.work);
  if (didSomething || standsWithoutChange(claim, todo, hasOpenChildren || added + claim.todos.length > 0)) {
    return runChecks(live, goal, todo, claim, null);
  }
  const advice = claim.outcome === "done" ? ' If the todo needs none, say why in the result file\'s "summary".' : "";
  const where = live.turn.kind === "claimed" ? " in its workspace" : "";
  return failed("no_change", `The turn claimed ${claim.outcome}, but made no change${where}.${advice}`);
}

/** The work as one commit whose first parent is the tip. */
async function ontoTip(
  live: LiveTurn,
  { tip }: Goal,
  todo: Todo,
  work: Snapshot,
  message: string,
): Promise<Snapshot | Failure> {
  if (work.base === tip) return work;
  const { repository } = live.rt;
  const { tree, conflicts } = await repository.merge(tip, work.commit);
  if (conflicts.length > 0)
    return {
      ...failed("conflict", `The work conflicts with what has landed since: ${someOf(conflicts)}.`),
      contested: conflicts,
    };
  const commit = await commitWork(live.rt, live.turn, todo, tree, tip, message);
  const candidate = { commit, base: tip, change: await repository.change(tip, commit) };
  if (candidate.change.files.length > 0) keepWork(live, candidate);
  return candidate;
}

/** What the owner's commits bring in, or they edit in place between turns, is not the agent's change, and is left out. */
async function proposalOf(
  { rt, secrets }: LiveTurn,
  goal: Goal,
  todo: Todo,
  work: Snapshot,
  since: string | null,
): Promise<Proposal | Failure> {
  const { repository } = rt;
  const { files, patch, isCut } = since ? await repository.change(since, work.commit) : work.change;
  if (isCut) {
    const limit = formatSize(LIMITS.evidenceBytes);
    return failed(
      "out_of_scope",
      `The change is over ${limit} of text, too much to check. Move large outputs to $LOOPX_ARTIFACTS.`,
    );
  }
  const everything =
    /^Binary files /m.test(patch) && (await repository.patchOfEverything(since ?? work.base, work.commit));
  const proposal = { goal, todo, files, edits: editsIn(everything || patch), findSecrets: secrets.find };
  if (since) {
    const own = new Set(await repository.pathsChangedBy(since, work.commit, `LoopX-Todo: ${todo.id}`));
    return {
      ...proposal,
      files: files.filter(({ path }) => own.has(path)),
      edits: proposal.edits.filter(({ path }) => own.has(path)),
    };
  }
  if (!todo.merges) return proposal;
  // Its own are the files that it left otherwise than git would, which includes any change of the owner's that it dropped.
  const { tree, conflicts } = await repository.merge(goal.tip, todo.merges);
  const own = (await repository.files(tree, work.commit)).filter(({ path }) => !conflicts.includes(path));
  const touched = [...conflicts, ...own.map(({ path }) => path)];
  return { ...proposal, files: own, edits: proposal.edits.filter(({ path }) => touched.includes(path)) };
}
