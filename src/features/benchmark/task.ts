// Reads task folders as Harbor and SkillsBench write them, and changes nothing in them.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { parseToml } from "../../boundary/toml.ts";
import { DEFAULTS, LIMITS } from "../../kernel/limits.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { bytesOf, oneLine } from "../../kernel/text.ts";
import { type Requirements, taskError } from "./environments/environment.ts";
import { readText } from "./environments/files.ts";
import { type Healthcheck, parseSettings, type Settings } from "./settings.ts";

const VERIFIER_TIMEOUT_SEC = 600;
const DEEPEST = 3;

/** A verifier or a solution. Its `layers` are local folders, which are copied in order to `to` in the environment. */
export interface TaskScript {
  layers: string[];
  to: string;
  script: string;
  env: Record<string, string>;
}

export interface Step {
  /** Null for a task of one step. */
  name: string | null;
  instruction: string;
  /** A folder that is copied into the working folder before the agent starts. */
  files: string | null;
  healthcheck: Healthcheck | null;
  agent: { timeoutMs: number; user: string | null };
  verifier: TaskScript & { timeoutMs: number; user: string | null; apart: Requirements | null; mustExitZero: boolean };
  solution: TaskScript | null;
  /** The trial ends after this step if any reward is below its minimum here. */
  least: Record<string, number>;
  artifacts: string[];
}

export interface Task {
  requirements: Requirements;
  buildTimeoutMs: number;
  healthcheck: Healthcheck | null;
  skills: string | null;
  steps: Step[];
  strategy: Settings["multi_step_reward_strategy"];
  warnings: string[];
}

/** The environment variables that --allow-env lets tasks have. */
export type AllowedEnv = Record<string, string | undefined>;

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
/** Returns the real path, since copying follows no symlink and recognises the skills folder by its path. */
const ifFolder = (path: string): string | null => (isFolder(path) ? realpathSync(path) : null);

/** A folder that has lost its task.toml still counts, so that it is reported and not skipped. */
const isTask = (folder: string): boolean =>
  ["task.toml", "task.md", "instruction.md"].some((name) => existsSync(join(folder, name)));

/** Returns the tasks' folders in order, relative to `root`. The root itself is "". */
export function tasksIn(root: string, from = "", depth = 0): string[] {
  if (isTask(join(root, from))) return [from];
  if (depth === DEEPEST) return [];
  return readdirSync(join(root, from))
    .filter((name) => !/^\.|^(node_modules|__MACOSX)$/.test(name) && isFolder(join(root, from, name)))
    .sort()
    .flatMap((name) => tasksIn(root, posix.join(from, name), depth + 1));
}

export const taskName = (root: string, path: string): string => path || basename(root);

function expandEnv(env: Record<string, string>, allowed: AllowedEnv, field: string): Record<string, string> {
  const resolve = (key: string) => (_: string, name: string, fallback?: string) => {
    const value = (Object.hasOwn(allowed, name) && allowed[name]) || fallback;
    if (value !== undefined) return value;
    throw taskError(`${field}.env.${key} asks for this machine's ${name}. To let it have that: --allow-env ${name}`);
  };
  return Object.fromEntries(
    Object.entries(env).map(([key, value]) => [key, value.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, resolve(key))]),
  );
}

function requirementsOf(
  given: Settings["environment"],
  context: string | null,
  allowed: AllowedEnv,
  field: string,
): Requirements {
  return {
    context,
    image: given.docker_image,
    workdir: given.workdir && posix.resolve(given.workdir),
    env: expandEnv(given.env, allowed, field),
    cpus: given.cpus,
    memory_mb: given.memory_mb ?? given.memory,
    storage_mb: given.storage_mb ?? given.storage,
    offline: given.network_mode ? given.network_mode !== "public" : !given.allow_internet,
  };
}

interface TaskFile {
  settings: Settings;
  /** The body of a task.md. */
  prompt: string | null;
}

async function readSource(folder: string): Promise<TaskFile> {
  if (existsSync(join(folder, "task.toml"))) {
    try {
      return {
        settings: parseSettings(parseToml(readFileSync(join(folder, "task.toml")), "task.toml"), "task.toml"),
        prompt: null,
      };
    } catch (error) {
      throw error instanceof Refusal ? taskError(error.message) : error;
    }
  }
  if (!existsSync(join(folder, "task.md"))) throw taskError("task.toml is missing.");
  const [, front = "", prompt = ""] =
    /^(?:\s*---[ \t]*\n(.*?)(?<=\n)---[ \t]*(?:\n|$))?(.*)$/s.exec(readText(join(folder, "task.md"))) ?? [];
  if (/^\s*---[ \t]*\n/.test(prompt) && !front) throw taskError("task.md: its front matter has no closing ---.");
  let raw: Record<string, unknown>;
  try {
    raw = (await import("#bundle/benchmark")).parse(front, { logLevel: "error" }) ?? {};
  } catch (error) {
    throw taskError(`task.md: ${oneLine((error as Error).message.split("\n")[0] ?? "", 200)}`);
  }
  const renamed = { ...raw, environment: raw.sandbox ?? raw.environment, solution: raw.oracle ?? raw.solution };
  return { settings: parseSettings(renamed, "task.md"), prompt };
}

