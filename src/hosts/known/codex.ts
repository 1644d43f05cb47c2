import * as v from "valibot";
import { readIfThere } from "../../process/files.ts";
import { agentArgs, type Conclusion, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host, HostEnding } from "../host.ts";
import { endingOfStatus, usageOf } from "../providers.ts";
import { lenient, Problem, Tokens } from "../schemas.ts";

const Item = v.variant("type", [
  v.object({ type: v.picklist(["agent_message", "reasoning"]), text: v.string() }),
  v.object({
    type: v.literal("command_execution"),
    command: v.string(),
    aggregated_output: lenient(v.string()),
    exit_code: lenient(v.number()),
    status: lenient(v.string()),
  }),
  v.object({
    type: v.literal("file_change"),
    changes: v.array(v.object({ path: v.string() })),
    status: lenient(v.string()),
  }),
  v.object({
    type: v.literal("mcp_tool_call"),
    server: v.string(),
    tool: v.string(),
    arguments: lenient(v.unknown()),
    result: lenient(v.object({ content: v.array(v.object({ text: lenient(v.string()) })) })),
    error: lenient(Problem),
  }),
  v.object({ type: v.literal("web_search"), query: v.string() }),
  v.object({ type: v.literal("error"), message: v.string() }),
]);

const Event = v.variant("type", [
  v.object({ type: v.literal("item.started"), item: Item }),
  v.object({ type: v.literal("item.completed"), item: Item }),
  v.object({ type: v.literal("error"), message: v.string() }),
  v.object({ type: v.literal("turn.failed"), error: Problem }),
  v.object({
    type: v.literal("turn.completed"),
    usage: lenient(v.object({ input_tokens: Tokens, cached_input_tokens: Tokens, output_tokens: Tokens })),
  }),
]);

/** Codex's errors are prose, with no code. The first match decides. */
const ENDING_OF_PROSE: [RegExp, HostEnding][] = [
  [/hit your usage limit|rate limit (reached|exceeded)/i, "rate_limited"],
  [/Quota exceeded|out of credits|hit your spend cap|upgrade to Plus/i, "signed_out"],
  [/Missing environment variable|access token could not be refreshed|(sign|log) in again/i, "signed_out"],
  [/high demand|at capacity|waiting for network|Connection failed|stream disconnected/i, "unreachable"],
  [/request timed out|Error while reading the server response/i, "unreachable"],
];
// A refused tool call makes no event, only a line in Codex's own log.
const REFUSED_EDIT =
  /^\S+ ERROR codex_core::tools::router: error=patch rejected: (writing is blocked by read-only sandbox)/;
