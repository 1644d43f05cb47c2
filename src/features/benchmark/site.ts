// The environments of one trial: brought up, made ready for each step, and torn down.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { formatDuration } from "../../kernel/amounts.ts";
import { pause } from "../../process/timers.ts";
import { type Driver, type Environment, type Order, TrialFault } from "./environments/environment.ts";
import type { Healthcheck } from "./settings.ts";
import { type Stage, scriptLine, supply, withLimit } from "./stage.ts";
import type { Step } from "./task.ts";

const START_TIMEOUT_MS = 5 * 60_000;
const TEAR_DOWN_TIMEOUT_MS = 2 * 60_000;
/** In the agent's home: where the hosts look for skills. */
const SKILL_FOLDERS = [".claude/skills", ".agents/skills"];
const SKILLS = "/skills";

async function phase(
  stage: Stage,
  name: string,
  limitMs: number,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const late = await withLimit(stage, limitMs, (signal) =>
    work(signal).then(
      () => signal.aborted,
      (error) => signal.aborted || Promise.reject(error),
    ),
  );
  if (late)
    throw new TrialFault("EnvironmentStartTimeoutError", `${name} ran past its limit of ${formatDuration(limitMs)}.`);
}

export class Site {
  readonly #stage: Stage;
  readonly #driver: Driver;
  readonly #all: Environment[] = [];

  constructor(stage: Stage, driver: Driver) {
    this.#stage = stage;
    this.#driver = driver;
  }

  get warnings(): string[] {
    return this.#all.flatMap(({ warnings }) => warnings);
  }

  async open(order: Omit<Order, "scratch">, buildTimeoutMs: number): Promise<Environment> {
    const scratch = join(this.#stage.scratch, `environment-${this.#all.length}`);
    for (const folder of [scratch, ...order.shared]) mkdirSync(folder, { recursive: true });
    const environment = this.#driver.create({ ...order, id: `${order.id}-${this.#all.length}`, scratch });
    this.#all.push(environment);
    await phase(this.#stage, "Building the environment", buildTimeoutMs, (signal) => environment.setUp(signal));
    await phase(this.#stage, "Starting the environment", START_TIMEOUT_MS, (signal) => environment.start(signal));
    return environment;
  }

  /** Ctrl-C does not cut it short. What it could not remove is a warning, and takes no score away. */
  async tearDown(): Promise<void> {
    for (const environment of this.#all) {
      await environment.tearDown(AbortSignal.timeout(TEAR_DOWN_TIMEOUT_MS)).catch(() => {
        environment.warnings.push("Its environment could not be torn down.");
      });
    }
  }
}

/** As Docker does it: failures in the start period do not count. */
export async function awaitHealth(stage: Stage, environment: Environment, check: Healthcheck | null): Promise<void> {
  if (!check) return;
  const countsFrom = performance.now() + check.start_period_sec * 1000;
  for (let failures = 0; ; await pause(check.interval_sec * 1000, stage.signal)) {
    const { code } = await withLimit(stage, check.timeout_sec * 1000, (signal) =>
      environment.exec({ run: check.command, signal, onStdout() {} }),
    );
    if (code === 0) return;
    if (performance.now() >= countsFrom && ++failures >= check.retries)
      throw new TrialFault(
        "HealthcheckError",
        `The healthcheck failed ${failures === 1 ? "once" : `${failures} times`}.`,
      );
  }
}

/** Returns what to tell an agent that does not look for skills by itself. */
export async function supplySkills(environment: Environment, skills: string): Promise<string> {
  for (const to of [SKILLS, ...SKILL_FOLDERS.map((folder) => posix.join(environment.home, folder))])
    await environment.copyIn(skills, to);
  const names = readdirSync(skills).filter((name) => existsSync(join(skills, name, "SKILL.md")));
  return names.length > 0
    ? `\n\nSkills that may help:${names.map((name) => `\n- ${SKILLS}/${name}/SKILL.md`).join("")}`
    : "";
}

export async function prepareStep(
  stage: Stage,
  environment: Environment,
  { files, healthcheck }: Step,
  limitMs: number,
  folder: string,
): Promise<void> {
  if (files) await supply(stage, environment, files, environment.workdir);
  if (files && existsSync(join(files, "setup.sh"))) {
    const log = stage.log(join(folder, "setup.txt"));
    const run = scriptLine(join(files, "setup.sh"), posix.join(environment.workdir, "setup.sh"));
    const { code } = await withLimit(stage, limitMs, (signal) =>
      environment.exec({ run, signal, onStdout: log.write }),
    ).finally(log.save);
    if (code !== 0)
      throw new TrialFault(
        "StepSetupError",
        `The step's setup.sh ${code === null ? "ran out of time" : `exited with ${code}`}.`,
      );
  }
  await awaitHealth(stage, environment, healthcheck);
}
