import * as v from "valibot";
import { agentArgs, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host, HostRequest, HostResult } from "../host.ts";
import { MessageBuffer } from "../lines.ts";
import { withLocalFiles } from "../local-files.ts";
import { conclusionOfError, conclusionOfRetry, usageOf } from "../providers.ts";
import { lenient, Problem, subjectOf, Tokens, ToolInput } from "../schemas.ts";
import { geminiFiles, geminiFolder, geminiSettings } from "../settings/gemini.ts";
import { ToolCalls } from "../tool-calls.ts";

const ToolResult = v.object({
  type: v.literal("tool_result"),
  tool_id: lenient(v.string()),
  output: lenient(v.string()),
  error: lenient(v.object({ type: lenient(v.string()), message: v.string() })),
});

const Result = v.object({
  type: v.literal("result"),
  status: v.string(),
  error: lenient(Problem),
  stats: lenient(v.object({ input_tokens: Tokens, cached: Tokens, output_tokens: Tokens, total_tokens: Tokens })),
});

const Event = v.variant("type", [
  v.object({ type: v.literal("message"), role: v.literal("assistant"), content: v.string() }),
  v.object({ type: v.literal("tool_use"), tool_id: lenient(v.string()), tool_name: v.string(), parameters: ToolInput }),
  ToolResult,
  v.object({ type: v.literal("error"), message: v.string() }),
  Result,
]);

// Gemini CLI reports a retry only on stderr. Its retries run out in about four minutes.
const RETRY = /^Attempt \d+ failed(?: with (?:status )?(\d{3}))?.*?\. Retrying/;
/** The HTTP status in an error dump. It stands in for the exit code if the program was slow to exit, and was killed. */
const STATUS = /^ {2}status: (\d{3})/;
const EXIT_SIGNED_OUT = 41;
/** Google refuses a personal account before Gemini CLI prints any event. */
const INELIGIBLE = /IneligibleTierError: .*/;
const TOOLS = {
  working: ["run_shell_command", "write_file", "replace"],
  reading: ["read_file", "read_many_files", "list_directory", "glob", "grep_search", "update_topic", "write_todos"],
};
/** Gemini CLI exits with the HTTP status of a failed request, of which an exit code keeps only the low byte. */
const statusOf = (code: number | null): number | undefined => (code && code >= 400 - 256 ? code + 256 : undefined);

export const gemini: Host = {
  name: "gemini",
  program: "gemini",
  tested: "0.72.0",
  reportsCost: false,
  fixes: {
    missing: "Install Gemini CLI: npm install -g @google/gemini-cli",
    signed_out:
      "Set GEMINI_API_KEY, or use Vertex AI or a Code Assist licence, and check that the account has credit. Gemini CLI no longer serves personal Google accounts.",
    denied: "Allow run_shell_command and write_file in Gemini CLI's settings and policies.",
  },

  sandboxAccess: (env, home) => ({
    paths: [geminiFolder(env, home)],
    variables: ["GEMINI_", "GOOGLE_API_KEY", "GOOGLE_GEMINI_", "GOOGLE_GENAI_"],
  }),

  run: (request) => withLocalFiles(request, geminiFiles(request), runGemini),
};

function runGemini(request: HostRequest): Promise<HostResult> {
  const { args, defaults } = geminiSettings(request);
  const tools = new ToolCalls("Gemini CLI", TOOLS);
  const state: StreamState = { message: new MessageBuffer(), tools, calls: new Map() };
  return runEventStream(request, {
    program: "gemini",
    args: ["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo", ...args, ...agentArgs(request.agent)],
    defaults,
    schema: Event,
    onEvent: (event, report) => onEvent(event, state, report),
    onStderrLine: (line, report) => onStderrLine(line, state, report),
    onExit({ code, stderr }, report) {
      state.message.end(report);
      if (state.error) report.conclude(conclusionOfError(state.error, statusOf(code) ?? state.status));
      if (code === EXIT_SIGNED_OUT) report.conclude({ ending: "signed_out", message: state.error ?? stderr });
    },
  });
}

interface StreamState {
  message: MessageBuffer;
  tools: ToolCalls;
  /** The calls that have no result yet, by id. */
  calls: Map<string | undefined, { tool: string; subject: string }>;
  hasResult?: boolean;
  status?: number;
  warning?: string;
  error?: string;
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "message") state.message.add(event.content);
  else state.message.end(report);
  if (event.type === "tool_use") {
    const call = { tool: event.tool_name, subject: subjectOf(event.parameters) };
    state.calls.set(event.tool_id, call);
    report.called(call.tool, call.subject);
  }
  if (event.type === "tool_result") onToolResult(event, state, report);
  if (event.type === "result") onResult(event, state, report);
  if (event.type === "error") {
    state.warning = event.message;
    report.log(event.message);
  }
}

function onToolResult(result: v.InferOutput<typeof ToolResult>, state: StreamState, report: Reporter): void {
  const { tool_id, output, error } = result;
  report.log(output ?? error?.message ?? "");
  const call = state.calls.get(tool_id);
  if (!call) return;
  state.calls.delete(tool_id);
  // A tool that is refused outright is never registered, like one that the model has made up.
  const isExcluded = error?.type === "tool_not_registered" && TOOLS.working.includes(call.tool);
  const wasRefused = isExcluded || error?.type === "policy_violation";
  state.tools.record(call.tool, wasRefused);
  if (wasRefused) report.denied(call.tool, call.subject);
}

function onResult({ status, error, stats }: v.InferOutput<typeof Result>, state: StreamState, report: Reporter): void {
  state.hasResult = true;
  if (stats) {
    // Only the total has the tokens spent on thinking.
    const output = Math.max(stats.output_tokens, stats.total_tokens - stats.input_tokens);
    report.used(usageOf({ input: stats.input_tokens, cached: stats.cached, output }));
  }
  if (status !== "success") state.error = error?.message ?? state.warning ?? "Gemini CLI gave no reason.";
  report.conclude(
    state.error ? conclusionOfError(state.error, state.status) : state.tools.conclusion(state.message.last),
  );
}

function onStderrLine(line: string, state: StreamState, report: Reporter): void {
  if (line.startsWith("Error when talking to Gemini API")) state.status = undefined;
  const status = STATUS.exec(line)?.[1];
  if (status) state.status = Number(status);
  // The result event may have come first, because stdout and stderr are read in no fixed order.
  if (status && state.error) report.conclude(conclusionOfError(state.error, state.status));

  if (state.hasResult) return;
  state.error = INELIGIBLE.exec(line)?.[0] ?? state.error;
  const retry = RETRY.exec(line);
  if (retry) report.retrying(conclusionOfRetry(retry[0], Number(retry[1])));
}
