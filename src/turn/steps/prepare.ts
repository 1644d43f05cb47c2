// Step 3 of a turn: a workspace at the goal's tip with the todo's kept work, and the brief.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asApproved } from "../../checks/proof.ts";
import { colourOf, explain, makeReady, runCheck } from "../../checks/run.ts";
import { requireSandbox } from "../../checks/sandbox.ts";
import type { FillOptions } from "../../git/workspace.ts";
import { type BriefFacts, OUTPUT_BYTES, writeBrief } from "../../kernel/brief.ts";
import { pick } from "../../kernel/pick.ts";
import { branchOf, type Colour, type Goal, type Todo } from "../../kernel/records.ts";
import { excerpt, isoTime, someOf } from "../../kernel/text.ts";
import type { Block } from "../../kernel/verdict.ts";
import { pastOf } from "../../ledger/briefing.ts";
import { addAllEvidence } from "../../ledger/evidence.ts";
import { findTodo } from "../../ledger/find.ts";
import { changeGoal } from "../../ledger/ledger.ts";
import { saveTodo } from "../../ledger/todo-status.ts";
import { updateHeldTurn } from "../../ledger/turns.ts";
import { followFolder } from "../../project/isolation/in-place.ts";
import { inQueue } from "../../project/presence.ts";
import { knownCheck, readBlob } from "../../store/evidence.ts";
import { setupGate } from "../goal-checks.ts";
import type { LiveTurn } from "../live-turn.ts";
import { recipeOf } from "../recipe.ts";

export interface Prepared {
  goal: Goal;
  todo: Todo;
  brief: string;
}

interface Baseline {
  colour: Colour;
  output: string;
}

/** What the todo's check says before any work, which decides whether passing it later proves anything. */
async function baselineOf(live: LiveTurn, goal: Goal, todo: Todo, base: string): Promise<Baseline | null> {
  const { check } = todo;
  if (check === null || todo.check_at_start !== null) return null;
  const { rt } = live;
  const commit = todo.check_by_owner ? await asApproved(live, goal, base, check) : base;
  const known = await rt.db.read(async (sql): Promise<Baseline | null> => {
    const run = await knownCheck(sql, goal.id, commit, check);
    return run && { colour: run.passed ? "green" : "red", output: (await readBlob(sql, run.hash)).toString() };
  });
  if (known) return known;
  const run = await inQueue(rt, goal.id, live.signal, () => runCheck(live, goal, commit, check));
  // A failed setup says nothing about the check.
  return run.kind === "check" ? { colour: colourOf(run), output: run.output } : null;
}

async function keptOnTip(
  { rt: { repository } }: LiveTurn,
  tip: string,
  kept: string,
  rejected: string[],
): Promise<{ tree: string; conflicts: string[] }> {
  const merged = await repository.merge(tip, kept);
  if (rejected.length === 0) return merged;
  const originals = (await repository.files(merged.tree, tip)).filter(({ path }) => rejected.includes(path));
  return {
    ...merged,
    tree: await repository.amend(await repository.commit(merged.tree, [tip], "Kept work\n"), originals),
  };
}

async function reviewOf({ rt, secrets }: LiveTurn, { review, held_claim, kept }: Todo): Promise<BriefFacts["review"]> {
  const diff = kept ? secrets.redact((await rt.repository.change(`${kept}^`, kept)).patch) : "";
  return { author: review?.author ?? "", summary: held_claim?.summary ?? null, diff };
}

/** With a lease, the turn is left to an agent that drives itself. */
export async function prepare(live: LiveTurn, todo: Todo, leaseMs?: number): Promise<Prepared | Block> {
  const { rt, turn, workspace } = live;
  // Before the turn has begun, so that the refusal costs nothing.
  if (live.goal.sandbox) requireSandbox(rt.env);
  const goal = await followFolder(live, live.goal);
  const sources = [recipeOf(rt, goal), ...rt.features];
  const briefing = Promise.all(sources.map((source) => source?.briefing?.(live, goal, todo) ?? []));
  // It is awaited below, unless the turn ends first.
  briefing.catch(() => {});
  const base = goal.in_place ? goal.tip : turn.base;
  const merged = todo.kept && !goal.in_place ? await keptOnTip(live, base, todo.kept, todo.rejected) : null;
  live.prepared = merged?.tree ?? null;
  const contents: FillOptions = {
    head: base,
    tree: merged?.tree,
    branch: branchOf(goal),
    holder: turn.id,
    keep: "all",
  };
  const failedSetup = await makeReady(live, goal, workspace, contents);
  // If kept work may be what broke setup, mending it is the agent's job.
  if (failedSetup && (!merged || !workspace.isHeldBy(turn.id))) {
    return { outcome: "blocked", gate: setupGate(failedSetup), finished: false, detail: explain(failedSetup) };
  }
  const baseline = await baselineOf(live, goal, todo, base);
  // What setup and the check wrote is not the agent's doing either.
  await followFolder(live, goal);
  const review = turn.mode === "review" ? await reviewOf(live, todo) : null;
  const more = (await briefing).flat();
  live.signal.throwIfAborted();

  const prepared = await changeGoal(rt, goal.id, async (tx): Promise<Prepared> => {
    let current = await findTodo(tx.sql, todo.id);
    if (baseline && current.check === todo.check)
      current = await saveTodo(tx, todo.id, { check_at_start: baseline.colour });
    const deadline = tx.sql.now + (leaseMs ?? goal.turn_timeout_ms);
    const past = await pastOf(tx.sql, tx.goal, current, turn);
    const facts: BriefFacts = {
      turn_id: turn.id,
      agent_id: turn.agent_id,
      mode: turn.mode,
      self_driven: leaseMs !== undefined,
      deadline: isoTime(deadline),
      goal: pick(tx.goal, "id", "objective", "check", "scope", "check_at_tip", "protect", "ask_before"),
      todo: pick(current, "id", "text", "check", "scope", "attempts", "check_at_start"),
      review,
      more,
      has_kept_work: merged !== null,
      conflicts: merged?.conflicts ?? [],
      check_output: baseline?.colour === "red" ? excerpt(baseline.output, OUTPUT_BYTES) : null,
      result_path: workspace.resultFile,
      ...past,
      remarks: [
        ...past.remarks,
        ...(todo.rejected.length > 0
          ? [`The owner rejected the changes to ${someOf(todo.rejected)}, so they are taken back.`]
          : []),
        ...(failedSetup ? [`${failedSetup.headline} Mend that first.`] : []),
        ...(!goal.in_place && existsSync(join(workspace.path, ".gitmodules"))
          ? ["A change inside a submodule does not land."]
          : []),
      ],
    };
    const brief = writeBrief(facts);
    writeFileSync(workspace.requestFile, JSON.stringify(facts, null, 2));
    const handOver = leaseMs === undefined ? {} : { runner: null, lease_until: deadline };
    await updateHeldTurn(tx, turn.id, rt.runner, { began: true, flaky: live.flaky, ...handOver });
    await addAllEvidence(tx, turn.id, [...live.evidence, { kind: "brief", name: "brief.md", content: brief }]);
    return { goal: tx.goal, todo: current, brief };
  });
  live.evidence = [];
  return prepared;
}
