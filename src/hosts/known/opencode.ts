import * as v from "valibot";
import { agentArgs, type Conclusion, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host } from "../host.ts";
import { conclusionOfRetry, endingOfError, PROVIDER_VARIABLES, UsageMeter } from "../providers.ts";
import { Dollars, lenient, subjectOf, Tokens, ToolInput } from "../schemas.ts";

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
const REFUSED = /^The user (rejected permission|has specified a rule which prevents)/;
const WORKING_TOOLS = ["bash", "edit", "write", "apply_patch"];
/** OpenCode silently obeys any Retry-After. Its own retry delays are shorter than this. */
const RETRY_SILENCE_MS = 120_000;
/** When the context overflows, OpenCode compacts it and retries forever, even if that does not help. */
const OVERFLOWS_IN_ROW = 3;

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

  run(request) {
    const { agent, workspace } = request;
    const state: StreamState = { meter: new UsageMeter(), lastMessage: null, overflows: 0 };
    return runEventStream(request, {
      program: "opencode",
      args: [
        // Given a title, OpenCode makes no model request to invent one.
        ...["run", "--format", "json", "--title", "LoopX", "--dir", workspace],
        // Without --auto, the first path outside the workspace ends the turn. What the user has denied stays denied.
        ...["--auto", "--print-logs", "--log-level", "ERROR"],
        ...agentArgs(agent),
      ],
      schema: Event,
      onEvent: (event, report) => onEvent(event, state, report),
      onStderrLine(line, report) {
        const message = FAILED_REQUEST.exec(line)?.[1];
        // An error event is more exact than this line, and may have come first: the streams are read in no fixed order.
        if (message && !state.hasFailed)
          report.retrying(conclusionOfRetry(message), { maxSilenceMs: RETRY_SILENCE_MS });
      },
    });
  },
};

interface StreamState {
  meter: UsageMeter;
  lastMessage: string | null;
  /** Context overflows since the last tool call. */
  overflows: number;
  hasFailed?: boolean;
  stepHasCall?: boolean;
  hasWorkingCall?: boolean;
  refusedTool?: string;
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "step_start") {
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
  if (!WORKING_TOOLS.includes(tool)) return;
  if (REFUSED.test(call.error ?? "")) state.refusedTool = tool;
  else state.hasWorkingCall = true;
}

function onStep({ reason, tokens, cost }: v.InferOutput<typeof Step>, state: StreamState, report: Reporter): void {
  const input = tokens ? tokens.input + tokens.cache.read + tokens.cache.write : 0;
  const output = tokens ? tokens.output + tokens.reasoning : 0;
  const cached = tokens?.cache.read ?? 0;
  if (input + output + cost > 0) report.used(state.meter.add({ input, cached, output, dollars: cost }));
  if (state.stepHasCall || state.hasFailed) return;
  // The summary of a compaction ends this way too, but the text that follows it at once withdraws the result.
  if (reason === "stop") report.conclude(conclusionOfStop(state));
  if (reason === "length") report.conclude({ ending: "failed", message: "The model reached its output limit." });
}

function conclusionOfStop({ refusedTool, hasWorkingCall, lastMessage }: StreamState): Conclusion {
  if (!refusedTool || hasWorkingCall) return { ending: "finished", message: lastMessage };
  return { ending: "denied", message: `OpenCode was not allowed to use ${refusedTool}.` };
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
