// Steps 5 and 6 of a turn: check the work on the goal's tip as it now stands, and write the verdict back.

import { runChecks } from "../../checks/ratchet.ts";
import { formatSize } from "../../kernel/amounts.ts";
import { editsIn, type Proposal } from "../../kernel/change.ts";
import { LIMITS, TIMING } from "../../kernel/limits.ts";
import type { Claim, Goal, Todo, Turn } from "../../kernel/records.ts";
import type { Refusal } from "../../kernel/refusal.ts";
import { askBefore } from "../../kernel/scope.ts";
import { someOf } from "../../kernel/text.ts";
import {
  type Block,
  type Deferral,
  type Failure,
  failed,
  isLanding,
  judgeClaim,
  mustGiveWay,
  standsWithoutChange,
  type Verdict,
} from "../../kernel/verdict.ts";
import { findGoal, findTodo } from "../../ledger/find.ts";
import { HANDED_TO_OWNER, handoffRefusal } from "../../ledger/handoffs.ts";
import { isPresent } from "../../ledger/lapsed.ts";
import { pause } from "../../process/awake.ts";
import { inQueue } from "../../project/presence.ts";
import { gatesHolding } from "../../store/gates.ts";
import { countAddedBy, hasChildren } from "../../store/todos.ts";
import { liveTurns } from "../../store/turns.ts";
import type { Attempt } from "../live-turn.ts";
import { recipeOf, type Submission } from "../recipe.ts";
import { commitWork, keep, type Snapshot } from "../snapshot.ts";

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

function situationOf({ rt, turn }: Attempt, { handoff }: Claim): Promise<Situation> {
  return rt.db.read(async (sql) => {
    const [goal, todo] = [await findGoal(sql, turn.goal_id), await findTodo(sql, turn.todo_id)];
    const gates = await gatesHolding(sql, turn.goal_id, turn.todo_id);
    return {
      goal,
      todo,
      asked: gates.some((gate) => gate.turn_id === turn.id && gate.subject !== HANDED_TO_OWNER),
      badHandoff: handoff && (await handoffRefusal(sql, goal, todo, turn.agent_id, handoff.to)),
      added: await countAddedBy(sql, turn.id),
      hasOpenChildren: await hasChildren(sql, turn.todo_id, "unfinished"),
    };
  });
}

export function keepWork(attempt: Attempt, snapshot: Snapshot): void {
  attempt.work = keep(attempt.rt, attempt.turn, snapshot);
  attempt.evidence = attempt.evidence.filter(({ kind }) => kind !== "diff");
  const content = attempt.secrets.redact(snapshot.change.patch);
  if (attempt.work) attempt.evidence.push({ kind: "diff", name: "changes.diff", content });
}

/** `work` is null for finished work that changed nothing. */
export async function validateAndWriteBack(
  attempt: Attempt,
  claim: Claim,
  work: Snapshot | null,
  message: string,
): Promise<Turn> {
  const { rt, turn, signal } = attempt;
  // A turn that lands nothing need not wait for those that do.
  const early = judgeEarly(attempt, await situationOf(attempt, claim), claim);
  if (early) return attempt.end(early);
  for (let paths = work?.change.files.map(({ path }) => path) ?? []; ; ) {
    while (await mustWait(attempt, paths)) await pause(TIMING.pollMs / 5, signal);
    const ended = await inQueue(rt, turn.goal_id, signal, async () => {
      const submission = { ...(await situationOf(attempt, claim)), attempt, claim, work, message };
      attempt.onLanding = undefined;
      const verdict = await (recipeOf(rt, submission.goal)?.judge(submission, validate) ?? validate(submission));
      if (isLanding(verdict)) paths = verdict.paths;
      return attempt.writeBack(verdict);
    });
    if (ended) return ended;
  }
}

