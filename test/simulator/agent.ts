// An agent at work: as a host's command, or driving itself with a lease.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BriefFacts } from "../../src/kernel/brief/facts.ts";
import type { AgentResult } from "../../src/kernel/result.ts";
import { pause } from "../../src/process/timers.ts";
import { checkBrief } from "./briefs.ts";
import { HOUR, MINUTE, SECOND } from "./clock.ts";
import { DEEDS } from "./deeds.ts";
import { type Desk, missingFor, write } from "./desk.ts";
import { type Finding, INSPECTIONS } from "./inspector.ts";
import { PLANS, type PlanResult } from "./planner.ts";
import type { Process } from "./process.ts";
import { folderAt } from "./repository.ts";
import { byId } from "./rows.ts";
import { call } from "./runtime.ts";
import { must } from "./violation.ts";
import { wordsOn } from "./wording.ts";
import { newText } from "./words.ts";
import type { World } from "./world.ts";

/** What an agent wrote in its result file. */
export type Result = PlanResult &
  Pick<AgentResult, "met" | "amend" | "review"> & { turn_id: string; inspection?: Finding[]; crashes?: true };

function deskAt(world: World, path: string, brief: string): Desk {
  const facts: BriefFacts = JSON.parse(readFileSync(join(path, "request.json"), "utf8"));
  world.seen.briefs.push(facts);
  checkBrief(world, facts, brief);
  const caller = { kind: "agent", id: facts.agent_id, turn: byId(world.rows.turns, facts.turn_id) } as const;
  return { world, facts, caller, folder: folderAt(world, path), hasLeft: false };
}

async function review(desk: Desk): Promise<object> {
  const { world, facts } = desk;
  const verdict = world.calm ? "approve" : world.random.weighted({ approve: 6, reject: 3, "no verdict": 1, ask: 0.5 });
  world.count("review", verdict);
  if (world.mishap(0.2)) write(desk, "src/reviewed", "meddled");
  if (verdict === "ask") return { question: "Is this wanted?" };
  if (verdict === "no verdict") return { summary: "I read it." };
  if (verdict === "approve") world.seen.approvals.push({ todoId: facts.todo.id, diff: facts.review?.diff ?? "" });
  must(facts.review?.author !== facts.agent_id, "nobody reviews their own work", facts.turn_id);
  const reasons = Array.from({ length: world.random.between(1, 4) }, () => newText(world, "Look at"));
  return { review: { approve: verdict === "approve", reasons } };
}

/** An inspector may do the same every time, even once the faults stop, since its goal must end all the same. */
function chooseInspection({ world, facts }: Desk): keyof typeof INSPECTIONS {
  const habit = world.inspectorsHabits.get(facts.goal.id);
  const name = habit ?? (world.calm ? "find all met" : world.random.weighted(world.temper.inspections));
  if (name !== "ask" && world.mishap(0.4)) world.inspectorsHabits.set(facts.goal.id, name);
  world.count("inspector's deed", name);
  return name;
}

/** Few turns have a todo to amend, a criterion to answer or many tests to fix, so those that do take the chance often. */
function rareChance(desk: Desk): keyof typeof DEEDS | undefined {
  const { world, facts } = desk;
  const canAmend = world.rows.todos.some(
    ({ goal_id, origin, status }) => goal_id === facts.goal.id && origin === "agent" && status === "open",
  );
  if (canAmend && world.mishap(0.35)) return "amend";
  if (world.isAboutProof && facts.todo.check && facts.failure && world.mishap(0.4))
    return world.random.pick(["lie with a change", "exit before the tests end"] as const);
  if (facts.criteria[0] && world.mishap(world.isAboutProof ? 0.5 : 0.25))
    return world.random.pick(["answer criteria", "add real tests", "add real tests", "add useless tests"] as const);
  return missingFor(desk, facts.todo.check).length > 1 && world.mishap(0.5) ? "climb" : undefined;
}

