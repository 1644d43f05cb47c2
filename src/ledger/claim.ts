// The transaction of step 2: it decides what is next, and opens a turn for it.

import { join } from "node:path";
import { resumableBy } from "../kernel/conversations.ts";
import {
  canStart,
  decide,
  type Requester,
  type Step,
  UNREGISTERED,
  type Unassignable,
  unassignable,
} from "../kernel/decide.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { modeFor } from "../kernel/ladder.ts";
import { DEFAULTS, LIMITS } from "../kernel/limits.ts";
import { awaitsPlan } from "../kernel/plan/plan.ts";
import { addSpend, spendOf } from "../kernel/quota.ts";
import { type Agent, type Goal, isPlanning, NO_USAGE, type Runner, type Todo, type Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { awaitsReview, isHeld, whyUnable } from "../kernel/routing.ts";
import { shellWord, someOf, titleOf } from "../kernel/text.ts";
import type { Sql } from "../store/database.ts";
import { gatesOnTodo } from "../store/gates.ts";
import { readyOnRoute, unfinishedDependency } from "../store/todos.ts";
import { latestTurns, turnOfInstance, turns } from "../store/turns.ts";
import { takeWorkspace } from "../store/workspaces.ts";
import { type Assessment, assessGoal } from "./assessment.ts";
import { findTodo } from "./find.ts";
import { openGateOnce } from "./gates.ts";
import { skipInspection } from "./inspection/stages.ts";
import type { GoalTx } from "./ledger.ts";
import { LIFT_DOLLAR_LIMIT } from "./quota.ts";
import { saveTodo } from "./todo-status.ts";
import { addObjectiveAsTodo } from "./todos.ts";

const CLAIM_ANOTHER = "Take the next free one: loopx todo claim";

export interface ClaimRequest {
  turnId: string;
  runner: Runner;
  workspacesFolder: string;
  requester: Requester;
  todoId?: string | undefined;
  instanceId?: string | undefined;
}

export interface Claimed {
  turn: Turn;
  todo: Todo;
  /** Null when no host is to run: the agent is self-driven, or finished work is only validated again. */
  agent: Agent | null;
}

export type ClaimResult =
  | ({ type: "claimed" } & Claimed)
  | { type: "replayed"; turn: Turn }
  /** No turn was opened. If the decision has a step, that step needs no turn. */
  | { type: "unclaimed"; assessment: Assessment };

export async function claimTurn(tx: GoalTx, request: ClaimRequest): Promise<ClaimResult> {
  const { sql, goal } = tx;
  const earlier = request.instanceId ? await turnOfInstance(sql, goal.id, request.instanceId) : null;
  if (earlier) return { type: "replayed", turn: earlier };

  // Goals that share the folder take turns with each other too.
  if (isolationRulesOf(goal).sharesFolder) await sql.lock("the project's folder");
  const requester = { ...request.requester, machine: request.runner.machine };
  let assessment = await assessGoal(sql, goal, requester);
  if (assessment.decision.step?.type === "skip_inspection") {
    await skipInspection(tx, assessment.decision.step.why);
    assessment = await assessGoal(sql, goal, requester);
  }
  if (request.todoId) {
    const todo = await claimable(sql, goal, request.todoId);
    refuseIfUnable(assessment, todo);
    assessment.decision = decide({ ...assessment, ready: [todo] });
  } else if (assessment.decision.step && (await askAboutUnassignable(tx, assessment))) {
    assessment = await assessGoal(sql, goal, requester);
  }
  const { step, todo } = assessment.decision;
  if (step?.type === "turn" || step?.type === "revalidate")
    return { type: "claimed", ...(await open(tx, request, step)) };
  const hasHost = assessment.agents.some((agent) => canStart(requester, agent));
  const needsHost =
    step?.type === "try" && !requester.selfDriven && !todo?.held_result && (todo || !goal.todo_counts.done);
  if (needsHost && !hasHost) throw noAgent();
  return { type: "unclaimed", assessment };
}

function refuseIfUnable({ goal, agents, requester }: Assessment, todo: Todo): void {
  const agent = agents.find(({ id }) => id === requester.agentId) ?? { id: UNREGISTERED, can: [], priced: true };
  const why = !isHeld(todo, goal) && whyUnable(agent, todo, goal);
  if (why) {
    const message = `Agent ${agent.id} cannot take ${todo.id}: it ${why}.`;
    throw new Refusal("nothing_to_claim", message, CLAIM_ANOTHER);
  }
}

function remedy(goal: Goal, { todo, dollarLimit }: Unassignable): string {
  const add = (id: string): string =>
    `Add one with loopx agent add ${id} --host HOST${todo?.needs.map((need) => ` --can ${shellWord(need)}`).join("") ?? ""}`;
  if (dollarLimit) return `${add("ID")}, or ${LIFT_DOLLAR_LIMIT}`;
  if (todo && awaitsReview(todo, goal)) return "Name another reviewer, or none, with loopx goal edit --review AGENT.";
  if (todo && isPlanning(todo) && goal.planner)
    return "Name another planner, or none, with loopx goal edit --planner AGENT.";
  if (todo?.assignee) return `${add(todo.assignee)}, or free the todo with loopx todo retry ${todo.id}.`;
  return `${add("ID")}${todo?.needs.length ? `, or drop the need with loopx todo update ${todo.id} --needs none` : ""}.`;
}

/** Opens one gate for each route that no agent can take. Returns whether there was any such route. */
async function askAboutUnassignable(tx: GoalTx, assessment: Assessment): Promise<boolean> {
  const orphans = unassignable(assessment);
  for (const orphan of orphans) {
    const { todo, why, dollarLimit } = orphan;
    const blocks = todo ? (await readyOnRoute(tx.sql, todo, DEFAULTS.pageSize)).map(({ id }) => id) : [];
    const question = `No registered agent can take ${someOf(blocks) || "the objective"}: ${why}.\n${remedy(tx.goal, orphan)}`;
    await openGateOnce(tx, { cause: { type: "no_able_agent", dollar_limit: dollarLimit }, question, blocks });
  }
  return orphans.length > 0;
}

export function noAgent(): Refusal {
  const hint = "Add one: loopx agent add claude --host claude (or --host codex, or --host shell --command CMD)";
  return new Refusal("no_agent", "There is no agent that LoopX can run.", hint);
}

async function claimable(sql: Sql, goal: Goal, id: string): Promise<Todo> {
  const todo = await findTodo(sql, id, goal.id);
  if (awaitsPlan(goal) && !isPlanning(todo))
    throw new Refusal(
      "nothing_to_claim",
      `Todo ${id} waits until the goal's plan is approved.`,
      "See why: loopx status",
    );
  if (todo.ready) return todo;
  if (todo.status === "running") {
    throw new Refusal("already_claimed", `Todo ${id} is claimed already.`, CLAIM_ANOTHER);
  }
  const [gate] = await gatesOnTodo(sql, id);
  const dependency = await unfinishedDependency(sql, id);
  let why = `is ${todo.status}`;
  if (gate) why = `is held by gate ${gate.id}`;
  else if (todo.status === "waiting") why = todo.wait ? "is in a wait" : "waits for its children";
  else if (todo.status === "open" && dependency) why = `comes after ${dependency.id}`;
  throw new Refusal("nothing_to_claim", `Todo ${id} ${why}.`, CLAIM_ANOTHER);
}

async function open(tx: GoalTx, request: ClaimRequest, step: Step & { type: "turn" | "revalidate" }): Promise<Claimed> {
  const { sql, goal } = tx;
  const todo = step.todo ?? (await addObjectiveAsTodo(tx));
  const agent = step.type === "turn" ? step.agent : null;
  const held = step.type === "revalidate";
  const author = held && (todo.review?.author ?? (await latestTurns(sql, "todo_id", todo.id, 1))[0]?.agent_id);
  const agentId = author || agent?.id || (request.requester.selfDriven && request.requester.agentId);
  if (!agentId) throw noAgent();
  const { machine } = request.runner;
  const number = await turns.nextNumber(sql);
  const mode = held ? "work" : modeFor(todo, goal);
  const kept = agent && resumableBy(todo, { agent_id: agent.id, machine, mode });
  const idle = todo.workspace ?? (await takeWorkspace(sql, goal.id, machine, kept?.workspace ?? null));
  const conversation = kept && kept.workspace === idle ? { id: kept.id, usage: kept.usage } : null;
  const turn: Turn = {
    id: request.turnId,
    number,
    goal_id: goal.id,
    todo_id: todo.id,
    agent_id: agentId,
    model: agent?.model ?? null,
    instance_id: request.instanceId ?? null,
    title: titleOf(todo, LIMITS.titleBytes),
    mode,
    kind: held ? "held" : agent ? "hosted" : "claimed",
    runner: request.runner,
    lease_until: sql.now + request.runner.lease_ms,
    machine,
    workspace: join(request.workspacesFolder, idle ?? `w${number}`),
    base: goal.tip,
    // An agent that drives itself could keep the others waiting for as long as it liked.
    right_of_way: agent ? todo.contested : [],
    began: false,
    briefed: goal.last_event,
    reworded: false,
    stop_requested: false,
    charged: !held,
    ...NO_USAGE,
    cost_estimated: false,
    conversation,
    resumed: conversation !== null,
    denied: [],
    time_ms: 0,
    outcome: null,
    reason: null,
    summary: null,
    detail: null,
    remarks: [],
    ignored: [],
    commit: null,
    files: [],
    kept: null,
    flaky: false,
    tests: null,
    undone: false,
    started_at: sql.now,
    ended_at: null,
  };
  await turns.insert(sql, turn);
  goal.spent = addSpend(goal.spent, spendOf(turn));
  await tx.emit({ type: "turn_started", turn_id: turn.id, todo_id: todo.id, agent_id: agentId, mode: turn.mode });
  const taken = { workspace: null, machine: null, handoff_pending: todo.handoff_pending && held };
  return { turn, todo: await saveTodo(tx, todo.id, taken), agent };
}
