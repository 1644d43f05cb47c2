import * as v from "valibot";
import { agentArgs, type Conclusion, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host, HostRequest, HostResult } from "../host.ts";
import { withLocalFiles } from "../local-files.ts";
import { conclusionOfRetry, endingOfError, PROVIDER_VARIABLES, UsageMeter } from "../providers.ts";
import { Dollars, lenient, subjectOf, Tokens, ToolInput } from "../schemas.ts";
import { opencodeFiles, opencodeSettings } from "../settings/opencode.ts";
import { ToolCalls } from "../tool-calls.ts";

const ToolUse = v.object({
  tool: v.string(),
  state: v.object({ input: ToolInput, output: lenient(v.string()), error: lenient(v.string()) }),
});

const Step = v.object({
  reason: lenient(v.string()),
  cost: Dollars,
  tokens: lenient(
    v.object({
      input: Tokens,
      output: Tokens,
      reasoning: Tokens,
      cache: v.fallback(v.object({ read: Tokens, write: Tokens }), { read: 0, write: 0 }),
    }),
  ),
});

const Problem = v.object({
  name: v.string(),
  data: lenient(
    v.object({ message: lenient(v.string()), statusCode: lenient(v.number()), responseBody: lenient(v.string()) }),
  ),
});

const Event = v.variant("type", [
  v.object({ type: v.literal("step_start") }),
  v.object({ type: v.literal("text"), part: v.object({ text: v.string() }) }),
  v.object({ type: v.literal("tool_use"), part: ToolUse }),
  v.object({ type: v.literal("step_finish"), part: Step }),
  v.object({ type: v.literal("error"), error: Problem }),
]);

// A request that will be retried makes no event, only a line in OpenCode's own log.
const FAILED_REQUEST =
  /^timestamp=\S+ level=ERROR .*message="stream error" .*small=false .*mode=primary error\.error="(.*)"/;
/** The error event for this says only "Unexpected server error". */
const NO_SUCH_MODEL = /^timestamp=\S+ level=ERROR .*? error="ProviderModelNotFoundError: (.*?)"/;
export const OPENCODE_REFUSAL = /^The user (rejected permission|has specified a rule which prevents)/;
const TOOLS = {
  working: ["bash", "edit", "write", "apply_patch"],
  reading: ["read", "glob", "grep", "skill", "todowrite", "webfetch", "websearch", "invalid"],
};
/** OpenCode silently obeys any Retry-After. Its own retry delays are shorter than this. */
const RETRY_SILENCE_MS = 120_000;
/** When the context overflows, OpenCode compacts it and retries forever, even if that does not help. */
export const OVERFLOWS_IN_ROW = 3;

export const opencode: Host = {
  name: "opencode",
  program: "opencode",
  tested: "1.19.5",
  reportsCost: true,
  fixes: {
    missing: "Install OpenCode: npm install -g opencode-ai",
    signed_out: "Run `opencode auth login` or set the provider's key, and check that the account has credit.",
    denied: "Allow bash and edit under `permission` in OpenCode's settings.",
  },

  sandboxAccess: (env, home) => ({
    paths: [
      env.XDG_DATA_HOME || `${home}/.local/share`,
      env.XDG_CONFIG_HOME || `${home}/.config`,
      env.XDG_CACHE_HOME || `${home}/.cache`,
      env.XDG_STATE_HOME || `${home}/.local/state`,
    ].map((folder) => `${folder}/opencode`),
    variables: PROVIDER_VARIABLES,
  }),

  run: (request) => withLocalFiles(request, opencodeFiles(request), runOpencode),
};

