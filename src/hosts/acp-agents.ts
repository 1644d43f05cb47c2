// The ACP agents that also have a host of their own, and what LoopX knows of them beyond the protocol.
import { basename } from "node:path";
import { type Invocation, invocationsIn } from "../kernel/command-line.ts";
import type { Conclusion } from "./event-stream.ts";
import type { Host, HostRequest } from "./host.ts";
import { cursor } from "./known/cursor.ts";
import { dsh } from "./known/dsh.ts";
import { gemini } from "./known/gemini.ts";
import { OPENCODE_REFUSAL, opencode, opencodeRetry } from "./known/opencode.ts";
import type { LocalFiles } from "./local-files.ts";
import { cursorFiles } from "./settings/cursor.ts";
import { geminiFiles, geminiSettings } from "./settings/gemini.ts";
import type { LaunchSettings } from "./settings/launch-settings.ts";
import { opencodeFiles, opencodeSettings } from "./settings/opencode.ts";

export interface KnownAgent {
  host: Host;
  /** Another name of the program. It counts only before `acp`, since other makers may use it too. */
  alias?: string;
  files?(request: HostRequest): LocalFiles;
  settings?(request: HostRequest): LaunchSettings;
  /** Reads a retry from a line of stderr, since the protocol shows none. */
  retry?(line: string): Conclusion | undefined;
  /** The output of a tool call that the agent's own settings refused. */
  refusal?: RegExp;
}

const KNOWN_AGENTS: KnownAgent[] = [
  { host: opencode, files: opencodeFiles, settings: opencodeSettings, retry: opencodeRetry, refusal: OPENCODE_REFUSAL },
  { host: gemini, files: geminiFiles, settings: geminiSettings, refusal: /^Tool execution .*denied by policy/ },
  { host: dsh },
  { host: cursor, alias: "agent", files: cursorFiles },
];

function agentOf({ program, args }: Invocation): KnownAgent | undefined {
  const name = basename(program);
  return KNOWN_AGENTS.find(({ host, alias }) => name === host.program || (name === alias && args.includes("acp")));
}

export function knownAgentIn(command: string): KnownAgent | undefined {
  return invocationsIn(command).map(agentOf).find(Boolean);
}

export function launchSettings(command: string, request: HostRequest): LaunchSettings {
  const settings = knownAgentIn(command)?.settings?.(request) ?? { args: [], defaults: {} };
  // Arguments are added to the end of the line, where they reach only its last program.
  const last = invocationsIn(command).at(-1);
  return last && agentOf(last) ? settings : { ...settings, args: [] };
}
