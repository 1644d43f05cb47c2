// The pinned OpenCode, Gemini CLI, Pi and dsh, by their own hosts and over ACP.
import type { TestContext } from "vitest";
import { loadHosts } from "../../src/hosts/load.ts";
import { needsPinned, type PinnedHost, type PinnedOptions, pinnedEnvironment, programOf } from "./pinned.ts";
import { makeScratch, type RunOptions, runHost } from "./run-host.ts";
import { type Script, startModel } from "./scripted-model.ts";
import { PRICED, type Subject, TOKENS } from "./suite.ts";

export interface Pinned extends Pick<Subject, "usage"> {
  title: string;
  program: PinnedHost;
  /** For the ACP host. */
  command?: string;
  model?: string;
}

const COST_ONLY = { ...PRICED, input_tokens: null, cached_tokens: null, output_tokens: null };
export const AGENTS: Pinned[] = [
  { title: "opencode", program: "opencode", usage: PRICED, model: "scripted/chosen-model" },
  { title: "gemini", program: "gemini", usage: TOKENS },
  { title: "pi", program: "pi", usage: PRICED },
  { title: "old pi", program: "old-pi", usage: PRICED },
  { title: "dsh", program: "dsh", usage: undefined },
  {
    title: "acp with opencode",
    program: "opencode",
    command: "opencode acp",
    usage: COST_ONLY,
    model: "scripted/chosen-model",
  },
  { title: "acp with gemini", program: "gemini", command: "gemini --acp --skip-trust", usage: TOKENS },
];

export function agentsTitled(...titles: string[]): Pinned[] {
  return AGENTS.filter(({ title }) => titles.includes(title));
}

const HOSTS = await loadHosts();

export async function setUp(
  context: TestContext,
  { program, command }: Pinned,
  script: Script,
  options?: PinnedOptions,
) {
  needsPinned(context, program);
  const scratch = makeScratch(context);
  const model = await startModel(script);
  context.onTestFinished(model.close);
  const env = pinnedEnvironment(program, model.url, scratch.root, {
    retries: false,
    quickStart: true,
    launcher: false,
    ...options,
  });
  const host = HOSTS.find(({ name }) => name === (command ? "acp" : programOf(program)));
  const run = (more: RunOptions = {}) => runHost(host, scratch, env, { ...more, agent: { command, ...more.agent } });
  return { ...scratch, host, env, model, run };
}
