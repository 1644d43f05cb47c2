import { ASKED_GATE_KINDS, type Gate } from "../kernel/gates.ts";
import { liveLoops, readAsIfSettled } from "../ledger/abandoned.ts";
import { decideGate, type OwnerDecision, waiveProtection } from "../ledger/decisions.ts";
import { findEvidence, findGate, findGoal } from "../ledger/find.ts";
import { openGate } from "../ledger/gates.ts";
import { refuseIfFinished } from "../ledger/goals.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { planAsShown } from "../ledger/plan/owners-edits.ts";
import { planOf } from "../ledger/plan/read.ts";
import { unfinishedTodo } from "../ledger/todos.ts";
import type { Sql } from "../store/database.ts";
import { readBlob } from "../store/evidence.ts";
import { gates } from "../store/gates.ts";
import { runningTotals } from "../store/goals.ts";
import { drafts } from "../store/publications.ts";
import { choice, id, optional, PAGING, repeated, required, text, toggle } from "./fields.ts";
import { type Common, type Context, operation, query, turnIdOf } from "./operation.ts";
import { planView, REVISION } from "./plans.ts";
import { reviewOf } from "./review.ts";
import { remarksOf, statusOf } from "./status.ts";
import { changeTarget } from "./target.ts";
import { settleStopped } from "./turns.ts";
import { gateView, pageView } from "./views.ts";

const WHICH_GATE = { gate: required(id, "ID", "The gate") };
const REASON = { reason: optional(text, "TEXT", "Why; it reaches the next briefs") };

export const gateOpen = operation({
  name: "gate open",
  summary: "Put a question to the owner",
  example: '"Keep the v1 API?" --blocks t2 --option keep --option drop',
  callers: "anyone",
  positional: ["question"],
  input: {
    question: required(text, "QUESTION", "The question"),
    blocks: repeated(id, "TODO", "A todo that must wait for the answer (the whole goal)"),
    option: repeated(text, "TEXT", "A possible answer"),
    kind: optional(choice(ASKED_GATE_KINDS), "KIND", ASKED_GATE_KINDS.join(", ")),
  },
  run: (context, { question, blocks = [], option = [], kind = "question", goal_id }) =>
    changeTarget(context, { goal_id, todo: blocks[0] }, async (tx) => {
      refuseIfFinished(tx.goal);
      for (const todoId of blocks) await unfinishedTodo(tx, todoId);
      const draft = { question, options: option, blocks: [...new Set(blocks)], turn_id: turnIdOf(context) };
      return { gate: gateView(await openGate(tx, { cause: { type: "asked", kind }, ...draft })) };
    }),
});

export const gateList = query({
  name: "gate list",
  summary: "List the open gates",
  input: { all: toggle("Decided ones too"), ...PAGING },
  run: (context, input) =>
    readAsIfSettled(context, async (sql) => {
      const goal_id = input.goal_id && (await findGoal(sql, input.goal_id)).id;
      const total = input.all ? undefined : (await runningTotals(sql, goal_id)).openGates;
      const page = await gates.page(sql, { goal_id, status: input.all ? undefined : "open" }, input, total);
      return { gates: page.rows.map(gateView), ...pageView(page) };
    }),
});

/** The parts of a `ready_to_publish` gate's question, for as long as its draft stands. */
async function draftAt(sql: Sql, { id, goal_id, cause }: Gate) {
  const draft = cause.type === "ready_to_publish" ? await drafts.find(sql, goal_id) : null;
  if (draft?.gate_id !== id || !draft.told) return null;
  return { ...draft.told, opening: draft.opening, replies: draft.replies.map(({ url, body }) => ({ url, body })) };
}

export const gateShow = query({
  name: "gate show",
  summary: "Show a gate",
  example: "g1",
  positional: ["gate"],
  input: WHICH_GATE,
  async run(context, input) {
    const shown = await readAsIfSettled(context, async (sql) => {
      const gate = await findGate(sql, input.gate, input.goal_id);
      const evidence = gate.evidence_id ? await findEvidence(sql, gate.evidence_id) : null;
      const isAboutFiles = evidence?.kind === "diff" && ["protected", "safety", "publication"].includes(gate.kind);
      const diff = isAboutFiles ? (await readBlob(sql, evidence.hash)).toString() : null;
      const isAboutPlan = gate.status === "open" && (gate.kind === "plan" || gate.kind === "acceptance");
      const goal_plan = isAboutPlan ? planView(await planOf(sql, await findGoal(sql, gate.goal_id))) : null;
      const remarks = isAboutPlan ? await remarksOf(sql, gate.goal_id) : [];
      return { gate: { ...gateView(gate), diff }, goal_plan, remarks, draft: await draftAt(sql, gate) };
    });
    const { kind, status, goal_id } = shown.gate;
    return {
      ...shown,
      goal_review: kind === "acceptance" && status === "open" ? await reviewOf(context, goal_id) : null,
    };
  },
});

async function decide(
  context: Context,
  input: Common & { gate: string; for_goal?: boolean | undefined; revision?: string | undefined },
  decision: OwnerDecision,
  answer?: string,
) {
  // Reads already show the gate that settling an abandoned turn will open, so that turn is settled first.
  await settleStopped(context);
  const { id, goal_id } = await context.db.read((sql) => findGate(sql, input.gate, input.goal_id));
  return changeGoal(context, goal_id, async (tx) => {
    // A gate that is decided already has the clearer refusal.
    if (input.revision && (await findGate(tx.sql, id)).status === "open") await planAsShown(tx, input.revision);
    const gate = await decideGate(tx, id, decision, answer ?? null);
    if (input.for_goal) await waiveProtection(tx, gate);
    const loops = await liveLoops(tx.sql, context.isAlive, goal_id);
    const goal = await statusOf(context, tx.sql, tx.goal);
    return { gate: gateView(gate), goal, quota: goal.quota, runner_alive: loops.length > 0 };
  });
}

export const gateApprove = operation({
  name: "gate approve",
  summary: "Say yes: what it held goes on",
  example: "g1",
  callers: "owner",
  positional: ["gate"],
  input: {
    ...WHICH_GATE,
    ...REASON,
    for_goal: toggle("Leave later changes to protected files to the goal's acceptance"),
    ...REVISION,
  },
  run: (context, input) => decide(context, input, "approved", input.reason),
});

export const gateReject = operation({
  name: "gate reject",
  summary: "Say no: its todos stay blocked, or its goal pauses",
  example: "g1",
  callers: "owner",
  positional: ["gate"],
  input: { ...WHICH_GATE, ...REASON },
  run: (context, input) => decide(context, input, "rejected", input.reason),
});

export const gateAnswer = operation({
  name: "gate answer",
  summary: "Answer in words: they reach the next briefs",
  example: "g1 keep",
  callers: "owner",
  positional: ["gate", "text"],
  input: { ...WHICH_GATE, text: required(text, "TEXT", "The answer") },
  run: (context, input) => decide(context, input, "answered", input.text),
});
