// The pinned OpenCode, Gemini CLI, Pi and dsh, by their own hosts and over ACP.
import type { PinnedHost } from "./pinned.ts";
import { PRICED, type Subject, TOKENS } from "./suite.ts";

export interface Pinned extends Pick<Subject, "usage"> {
  title: string;
  program: PinnedHost;
  /** For the ACP host. */
  command?: string;
  model?: string;
}

const COST_ONLY = { ...PRICED, input_tokens: null, output_tokens: null };
export const AGENTS: Pinned[] = [
  { title: "opencode", program: "opencode", usage: PRICED, model: "scripted/chosen-model" },
  { title: "gemini", program: "gemini", usage: TOKENS },
  { title: "pi", program: "pi", usage: PRICED },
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
