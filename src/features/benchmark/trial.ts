// One trial's life: set up, start, then for each step run the agent and verify, and tear down.

import { existsSync, mkdirSync } from "node:fs";
import { join, posix } from "node:path";
import { formatDuration, MICROS } from "../../kernel/amounts.ts";
import { tokensIn } from "../../kernel/quota.ts";
import { NO_USAGE, type Usage } from "../../kernel/records.ts";
import { isoTime } from "../../kernel/text.ts";
import type { Player } from "./agents/trial-agent.ts";
import { addUsage } from "./agents/trial-agent.ts";
import { type Driver, type Environment, type Order, TrialFault } from "./environments/environment.ts";
import { awaitHealth, bringUp, prepareStep, supplySkills } from "./prepare.ts";
import {
  type AgentResult,
  type ExceptionInfo,
  type JobConfig,
  type Rewards,
  rewardOf,
  type Span,
  type StepResult,
  type Trial,
  type TrialResult,
} from "./records.ts";
import { sum } from "./statistics.ts";
import { type Consent, loadTask, type Step, type Task, taskName } from "./task.ts";
import type { Site } from "./testbed.ts";
import { type Stage, withLimit } from "./testbed.ts";
import { verify } from "./verify.ts";

const ARTIFACTS = "/logs/artifacts";
const TEAR_DOWN_TIMEOUT_MS = 2 * 60_000;

/** What all of a job's trials share. */
export interface Venue extends Pick<Order, "hidden"> {
  config: JobConfig;
  driver: Driver;
  player: Player;
  consent: Consent;
  /** For a message that may hold a secret or a path. */
  scrub(text: string): string;
}

const now = (): string => isoTime(Date.now());

async function timed<T>(work: () => Promise<T>, note: (span: Span) => void): Promise<T> {
  const started_at = now();
  return work().finally(() => note({ started_at, finished_at: now() }));
}

function agentResult({ input_tokens, output_tokens, cost_micros }: Usage): AgentResult {
  return {
    n_input_tokens: input_tokens,
    n_output_tokens: output_tokens,
    cost_usd: cost_micros === null ? null : cost_micros / MICROS,
  };
}

const withScore = (rewards: Rewards): Rewards => ({
  ...rewards,
  reward: rewardOf({ verifier_result: { rewards } }) ?? 0,
});

/** Over the steps that ran, as in Harbor. A reward that a step lacks counts as 0, but every step has a `reward`. */
function rollUp(all: Rewards[], strategy: Task["strategy"]): Rewards {
  if (strategy === "final" || all.length === 1) return all.at(-1) ?? {};
  const names = new Set(all.flatMap((rewards) => Object.keys(rewards)));
  const scored = all.map(withScore);
  // Steps that name their rewards differently would otherwise each count as 0 in the others' names.
  if (all.some((rewards) => Object.keys(rewards).length < names.size)) names.add("reward");
  return Object.fromEntries([...names].map((name) => [name, sum(scored.map((each) => each[name] ?? 0)) / all.length]));
}

function fallsShort({ least }: Step, rewards: Rewards): boolean {
  const known = withScore(rewards);
  return Object.entries(least).some(([name, floor]) => (known[name] ?? -Infinity) < floor);
}

class Run {
  readonly steps: StepResult[] = [];
  readonly warnings: string[] = [];
  readonly environments: Environment[] = [];
  setup: Span | null = null;
  usage = NO_USAGE;
  turns = 0;
  readonly #venue: Venue;
  readonly #stage: Stage;

  constructor(venue: Venue, stage: Stage) {
    this.#venue = venue;
    this.#stage = stage;
  }

  exceptionOf(error: unknown): ExceptionInfo {
    const exception_type = error instanceof TrialFault ? error.type : "InternalError";
    return {
      exception_type,
      exception_message: this.#venue.scrub((error as Error).message),
      exception_traceback: "",
      occurred_at: now(),
    };
  }

