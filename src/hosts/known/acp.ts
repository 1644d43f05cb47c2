// Any agent that speaks the Agent Client Protocol. Its command is a shell line, such as `opencode acp`.
import type { Writable } from "node:stream";
import * as v from "valibot";
import type { Conversation, PromptOutcome, SessionUpdate } from "#acp-client";
import { NO_USAGE, type Usage } from "../../kernel/records.ts";
import { shellWord } from "../../kernel/text.ts";
import { type KnownAgent, knownAgentIn, launchSettings } from "../acp-agents.ts";
import { HangWatch } from "../acp-hangs.ts";
import { type Conclusion, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host, HostRequest, HostResult } from "../host.ts";
import { MessageBuffer } from "../lines.ts";
import { withLocalFiles } from "../local-files.ts";
import { conclusionOfError, usageOf } from "../providers.ts";
import { Tokens } from "../schemas.ts";
import { otherDirectories } from "../settings/launch-settings.ts";

const Counts = v.object({
  inputTokens: Tokens,
  outputTokens: Tokens,
  totalTokens: Tokens,
  thoughtTokens: Tokens,
  cachedReadTokens: Tokens,
  cachedWriteTokens: Tokens,
});

const AUTH_REQUIRED = -32000;
/** Some agents keep running when their input closes. */
const EXIT_GRACE_MS = 1000;

export const acp: Host = {
  name: "acp",
  program: null,
  reportsCost: false,
  fixes: {
    missing:
      "Check that the agent's command starts an ACP server on standard input and output, as `opencode acp` does.",
    signed_out: "Sign in with the agent's own program, and check that the account has credit.",
    denied: "Allow the agent to write and to run commands, in its own settings.",
  },

  sandboxAccess: (env, home, command) =>
    knownAgentIn(command ?? "")?.host.sandboxAccess?.(env, home) ?? { paths: [], variables: [] },

  run(request) {
    const files = knownAgentIn(request.agent.command ?? "")?.files?.(request);
    return files ? withLocalFiles(request, files, runAcp) : runAcp(request);
  },
};

async function runAcp(request: HostRequest): Promise<HostResult> {
  const { agent, brief, workspace } = request;
  if (!agent.command) return { ending: "missing", message: "The agent has no command.", worked: false };
  const { args, defaults, obstacle } = launchSettings(agent.command, request);
  if (obstacle) return { ending: "missing", message: obstacle, worked: false };
  const { converse } = await import("#acp-client");
  const state: StreamState = { known: knownAgentIn(agent.command), message: new MessageBuffer(), usage: NO_USAGE };
  const hangs = new HangWatch();
  let conversation: Conversation | undefined;
  let ended: Promise<void> | undefined;

  function begin(stdin: Writable, report: Reporter): void {
    conversation = converse({
      cwd: workspace,
      directories: [request.artifacts, ...otherDirectories(request)],
      prompt: brief,
      model: agent.model,
      signal: request.signal,
      send: (line) => void stdin.write(line),
      onStep: (step) => hangs.onStep(step, report),
      onUpdate(update) {
        onUpdate(update, state, report);
        hangs.onUpdate(update, report);
      },
    });
    ended = conversation.outcome.then((outcome) => {
      hangs.end();
      state.message.end(report);
      if (outcome.type === "answered") onUsage(outcome, state, report);
      if (outcome.type !== "closed") report.conclude(conclusionOf(outcome, state), EXIT_GRACE_MS);
      stdin.end();
    });
  }

  return runEventStream(request, {
    program: agent.command,
    run: ["/bin/sh", "-c", [agent.command.trimEnd(), ...[...args, ...agent.args].map(shellWord)].join(" ")],
    args: [],
    defaults,
    input: begin,
    schema: v.looseObject({ jsonrpc: v.literal("2.0") }),
    onEvent: (message) => conversation?.receive(message),
    onStderrLine(line, report) {
      const retry = state.known?.retry?.(line);
      if (retry) hangs.onRetry(retry, report);
    },
    onExit() {
      conversation?.close();
      return ended;
    },
  });
}

interface StreamState {
  known: KnownAgent | undefined;
  message: MessageBuffer;
  messageId?: string | null;
  title?: string;
  usage: Usage;
}

function onUpdate(update: SessionUpdate, state: StreamState, report: Reporter): void {
  if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
    if (update.messageId !== state.messageId) state.message.end(report);
    state.messageId = update.messageId;
    state.message.add(update.content.text);
  }
  if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD" && update.cost.amount > 0) {
    state.usage = { ...state.usage, cost_micros: Math.round(update.cost.amount * 1e6) };
    report.used(state.usage);
  }
  if (update.sessionUpdate !== "tool_call" && update.sessionUpdate !== "tool_call_update") return;
  state.message.end(report);
  // An update may repeat the title, or be the first to have a telling one.
  if (update.title && (update.sessionUpdate === "tool_call" || update.title !== state.title)) {
    state.title = update.title;
    report.called(update.kind ?? "tool", update.title);
  }
  // Until a tool call has ended, each update may repeat all of its output so far.
  if (update.status !== "completed" && update.status !== "failed") return;
  for (const part of update.content ?? []) {
    if (part.type !== "content" || part.content.type !== "text") continue;
    report.log(part.content.text);
    if (update.status === "failed" && state.known?.refusal?.test(part.content.text))
      report.denied(update.kind ?? "tool", update.title ?? "");
  }
}

function onUsage(
  { agent, usage }: Extract<PromptOutcome, { type: "answered" }>,
  state: StreamState,
  report: Reporter,
): void {
  const counts = v.safeParse(Counts, usage);
  // OpenCode counts only its last request, which would pass for the whole turn.
  if (!counts.success || agent?.toLowerCase() === "opencode") return;
  const { inputTokens, outputTokens, totalTokens, thoughtTokens, cachedReadTokens, cachedWriteTokens } = counts.output;
  // Agents differ on whether input tokens include cached ones. The total shows which way this agent counts.
  const cached = cachedReadTokens + cachedWriteTokens;
  const input = inputTokens + (totalTokens >= inputTokens + outputTokens + cached ? cached : 0);
  const tokens = usageOf({ input, cached: cachedReadTokens, output: outputTokens + thoughtTokens });
  report.used({ ...tokens, cost_micros: state.usage.cost_micros });
}

function conclusionOf(outcome: Exclude<PromptOutcome, { type: "closed" }>, state: StreamState): Conclusion {
  if (outcome.type === "wrong_version") return { ending: "missing", message: outcome.message };
  if (outcome.type === "wrong_model") return { ending: "unknown_model", message: outcome.message };
  if (outcome.type === "answered") {
    if (outcome.stopReason === "end_turn") return { ending: "finished", message: state.message.last };
    return { ending: "failed", message: `The agent stopped early: ${outcome.stopReason}.` };
  }
  const { code, message } = outcome;
  if (code === AUTH_REQUIRED) return { ending: "signed_out", message };
  // Gemini CLI gives the HTTP status as the code.
  return conclusionOfError(message, code >= 400 && code < 600 ? code : undefined);
}