/** A todo that has lost one conflict goes first the next time, or a busy goal could starve it. */
async function mustWait({ rt, turn, signal }: Attempt, paths: string[]): Promise<boolean> {
  signal.throwIfAborted();
  const { live, now } = await rt.db.read(async (sql) => ({ live: await liveTurns(sql, turn.goal_id), now: sql.now }));
  const ahead = live.filter((other) => mustGiveWay(turn.id, paths, [other]));
  // Recovery ends turns through this very file, hence the late import.
  if (ahead.some((other) => !isPresent(other, now, rt.isAlive))) await (await import("./reconcile.ts")).reconcile(rt);
  return ahead.length > 0;
}

function judgeEarly(
  { turn }: Attempt,
  { todo, asked, added, badHandoff }: Situation,
  claim: Claim,
): Failure | Block | Deferral | null {
  if (added + claim.todos.length > LIMITS.todosPerTurn) {
    return failed("bad_result", `The turn adds more than the limit of ${LIMITS.todosPerTurn} todos.`);
  }
  if (badHandoff) return failed("bad_result", `${badHandoff.message} ${badHandoff.hint}`);
  return judgeClaim(claim, todo, asked, todo.handoff?.turn_id === turn.id);
}

async function validate(submission: Submission): Promise<Verdict> {
  const { attempt, goal, todo, claim: said, work, message, added, hasOpenChildren, measure } = submission;
  const claim: Claim = hasOpenChildren ? { ...said, outcome: "progress" } : said;

  const candidate = work && (await ontoTip(attempt, goal, todo, work, message));
  if (candidate && "outcome" in candidate) return candidate;
  // In place, what an earlier turn left unlanded is in the tip already, and is judged now.
  const earlier = goal.in_place ? todo.kept : null;
  if (candidate && (candidate.change.files.length > 0 || todo.merges || earlier)) {
    const proposal = await proposalOf(attempt, goal, todo, candidate, earlier ? `${earlier}^` : null);
    if ("outcome" in proposal) return proposal;
    for (const validator of attempt.rt.validators) {
      const objection = validator(proposal);
      if (objection) return objection;
    }
    const checked = await runChecks(attempt, goal, todo, claim, candidate.commit);
    const verdict = measure && isLanding(checked) ? await measure(checked, candidate.commit) : checked;
    if (!isLanding(verdict) || verdict.commit === null) return verdict;
    const reviewed = attempt.approved || (attempt.turn.kind === "held" && todo.review?.approved);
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
  const didSomething = attempt.turn.kind === "held" || Boolean(attempt.work);
  if (didSomething || standsWithoutChange(claim, todo, hasOpenChildren || added + claim.todos.length > 0)) {
    return runChecks(attempt, goal, todo, claim, null);
  }
  const advice = claim.outcome === "done" ? ' If the todo needs none, say why in the result file\'s "summary".' : "";
  const where = attempt.turn.kind === "claimed" ? " in its workspace" : "";
  return failed("no_change", `The turn claimed ${claim.outcome}, but made no change${where}.${advice}`);
}

/** The work as one commit whose first parent is the tip. */
async function ontoTip(
  attempt: Attempt,
  { tip }: Goal,
  todo: Todo,
  work: Snapshot,
  message: string,
): Promise<Snapshot | Failure> {
  if (work.base === tip) return work;
  const { repository } = attempt.rt;
  const { tree, conflicts } = await repository.merge(tip, work.commit);
  if (conflicts.length > 0)
    return {
      ...failed("conflict", `The work conflicts with what has landed since: ${someOf(conflicts)}.`),
      contested: conflicts,
    };
  const commit = await commitWork(attempt.rt, attempt.turn, todo, tree, tip, message);
  const candidate = { commit, base: tip, change: await repository.change(tip, commit) };
  if (candidate.change.files.length > 0) keepWork(attempt, candidate);
  return candidate;
}

/** What the owner's commits bring in, or they edit in place between turns, is not the agent's change, and is left out. */
async function proposalOf(
  { rt, secrets }: Attempt,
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