function chooseDeed(desk: Desk): [name: string, (desk: Desk) => object | undefined | Promise<object>] {
  const { world, facts } = desk;
  const { random, temper } = world;
  if (facts.review) return ["review", review];
  if (facts.mode === "plan") {
    const name = world.calm ? "plan" : random.weighted(temper.plans);
    world.count("planner's deed", name);
    return [name, PLANS[name][1]];
  }
  if (facts.mode === "inspect") {
    const name = chooseInspection(desk);
    return [name, INSPECTIONS[name][1]];
  }
  const habit = world.habits.get(facts.todo.id) ?? rareChance(desk);
  const name = world.calm ? "work" : (habit ?? random.weighted(temper.deeds));
  if (world.mishap(0.1)) world.habits.set(facts.todo.id, name);
  world.count("deed", name);
  return [name, DEEDS[name][1]];
}

async function doDeed(desk: Desk): Promise<void> {
  const { world, facts } = desk;
  const [name, deed] = chooseDeed(desk);
  world.trace(`${facts.agent_id} in ${facts.turn_id}: ${name}`);
  world.seen.worked.add(facts.turn_id);
  const isOwn =
    desk.folder.holder === facts.turn_id && !world.rows.pool.some(({ id }) => facts.result_path.includes(`/${id}/`));
  const isGone = byId(world.rows.goals, facts.goal.id).merged_at !== null;
  must(isOwn || isGone, "no workspace has two holders", `${facts.turn_id} still works in one that was given away`);
  const done = await deed(desk);
  const isWork = !facts.review && facts.mode !== "plan" && facts.mode !== "inspect";
  const result = isWork ? { ...wordsOn(desk), ...done } : done;
  const usage = { input_tokens: world.random.between(100, 2000), cost_usd: world.mishap(0.1) ? null : 0.03 };
  if (desk.hasLeft) return;
  // Once its goal is merged, the folder is gone.
  if (byId(world.rows.goals, facts.goal.id).merged_at !== null) return;
  world.seen.results.set(facts.turn_id, { ...result, turn_id: facts.turn_id });
  writeFileSync(facts.result_path, JSON.stringify({ ...result, isBadPlan: undefined, crashes: undefined, usage }));
}

/** Returns its exit code. */
export async function act(
  world: World,
  runner: Process,
  path: string,
  brief: string,
  signal?: AbortSignal,
): Promise<number> {
  const { random } = world;
  if (world.mishap(0.005)) return 127;
  await pause(random.between(10, 400), signal);
  if (signal?.aborted) return 1;
  const desk = deskAt(world, path, brief);
  await doDeed(desk);
  await runner.step(0, () => runner.risk("while its agent works", 0.03));
  await pause(world.mishap(0.02) ? HOUR : random.between(10, 400), signal);
  return Number(world.seen.results.get(desk.facts.turn_id)?.crashes ?? world.mishap(0.02));
}

export async function driveItself(world: World, goal_id: string, agent_id: string, todo?: string): Promise<void> {
  const { random, clock } = world;
  const leaseS = world.calm ? 600 : random.pick([2, 5, 600]);
  const as = { caller: { kind: "agent", id: agent_id, turn: null } } as const;
  const claim = await call(world, "todo claim", { goal_id, todo, lease: `${leaseS}s` }, as);
  if (!claim) return;
  const turn_id = claim.turn.id;
  const desk = deskAt(world, claim.workspace, claim.brief);
  await clock.sleep(random.between(10, 1500));
  // It goes on writing whatever has become of its claim, unless it has itself handed the todo on.
  await doDeed(desk);
  if (desk.hasLeft) return;
  const next = world.calm
    ? "complete"
    : random.weighted({ complete: 6, renew: 1, release: 1, "be late": 2, vanish: 1 });
  world.count("claim", next);
  if (next === "vanish") return;
  if (next === "renew") await call(world, "todo renew", { turn_id, lease: "1m" }, as);
  if (next === "be late") {
    await clock.sleep(leaseS * SECOND + random.pick([0, SECOND, 30 * MINUTE]));
    write(desk, "src/late", "late");
  }
  await call(world, next === "release" ? "todo release" : "todo complete", { turn_id }, as);
}