  async #open(order: Omit<Order, "id" | "hidden" | "scratch">, buildTimeoutMs: number): Promise<Site> {
    const { driver, hidden } = this.#venue;
    const scratch = join(this.#stage.scratch, `environment-${this.environments.length}`);
    for (const folder of [scratch, ...order.shared]) mkdirSync(folder, { recursive: true });
    const environment = driver.create({
      ...order,
      id: `${this.#stage.id}-${this.environments.length}`,
      hidden,
      scratch,
    });
    this.environments.push(environment);
    const site = { stage: this.#stage, environment };
    await bringUp(site, buildTimeoutMs);
    return site;
  }

  async perform(task: Task, folder: string): Promise<Rewards> {
    const { config, player } = this.#venue;
    this.warnings.push(...task.warnings);
    const order = {
      ...task.blueprint,
      withheld: config.skills ? null : task.skills,
      shared: player.shared(this.#stage.scratch),
      borrowed: [...player.borrowed, ...config.mounts.filter((path) => !player.copied?.includes(path))],
      needsModel: player.needsModel,
    };
    const site = await timed(
      () => this.#open(order, task.buildTimeoutMs),
      (span) => (this.setup = span),
    );
    await awaitHealth(site, task.healthcheck);
    const aside = config.skills && task.skills ? await supplySkills(site.environment, task.skills) : "";
    const all: Rewards[] = [];
    for (const step of task.steps) {
      const own = step.name === null ? folder : join(folder, "steps", step.name);
      const result: StepResult = {
        step_name: step.name,
        agent_result: agentResult(NO_USAGE),
        verifier_result: null,
        exception_info: null,
        agent_execution: null,
        verifier: null,
      };
      this.steps.push(result);
      await prepareStep(site, step, task.buildTimeoutMs, own);
      await timed(
        () => this.#play(site, step, aside, own, result),
        (span) => (result.agent_execution = span),
      );
      const rewards = await timed(
        () => this.#score(site.environment, task, step, own),
        (span) => (result.verifier = span),
      );
      result.verifier_result = { rewards };
      all.push(rewards);
      if (fallsShort(step, rewards)) break;
    }
    return rollUp(all, task.strategy);
  }

  async #play({ stage, environment }: Site, step: Step, aside: string, own: string, result: StepResult): Promise<void> {
    const { config, player } = this.#venue;
    const folder = join(own, "agent");
    const timeoutMs = config.timeout_ms ?? step.agent.timeoutMs;
    const tokensLeft = config.max_tokens && config.max_tokens - tokensIn(this.usage);
    if (tokensLeft !== null && tokensLeft <= 0) return;
    const log = stage.log(join(folder, "output.txt"));
    const { usage, turns, fault } = await withLimit(stage, timeoutMs, async (signal) => {
      const round = { stage, environment, step, instruction: step.instruction + aside, timeoutMs, tokensLeft, folder };
      const played = await player.play({ ...round, signal, write: log.write });
      const late =
        signal.aborted &&
        new TrialFault("AgentTimeoutError", `The agent ran past its limit of ${formatDuration(timeoutMs)}.`);
      return { ...played, fault: late || played.fault };
    }).finally(log.save);
    this.usage = addUsage(this.usage, usage);
    this.turns += turns;
    Object.assign(result, { agent_result: agentResult(usage), exception_info: fault && this.exceptionOf(fault) });
    await environment.endAgent();
    await this.#collect(environment, "/logs/agent", join(folder, "logs"));
  }

  /** What the agent left may be beyond copying. Were that an error, its zero would drop out of the mean. */
  async #collect(environment: Environment, inside: string, outside: string): Promise<void> {
    await environment.copyOut(inside, outside).catch(() => this.warnings.push(`${inside} could not be copied out.`));
  }

  /** A verifier with an environment of its own gets only the artifacts, at the paths that they had. */
  async #score(agents: Environment, task: Task, step: Step, own: string): Promise<Rewards> {
    const nameOf = (path: string): string =>
      step.artifacts.some((other) => other !== path && posix.basename(other) === posix.basename(path))
        ? path
        : posix.basename(path);
    const places = [ARTIFACTS, ...step.artifacts].map((path): [string, string] => [
      path,
      join(own, "artifacts", path === ARTIFACTS ? "" : nameOf(path)),
    ]);
    for (const [inside, outside] of places) await this.#collect(agents, inside, outside);
    let site = { stage: this.#stage, environment: agents };
    if (step.verifier.apart) {
      const order = { ...step.verifier.apart, withheld: null, shared: [], borrowed: [], needsModel: false };
      site = await this.#open(order, task.buildTimeoutMs);
      for (const [at, [inside]] of places.entries()) {
        const passing = join(this.#stage.scratch, `artifact-${this.steps.length}-${at}`);
        await this.#collect(agents, inside, passing);
        if (existsSync(passing)) await site.environment.copyIn(passing, inside);
      }
    }
    return verify(site, step, join(own, "verifier"));
  }
}

/** Whatever goes wrong is in the result. Only Ctrl-C throws. */
export async function runTrial(venue: Venue, stage: Stage, trial: Trial, folder: string): Promise<TrialResult> {
  const { config } = venue;
  const started_at = now();
  const run = new Run(venue, stage);
  let rewards: Rewards | null = null;
  let error: ExceptionInfo | null = null;
  try {
    rewards = await run.perform(await loadTask(join(config.path, trial.task), venue.consent), folder);
  } catch (thrown) {
    error = run.exceptionOf(thrown);
  }
  // Ctrl-C does not cut this short. What cannot be removed is a warning, and takes no score away.
  for (const environment of run.environments) {
    await environment
      .tearDown(AbortSignal.timeout(TEAR_DOWN_TIMEOUT_MS))
      .catch(() => environment.warnings.push("Its environment could not be torn down."));
  }
  if (!rewards) stage.signal.throwIfAborted();
  const { steps } = run;
  const spans = steps.flatMap(({ agent_execution }) => agent_execution ?? []);
  const isMean = rewards && !("reward" in rewards) && Object.keys(rewards).length > 1;
  const warnings = [
    ...run.warnings,
    ...run.environments.flatMap(({ warnings }) => warnings),
    ...(isMean ? ['No reward is named "reward", so the mean of all was taken.'] : []),
  ];
  const only = steps[0]?.step_name === null ? steps[0] : undefined;
  return {
    task_name: taskName(config.path, trial.task),
    trial_name: trial.name,
    agent_info: {
      name: config.agent,
      version: "unknown",
      model_info: config.model === null ? null : { name: config.model, provider: config.agent },
    },
    agent_result: agentResult(run.usage),
    verifier_result: rewards && { rewards },
    exception_info: error ?? steps.findLast(({ exception_info }) => exception_info)?.exception_info ?? null,
    started_at,
    finished_at: now(),
    environment_setup: run.setup,
    agent_execution: only?.agent_execution ?? null,
    verifier: only?.verifier ?? null,
    step_results: only || steps.length === 0 ? null : steps,
    loopx: {
      turns: run.turns,
      agent_ms: sum(spans.map((span) => Date.parse(span.finished_at) - Date.parse(span.started_at))),
      warnings: [...new Set(warnings)].map(venue.scrub),
    },
  };
}
