// A live turn in this process's charge. It keeps the lease, notes the spend, and notices a stop.

import type { Secrets } from "../boundary/secrets.ts";
import { secretsOf, type WorkContext } from "../checks/context.ts";
import type { Workspace } from "../git/workspace.ts";
import type { GateDraft } from "../kernel/gates.ts";
import { TIMING } from "../kernel/limits.ts";
import { addSpend, describeAmount, overrun, spendOf } from "../kernel/quota.ts";
import type { Goal, Turn, TurnResult, Usage } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { type Interruption, interrupted, isLanding, type Verdict } from "../kernel/verdict.ts";
import type { EvidenceDraft } from "../ledger/evidence.ts";
import { findGoal, findTurn } from "../ledger/find.ts";
import { changeGoal, type GoalWrite } from "../ledger/ledger.ts";
import { quotaOf } from "../ledger/quota.ts";
import { settle } from "../ledger/settle.ts";
import { heldTurn, updateHeldTurn } from "../ledger/turns.ts";
import { repeat, Stopwatch } from "../process/timers.ts";
import { goalEnvironment } from "./environment.ts";
import type { Runtime } from "./runtime.ts";

export class LiveTurn implements WorkContext {
  readonly rt: Runtime;
  /** Both as they were when this process took charge. */
  readonly goal: Goal;
  readonly turn: Turn;
  readonly turnId: string;
  readonly workspace: Workspace;
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  readonly secrets: Secrets;
  evidence: EvidenceDraft[] = [];
  flaky = false;
  /** The files that the host was given, as a tree or a commit. */
  prepared: string | null = null;

  // What is learnt as the turn goes on, and is written back at its end.
  claim: TurnResult | undefined;
  summary: string | null = null;
  work: string | null | undefined;
  /** A gate that opens whatever the verdict. */
  gate: GateDraft | null = null;
  /** Whether this turn is a review that has approved. */
  approved = false;
  onLanding: GoalWrite | undefined;
  charged = true;
  retireWorkspace = false;

  /** Why the host must end, though what it has finished still counts. */
  overBudget: Interruption | null = null;
  readonly #budget = new AbortController();
  readonly budgetSignal: AbortSignal = this.#budget.signal;

  readonly #stop = new AbortController();
  readonly #clock = new Stopwatch();
  readonly #watchers: (() => Promise<void>)[];
  #usage: Usage;
  #notedAtMs = 0;
  #renewedAtMs = 0;
  #noting: Promise<void> = Promise.resolve();

  constructor(rt: Runtime, goal: Goal, turn: Turn) {
    this.rt = rt;
    this.goal = goal;
    this.secrets = secretsOf(rt, goal);
    this.turn = turn;
    this.turnId = turn.id;
    this.workspace = rt.workspace(goal, turn.workspace);
    this.env = goalEnvironment(rt, goal, turn.id);
    this.signal = AbortSignal.any([rt.signal, this.#stop.signal]);
    this.#usage = { input_tokens: turn.input_tokens, output_tokens: turn.output_tokens, cost_micros: turn.cost_micros };
    // Once the database has been out of reach for a whole lease, the turn may be another's, so nothing more may be spent.
    const everyMs = rt.project.connection ? TIMING.sharedPollMs : TIMING.pollMs;
    this.#watchers = [
      repeat(everyMs, () => this.#watch().catch((error) => this.#stop.abort(error))),
      repeat(everyMs, async () =>
        this.#clock.elapsedMs() - this.#renewedAtMs > rt.runner.lease_ms ? this.#stop.abort() : undefined,
      ),
    ];
  }

  #bill(): Usage & { time_ms: number } {
    return { ...this.#usage, time_ms: this.turn.time_ms + this.#clock.elapsedMs() };
  }

  async #watch(): Promise<void> {
    const heartbeatMs = Math.min(TIMING.heartbeatMs, this.rt.runner.lease_ms / 6);
    if (this.#clock.elapsedMs() - this.#notedAtMs >= heartbeatMs) await this.#note();
    const { turn, goal, quota, now } = await this.rt.db.read(async (sql) => {
      const goal = await findGoal(sql, this.turn.goal_id);
      return { goal, quota: await quotaOf(sql, goal), turn: await findTurn(sql, this.turnId), now: sql.now };
    });
    if (turn.stop_requested || turn.runner?.id !== this.rt.runner.id) this.#stop.abort();
    const counted = turn.started_at > now - (goal.window_ms ?? Infinity);
    const others = counted ? addSpend(quota.spent, spendOf(turn), -1) : quota.spent;
    const spent = addSpend(others, spendOf({ ...turn, ...this.#bill() }));
    const measure = overrun(goal.limits, spent);
    if (!measure) return;
    const limit = describeAmount(measure, goal.limits[measure] ?? 0);
    this.overBudget = interrupted("over_budget", `The goal passed its quota of ${limit}.`);
    this.#budget.abort();
  }

  async #note(): Promise<void> {
    this.#notedAtMs = this.#clock.elapsedMs();
    await changeGoal(this.rt, this.turn.goal_id, (tx) => updateHeldTurn(tx, this.turnId, this.rt.runner, this.#bill()));
    this.#renewedAtMs = this.#clock.elapsedMs();
  }

  /** Written at once, so that a crash cannot lose it. */
  reportUsage(usage: Usage): void {
    if (JSON.stringify(usage) === JSON.stringify(this.#usage)) return;
    this.#usage = usage;
    this.rt.observe({ type: "usage", turnId: this.turnId, usage });
    this.#noting = this.#note().catch((error) => this.#stop.abort(error));
  }

  /** Whether an error is only this turn being stopped. */
  isStop(error: unknown): boolean {
    return this.signal.aborted && error === this.signal.reason && !(error instanceof Refusal);
  }

  /** Step 6. Null means that the goal has moved on, and the work must be validated again. */
  async writeBack(verdict: Verdict): Promise<Turn | null> {
    await this.#noting;
    const { claim, summary, work, approved, gate, flaky, evidence, retireWorkspace, onLanding } = this;
    const landing = isLanding(verdict)
      ? [verdict.commit, verdict.approved === this.goal.approved ? null : verdict.approved]
      : [];
    await this.rt.remote?.push(this.goal.id, [work, ...landing]);
    const bill = { ...this.#bill(), charged: this.charged };
    return changeGoal(this.rt, this.turn.goal_id, async (tx) => {
      const live = await heldTurn(tx, this.turnId, this.rt.runner);
      return settle(tx, live, {
        verdict,
        claim,
        summary,
        work,
        approved,
        gate,
        flaky,
        evidence,
        bill,
        retireWorkspace,
        onLanding,
      });
    });
  }

  /** For a verdict that lands nothing, and so cannot be out of date. */
  async end(verdict: Exclude<Verdict, { terms: string }>): Promise<Turn> {
    return (await this.writeBack(verdict)) as Turn;
  }

  async close(): Promise<void> {
    this.#clock.stop();
    await Promise.all(this.#watchers.map((stop) => stop()));
  }
}