function instructionOf(folder: string, file: string, { prompt, settings }: TaskFile): string {
  const own = prompt !== null && file === "instruction.md";
  if (!own && !existsSync(join(folder, file))) throw taskError(`${file} is missing.`);
  const text = (own ? prompt : readText(join(folder, file))).trim();
  const name = own ? "task.md's prompt" : file;
  if (text === "" || text.includes("\0")) throw taskError(`${name} ${text ? "holds a NUL character" : "is empty"}.`);
  if (bytesOf(text) > LIMITS.textBytes) throw taskError(`${name} is over the limit of 64 KB for a text.`);
  const servers = settings.environment.mcp_servers.map(({ name, url, command }) => `\n- ${name}: ${url ?? command}`);
  return servers.length > 0 ? `${text}\n\nMCP servers that you may use:${servers.join("")}` : text;
}

/** `names` are what the two formats call the folder. Null when no layer has the script. */
function scriptOf(roots: string[], names: string[], script: string, env: Record<string, string>): TaskScript | null {
  const name = names.find((each) => roots.some((root) => existsSync(join(root, each, script))));
  return name
    ? { layers: roots.flatMap((root) => ifFolder(join(root, name)) ?? []), to: `/${name}`, script, env }
    : null;
}

function stepOf(folder: string, source: TaskFile, allowed: AllowedEnv, step: Settings["steps"][number] | null): Step {
  const { settings } = source;
  const own = step ? `steps/${step.name}/` : "";
  const roots = step ? [folder, join(folder, own)] : [folder];
  const instruction = instructionOf(folder, `${own}instruction.md`, source);
  const [agent, verifier] = [
    { ...settings.agent, ...step?.agent },
    { ...settings.verifier, ...step?.verifier },
  ];
  const env = expandEnv({ ...settings.verifier.env, ...step?.verifier.env }, allowed, "verifier");
  const tests = scriptOf(roots, ["tests", "verifier"], "test.sh", env);
  if (!tests) throw taskError(`${own}${source.prompt === null ? "tests" : "verifier"}/test.sh is missing.`);
  const isApart = verifier.environment_mode ? verifier.environment_mode === "separate" : Boolean(verifier.environment);
  const built = tests.layers.findLast((layer) => existsSync(join(layer, "Dockerfile")));
  const context = built ?? (verifier.environment?.docker_image ? null : ifFolder(join(folder, "environment")));
  const apart = isApart
    ? requirementsOf(verifier.environment ?? settings.environment, context, allowed, "verifier.environment")
    : null;
  const least = step?.min_reward ?? {};
  return {
    name: step?.name ?? null,
    instruction,
    files: step && ifFolder(join(folder, own, "workdir")),
    healthcheck: step?.healthcheck ?? null,
    agent: {
      timeoutMs: agent.timeout_sec ? Math.ceil(agent.timeout_sec * 1000) : DEFAULTS.turnTimeoutMs,
      user: agent.user ?? null,
    },
    verifier: {
      ...tests,
      timeoutMs: Math.ceil((verifier.timeout_sec ?? VERIFIER_TIMEOUT_SEC) * 1000),
      user: verifier.user ?? null,
      apart: apart && built && !verifier.environment ? { ...apart, image: null } : apart,
      mustExitZero: source.prompt !== null,
    },
    // The solution's variables are expanded only if the oracle runs.
    solution: scriptOf(roots.slice(-1), ["solution", "oracle"], "solve.sh", settings.solution.env),
    least: typeof least === "number" ? { reward: least } : least,
    artifacts: [...settings.artifacts, ...(step?.artifacts ?? [])].map((path) => posix.resolve(path)),
  };
}

export function solutionOf({ solution, name }: Step, allowed: AllowedEnv): TaskScript {
  if (!solution) throw taskError(`${name ? `steps/${name}/` : ""}solution/solve.sh is missing, so there is no oracle.`);
  return { ...solution, env: expandEnv(solution.env, allowed, "solution") };
}

export async function loadTask(folder: string, allowed: AllowedEnv): Promise<Task> {
  const source = await readSource(folder);
  const { environment, steps, agent, multi_step_reward_strategy } = source.settings;
  const warnings = [
    environment.mcp_servers.length > 0 &&
      "environment.mcp_servers were named in the instruction, and not set up in the agent.",
    agent.continue_until_timeout && "agent.continue_until_timeout was not honoured: the agent could stop early.",
  ];
  return {
    requirements: requirementsOf(environment, ifFolder(join(folder, "environment")), allowed, "environment"),
    buildTimeoutMs: Math.ceil(environment.build_timeout_sec * 1000),
    healthcheck: environment.healthcheck,
    skills: ifFolder(join(folder, "environment", "skills")),
    steps: (steps.length > 0 ? steps : [null]).map((step) => stepOf(folder, source, allowed, step)),
    strategy: multi_step_reward_strategy,
    warnings: warnings.filter((warning) => typeof warning === "string"),
  };
}