async function runOpencode(request: HostRequest): Promise<HostResult> {
  const { agent, workspace } = request;
  const { defaults, obstacle } = opencodeSettings(request);
  if (obstacle) return { ending: "missing", message: obstacle, worked: false };
  const tools = new ToolCalls("OpenCode", TOOLS);
  const state: StreamState = { meter: new UsageMeter(), tools, lastMessage: null, overflows: 0 };
  return runEventStream(request, {
    program: "opencode",
    args: [
      // Given a title, OpenCode makes no model request to invent one.
      ...["run", "--format", "json", "--title", "LoopX", "--dir", workspace],
      // Without --auto, the first path outside the workspace ends the turn. What the user has denied stays denied.
      ...["--auto", "--print-logs", "--log-level", "ERROR"],
      ...agentArgs(agent),
    ],
    defaults,
    schema: Event,
    onEvent: (event, report) => onEvent(event, state, report),
    onStderrLine: (line, report) => onStderrLine(line, state, report),
  });
}

interface StreamState {
  meter: UsageMeter;
  tools: ToolCalls;
  lastMessage: string | null;
  /** Context overflows since the last tool call. */
  overflows: number;
  hasStarted?: boolean;
  hasFailed?: boolean;
  stepHasCall?: boolean;
}

export function opencodeRetry(line: string): Conclusion | undefined {
  const message = FAILED_REQUEST.exec(line)?.[1];
  return message ? conclusionOfRetry(message) : undefined;
}

function onStderrLine(line: string, state: StreamState, report: Reporter): void {
  const retry = opencodeRetry(line);
  // An error event is more exact than this line, and may have come first: the streams are read in no fixed order.
  if (retry && !state.hasFailed) report.retrying(retry, { maxSilenceMs: RETRY_SILENCE_MS });
  const notFound = NO_SUCH_MODEL.exec(line)?.[1];
  // A subagent's model can be unknown too, which fails only its tool call.
  if (!notFound || state.hasStarted) return;
  report.giveUp({
    ending: "unknown_model",
    message: `${notFound} OpenCode also says this if the provider has no key.`,
  });
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "step_start") {
    state.hasStarted = true;
    state.hasFailed = state.stepHasCall = false;
    report.resumed();
  }
  if (event.type === "text") {
    state.lastMessage = event.part.text;
    report.said(event.part.text);
  }
  if (event.type === "tool_use") onToolUse(event.part, state, report);
  if (event.type === "step_finish") onStep(event.part, state, report);
  if (event.type === "error") onError(event.error, state, report);
}

function onToolUse({ tool, state: call }: v.InferOutput<typeof ToolUse>, state: StreamState, report: Reporter): void {
  state.stepHasCall = true;
  state.overflows = 0;
  report.called(tool, subjectOf(call.input));
  report.log(call.output ?? call.error ?? "");
  const wasRefused = OPENCODE_REFUSAL.test(call.error ?? "");
  state.tools.record(tool, wasRefused);
  if (wasRefused) report.denied(tool, subjectOf(call.input));
}

function onStep({ reason, tokens, cost }: v.InferOutput<typeof Step>, state: StreamState, report: Reporter): void {
  const input = tokens ? tokens.input + tokens.cache.read + tokens.cache.write : 0;
  const output = tokens ? tokens.output + tokens.reasoning : 0;
  const cached = tokens?.cache.read ?? 0;
  if (input + output + cost > 0) report.used(state.meter.add({ input, cached, output, dollars: cost }));
  if (state.stepHasCall || state.hasFailed) return;
  // The summary of a compaction ends this way too, but the text that follows it at once withdraws the result.
  if (reason === "stop") report.conclude(state.tools.conclusion(state.lastMessage));
  if (reason === "length") report.conclude({ ending: "failed", message: "The model reached its output limit." });
}

function onError({ name, data }: v.InferOutput<typeof Problem>, state: StreamState, report: Reporter): void {
  const message = data?.message ?? name;
  state.hasFailed = true;
  if (name === "ContextOverflowError") {
    report.retrying({ ending: "failed", message });
    if (++state.overflows >= OVERFLOWS_IN_ROW) report.giveUp({ ending: "failed", message });
    return;
  }
  report.log(message);
  const said = `${message} ${data?.responseBody ?? ""}`;
  const ending = name === "ProviderAuthError" ? "signed_out" : endingOfError(said, data?.statusCode);
  report.conclude({ ending, message });
}
