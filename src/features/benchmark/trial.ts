// One trial's life: set up, start, then for each step run the agent and verify, and tear down.

import { existsSync, mkdirSync } from "node:fs";
import { join, posix } from "node:path";
import { formatDuration, MICROS } from "../../kernel/amounts.ts";
import { tokensIn } from "../../kernel/quota.ts";
import { NO_USAGE, type Usage } from "../../kernel/records.ts";
import { isoTime } from "../../kernel/text.ts";
import { addUsage, type TrialAgent } from "./agents/trial-agent.ts";
import { type Driver, type Environment, type EnvironmentSpec, TrialFault } from "./environments/environment.ts";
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
import { type AllowedEnv, loadTask, type Step, type Task, taskName } from "./task.ts";
import { type Testbed, type TrialScope, withLimit } from "./testbed.ts";
import { verify } from "./verify.ts";

const ARTIFACTS = "/logs/artifacts";
const TEAR_DOWN_TIMEOUT_MS = 2 * 60_000;

/** What all of a job's trials share. */
export interface JobContext extends Pick<EnvironmentSpec, "hidden"> {
  config: JobConfig;
  driver: Driver;
  trialAgent: TrialAgent;
  allowed: AllowedEnv;
  /** Removes secrets and local paths from a message. */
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

/** Combines the rewards of the steps that ran, as Harbor does. A reward that a step lacks counts as 0. */
function rollUp(all: Rewards[], strategy: Task["strategy"]): Rewards {
  if (strategy === "final" || all.length === 1) return all.at(-1) ?? {};
  const names = new Set(all.flatMap((rewards) => Object.keys(rewards)));
  const scored = all.map(withScore);
  // Steps that name their rewards differently would otherwise each count as 0 in the others' names.
  if (all.some((rewards) => Object.keys(rewards).length < names.size)) names.add("reward");
  return Object.fromEntries([...names].map((name) => [name, sum(scored.map((each) => each[name] ?? 0)) / all.length]));
}

function missesMinimum({ least }: Step, rewards: Rewards): boolean {
  const known = withScore(rewards);
  return Object.entries(least).some(([name, floor]) => (known[name] ?? -Infinity) < floor);
}

class TrialRun {
  readonly steps: StepResult[] = [];
  readonly warnings: string[] = [];
  readonly environments: Environment[] = [];
  setup: Span | null = null;
  usage = NO_USAGE;
  turns = 0;
  readonly #job: JobContext;
  readonly #scope: TrialScope;

  constructor(job: JobContext, scope: TrialScope) {
    this.#job = job;
    this.#scope = scope;
  }

  exceptionOf(error: unknown): ExceptionInfo {
    return {
      exception_type: error instanceof TrialFault ? error.type : "InternalError",
      exception_message: this.#job.scrub((error as Error).message),
      exception_traceback: "",
      occurred_at: now(),
    };
  }

