import { needsChecks, proveGoal, rateGoal, rateTurn } from "../delivery/promotion.ts";
import { DEFAULT_MIN_SCORE, objectionsTo, scoreOf } from "../kernel/readiness.ts";
import type { Goal } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { findTurn } from "../ledger/find.ts";
import { reconcile } from "../turn/steps/reconcile.ts";
import { between, id, optional } from "./fields.ts";
import { operation, query } from "./operation.ts";
import { readGoal } from "./target.ts";
import { goalView, turnView } from "./views.ts";

export const MIN_SCORE = { min_score: optional(between(0, 100), "N", `The score to reach (${DEFAULT_MIN_SCORE})`) };

export const isDone = (goal: Pick<Goal, "status">): boolean => goal.status === "done";

export const readyScore = query({
  name: "ready-score",
  summary: "Score a goal or a turn from 0 to 100, and say what would raise it",
  positional: ["goal_id"],
  input: { turn_id: optional(id, "ID", "Score this turn") },
  async run(context, { turn_id, ...target }) {
    const turn = turn_id ? await context.db.read((sql) => findTurn(sql, turn_id, target.goal_id)) : null;
    const goal = await readGoal(context, turn ? { goal_id: turn.goal_id } : target, isDone);
    const rt = await context.runtime();
    const criteria = await (turn ? rateTurn(rt, goal, turn) : rateGoal(rt, goal));
    return { goal: goalView(goal), turn: turn && turnView(turn), score: scoreOf(criteria), criteria };
  },
});

export const promotionGate = operation({
  name: "promotion-gate",
  summary: "Exit 0 only if the check passes on the tip, no gate is open, nothing leaks and the score is reached",
  example: "--min-score 90",
  callers: "owner",
  positional: ["goal_id"],
  input: MIN_SCORE,
  async plan(context, input) {
    const goal = await readGoal(context, input, isDone);
    const runs = await needsChecks(await context.runtime(), goal);
    return [
      ...(runs ? [`Run the goal's check, and those of its verified todos, on ${goal.tip.slice(0, 7)}`] : []),
      "Scan the goal's diff for leaks, and look for open gates",
      `Ask for a score of ${input.min_score ?? DEFAULT_MIN_SCORE}`,
    ];
  },
  async run(context, { min_score = DEFAULT_MIN_SCORE, ...target }) {
    const { id } = await readGoal(context, target, isDone);
    const rt = await context.runtime();
    await reconcile(rt);
    const { goal, items: criteria } = await proveGoal(rt, id);
    const objections = objectionsTo(criteria, min_score).map(({ why, command }) => ({ why, command }));
    const passed = objections.length === 0;
    return { goal: goalView(goal), passed, score: scoreOf(criteria), min_score, objections, criteria };
  },
  shortfall: ({ passed, objections }) =>
    passed ? null : new Refusal("not_ready", objections.map(({ why }) => why).join(" "), objections[0]?.command ?? ""),
});