const REFUSED_COMMAND = /^\S+ ERROR codex_core::tools::router: error=exec_command failed: .* rejected: ([^"\\]+)/;
/** Codex waits for the network forever. It does not print the delay, which starts at this and doubles. */
const FIRST_NETWORK_WAIT_MS = 5000;
/** Codex silently obeys any Retry-After. The limit is long because a model that is thinking is silent too. */
const RATE_LIMIT_SILENCE_MS = 120_000;

export const codex: Host = {
  name: "codex",
  program: "codex",
  tested: "0.177.3",
  reportsCost: false,
  fixes: {
    missing: "Install Codex: npm install -g @openai/codex",
    signed_out: "Run `codex login` or set CODEX_API_KEY, and check that the account has credit.",
    denied: "Let Codex write and run commands: check its sandbox and rules, and the agent's arguments.",
  },

  sandboxAccess(env, home) {
    const folder = env.CODEX_HOME || `${home}/.codex`;
    const named = [...(readIfThere(`${folder}/config.toml`) ?? "").matchAll(/\benv_key\s*=\s*["'](\w+)/g)];
    return { paths: [folder], variables: ["OPENAI_", "CODEX_", ...named.flatMap(([, name]) => name ?? [])] };
  },

  run(request) {
    const { agent, artifacts } = request;
    const sandbox = request.sandboxed ? "danger-full-access" : "workspace-write";
    const state: StreamState = { lastMessage: null, networkWaits: 0, completed: new Set() };
    return runEventStream(request, {
      program: "codex",
      args: [
        ...["exec", "--json", "--skip-git-repo-check", "--add-dir", artifacts],
        // These are passed as settings, because Codex would refuse a second --sandbox among the agent's own arguments.
        ...["-c", `sandbox_mode="${sandbox}"`, "-c", "sandbox_workspace_write.network_access=true"],
        // Nobody is there to ask, so what the sandbox forbids just fails.
        ...["-c", 'approval_policy="never"'],
        ...agentArgs(agent),
        "-",
      ],
      schema: Event,
      onEvent: (event, report) => onEvent(event, state, report),
      onStderrLine(line) {
        state.refusedEdit ??= REFUSED_EDIT.exec(line)?.[1];
        state.refusedCommand ??= REFUSED_COMMAND.exec(line)?.[1];
      },
    });
  },
};

interface StreamState {
  lastMessage: string | null;
  networkWaits: number;
  /** The types of the items that succeeded. */
  completed: Set<string>;
  refusedEdit?: string;
  refusedCommand?: string;
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "item.started") onItemStarted(event.item, report);
  if (event.type === "item.completed") onItemCompleted(event.item, state, report);
  if (event.type === "turn.failed") report.conclude(conclusionOfProse(event.error.message));
  if (event.type === "error") {
    if (event.message.startsWith("Reconnecting")) onRetry(event.message, state, report);
    else report.log(event.message);
  }
  if (event.type === "turn.completed") {
    const { input_tokens: input = 0, cached_input_tokens: cached = 0, output_tokens: output = 0 } = event.usage ?? {};
    report.used(usageOf({ input, cached, output }));
    report.conclude(conclusionOfCompletion(state));
  }
}

function onItemStarted(item: v.InferOutput<typeof Item>, report: Reporter): void {
  if (item.type === "command_execution") report.called("Shell", item.command);
  if (item.type === "mcp_tool_call") report.called(`${item.server}.${item.tool}`, JSON.stringify(item.arguments ?? {}));
}

function onItemCompleted(item: v.InferOutput<typeof Item>, state: StreamState, report: Reporter): void {
  if (item.type !== "error") state.networkWaits = 0;
  if ("status" in item && item.status === "completed") state.completed.add(item.type);
  if (item.type === "agent_message") state.lastMessage = item.text;
  if (item.type === "agent_message" || item.type === "reasoning") report.said(item.text);
  if (item.type === "file_change") report.called("Edit", item.changes.map((change) => change.path).join(", "));
  if (item.type === "web_search") report.called("Search", item.query);
  if (item.type === "error") report.log(item.message);
  if (item.type === "mcp_tool_call")
    report.log(item.error?.message ?? item.result?.content.map((part) => part.text).join("\n") ?? "");
  if (item.type === "command_execution") {
    report.log(item.aggregated_output ?? "");
    report.log(item.exit_code ? `[exit code ${item.exit_code}]` : "");
  }
}

function onRetry(message: string, state: StreamState, report: Reporter): void {
  const trouble = conclusionOfProse(message);
  // Codex's numbered retries run out within seconds, unless a rate limit names a longer wait.
  const maxSilenceMs = trouble.ending === "rate_limited" ? RATE_LIMIT_SILENCE_MS : undefined;
  const delayMs = message.includes("waiting for network") ? FIRST_NETWORK_WAIT_MS * 2 ** state.networkWaits++ : 0;
  report.retrying(trouble, { delayMs, maxSilenceMs });
}

function conclusionOfCompletion({ completed, refusedEdit, refusedCommand, lastMessage }: StreamState): Conclusion {
  const refusal = refusedEdit ?? (completed.has("command_execution") ? undefined : refusedCommand);
  if (!refusal || completed.has("file_change")) return { ending: "finished", message: lastMessage };
  return { ending: "denied", message: `Codex was not allowed to work: ${refusal}.` };
}

function conclusionOfProse(message: string): Conclusion {
  const status = /(?:unexpected status|last status:) (\d{3})/.exec(message)?.[1];
  const ending = status
    ? endingOfStatus(Number(status))
    : (ENDING_OF_PROSE.find(([prose]) => prose.test(message))?.[1] ?? "failed");
  return { ending, message, ...(ending === "rate_limited" && { resetsAt: resetTimeOf(message, new Date()) }) };
}

/** Reads "try again at 5:18 PM", which is today, or "… at Jan 2nd, 2027 5:18 PM". Both are local times. */
export function resetTimeOf(message: string, now: Date): number | undefined {
  const match = /try again at (?:(\w{3} \d+)\w\w(, \d{4}) )?(\d+:\d\d [AP]M)/i.exec(message);
  if (!match) return undefined;
  const [, day, year, time] = match;
  const minuteStart = Date.parse(`${day ? `${day}${year}` : now.toDateString()} ${time}`);
  // The seconds are cut off, so only the end of that minute is sure to be late enough.
  return Number.isNaN(minuteStart) ? undefined : minuteStart + 60_000;
}