  async #open(spec: Omit<EnvironmentSpec, "id" | "hidden" | "scratch">, buildTimeoutMs: number): Promise<Testbed> {
    const { driver, hidden } = this.#job;
    const scratch = join(this.#scope.scratch, `environment-${this.environments.length}`);
    for (const folder of [scratch, ...spec.shared]) mkdirSync(folder, { recursive: true });
    const id = `${this.#scope.id}-${this.environments.length}`;
    const environment = driver.create({ ...spec, id, hidden, scratch });
    this.environments.push(environment);
    const testbed = { scope: this.#scope, environment };
    await bringUp(testbed, buildTimeoutMs);
    return testbed;
  }

  async perform(task: Task, folder: string): Promise<Rewards> {
    const { config, trialAgent } = this.#job;
    this.warnings.push(...task.warnings);
    const spec = {
      ...task.requirements,
      withheld: config.skills ? null : task.skills,
      shared: trialAgent.shared(this.#scope.scratch),
      borrowed: [...trialAgent.borrowed, ...config.mounts.filter((path) => !trialAgent.copied?.includes(path))],
      needsModel: trialAgent.needsModel,
    };
    const testbed = await timed(
      () => this.#open(spec, task.buildTimeoutMs),
      (span) => (this.setup = span),
    );
    await awaitHealth(testbed, task.healthcheck);
    const skillsNote = config.skills && task.skills ? await supplySkills(testbed.environment, task.skills) : "";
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
      await prepareStep(testbed, step, task.buildTimeoutMs, own);
      await timed(
        () => this.#runAgent(testbed, { ...step, instruction: step.instruction + skillsNote }, own, result),
        (span) => (result.agent_execution = span),
      );
      const rewards = await timed(
        () => this.#score(testbed.environment, task, step, own),
        (span) => (result.verifier = span),
      );
      result.verifier_result = { rewards };
      all.push(rewards);
      if (missesMinimum(step, rewards)) break;
    }
    return rollUp(all, task.strategy);
  }

  async #runAgent(testbed: Testbed, step: Step, own: string, result: StepResult): Promise<void> {
    const { scope, environment } = testbed;
    const { config, trialAgent } = this.#job;
    const folder = join(own, "agent");
    const timeoutMs = config.timeout_ms ?? step.agent.timeoutMs;
    const tokensLeft = config.max_tokens && config.max_tokens - tokensIn(this.usage);
    if (tokensLeft !== null && tokensLeft <= 0) return;
    const { write, save } = scope.log(join(folder, "output.txt"));
    const { usage, turns, fault } = await withLimit(scope, timeoutMs, async (signal) => {
      const outcome = await trialAgent.work({ ...testbed, step, timeoutMs, tokensLeft, folder, signal, write });
      const late =
        signal.aborted &&
        new TrialFault("AgentTimeoutError", `The agent ran past its limit of ${formatDuration(timeoutMs)}.`);
      return { ...outcome, fault: late || outcome.fault };
    }).finally(save);
    this.usage = addUsage(this.usage, usage);
    this.turns += turns;
    Object.assign(result, { agent_result: agentResult(usage), exception_info: fault && this.exceptionOf(fault) });
    await environment.endAgent();
    await this.#collect(environment, "/logs/agent", join(folder, "logs"));
  }

  /** A failed copy is only a warning. As an error, it would let an agent drop its own zero from the mean. */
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
    let testbed = { scope: this.#scope, environment: agents };
    if (step.verifier.apart) {
      const spec = { ...step.verifier.apart, withheld: null, shared: [], borrowed: [], needsModel: false };
      testbed = await this.#open(spec, task.buildTimeoutMs);
      for (const [at, [inside]] of places.entries()) {
        const passing = join(this.#scope.scratch, `artifact-${this.steps.length}-${at}`);
        await this.#collect(agents, inside, passing);
        if (existsSync(passing)) await testbed.environment.copyIn(passing, inside);
      }
    }
    return verify(testbed, step, join(own, "verifier"));
  }
}

/** Any failure is recorded in the result. Only Ctrl-C throws. */
export async function runTrial(job: JobContext, scope: TrialScope, trial: Trial, folder: string): Promise<TrialResult> {
  const { config } = job;
  const started_at = now();
  const run = new TrialRun(job, scope);
  let rewards: Rewards | null = null;
  let error: ExceptionInfo | null = null;
  try {
    rewards = await run.perform(await loadTask(join(config.path, trial.task), job.allowed), folder);
  } catch (thrown) {
    error = run.exceptionOf(thrown);
  }
  // Ctrl-C does not cut this short. What cannot be removed is a warning, and takes no score away.
  for (const environment of run.environments) {
    await environment
      .tearDown(AbortSignal.timeout(TEAR_DOWN_TIMEOUT_MS))
      .catch(() => environment.warnings.push("Its environment could not be torn down."));
  }
  if (!rewards) scope.signal.throwIfAborted();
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
      warnings: [...new Set(warnings)].map(job.scrub),
    },
  };
}
