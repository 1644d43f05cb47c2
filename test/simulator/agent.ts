// An agent at work: as a host's command, or driving itself with a lease.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BriefFacts } from "../../src/kernel/brief/facts.ts";
import { pause } from "../../src/process/timers.ts";
import { HOUR, MINUTE, SECOND } from "./clock.ts";
import { DEEDS, type Desk, write } from "./deeds.ts";
import type { Process } from "./process.ts";
import { folderAt } from "./repository.ts";
import { byId } from "./rows.ts";
import { call } from "./runtime.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

function deskAt(world: World, path: string): Desk {
  const facts: BriefFacts = JSON.parse(readFileSync(join(path, "request.json"), "utf8"));
  world.seen.briefs.push(facts);
  const caller = { kind: "agent", id: facts.agent_id, turn: byId(world.rows.turns, facts.turn_id) } as const;
  return { world, facts, caller, folder: folderAt(world, path), hasLeft: false };
}

async function review(desk: Desk): Promise<object> {
  const { world, facts } = desk;
  const verdict = world.calm ? "approve" : world.random.weighted({ approve: 6, reject: 2, "no verdict": 1, ask: 0.5 });
  world.count("review", verdict);
  if (world.mishap(0.2)) write(desk, "src/reviewed", "meddled");
  if (verdict === "ask") return { question: "Is this wanted?" };
  if (verdict === "no verdict") return { summary: "I read it." };
  if (verdict === "approve") world.seen.approvals.push({ todoId: facts.todo.id, diff: facts.review?.diff ?? "" });
  must(facts.review?.author !== facts.agent_id, "nobody reviews their own work", facts.turn_id);
  return { review: { approve: verdict === "approve", reasons: ["Because."] } };
}

async function doDeed(desk: Desk): Promise<void> {
  const { world, facts } = desk;
  const habit = world.habits.get(facts.todo.id);
  const name = world.calm ? "work" : (habit ?? world.random.weighted(world.temper.deeds));
  if (world.mishap(0.1)) world.habits.set(facts.todo.id, name);
  world.trace(`${facts.agent_id} in ${facts.turn_id}: ${facts.review ? "review" : name}`);
  if (!facts.review) world.count("deed", name);
  world.seen.worked.add(facts.turn_id);
  const isOwn =
    desk.folder.holder === facts.turn_id && !world.rows.pool.some(({ id }) => facts.result_path.includes(`/${id}/`));
  const isGone = byId(world.rows.goals, facts.goal.id).merged_at !== null;
  must(isOwn || isGone, "no workspace has two holders", `${facts.turn_id} still works in one that was given away`);
  const result = await (facts.review ? review : DEEDS[name][1])(desk);
  const usage = { input_tokens: world.random.between(100, 2000), cost_usd: world.mishap(0.1) ? null : 0.03 };
  if (desk.hasLeft) return;
  // Once its goal is merged, the folder is gone.
  if (byId(world.rows.goals, facts.goal.id).merged_at !== null) return;
  writeFileSync(facts.result_path, JSON.stringify({ ...result, usage }));
}

/** Returns its exit code. */
export async function act(world: World, runner: Process, path: string, signal?: AbortSignal): Promise<number> {
  const { random } = world;
  if (world.mishap(0.005)) return 127;
  await pause(random.between(10, 400), signal);
  if (signal?.aborted) return 1;
  await doDeed(deskAt(world, path));
  await runner.step(0, () => runner.risk("while its agent works", 0.03));
  await pause(world.mishap(0.02) ? HOUR : random.between(10, 400), signal);
  return Number(world.mishap(0.02));
}

export async function driveItself(world: World, goal_id: string, agent_id: string, todo?: string): Promise<void> {
  const { random, clock } = world;
  const leaseS = world.calm ? 600 : random.pick([2, 5, 600]);
  const as = { caller: { kind: "agent", id: agent_id, turn: null } } as const;
  const claim = await call(world, "todo claim", { goal_id, todo, lease: `${leaseS}s` }, as);
  if (!claim) return;
  const turn_id = claim.turn.id;
  const desk = deskAt(world, claim.workspace);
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
