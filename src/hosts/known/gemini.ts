import * as v from "valibot";
import { agentArgs, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host } from "../host.ts";
import { MessageBuffer } from "../lines.ts";
import { conclusionOfError, conclusionOfRetry, usageOf } from "../providers.ts";
import { lenient, Problem, subjectOf, Tokens, ToolInput } from "../schemas.ts";

const Result = v.object({
  type: v.literal("result"),
  status: v.string(),
  error: lenient(Problem),
  stats: lenient(v.object({ input_tokens: Tokens, cached: Tokens, output_tokens: Tokens, total_tokens: Tokens })),
});

const Event = v.variant("type", [
  v.object({ type: v.literal("message"), role: v.literal("assistant"), content: v.string() }),
  v.object({ type: v.literal("tool_use"), tool_name: v.string(), parameters: ToolInput }),
  v.object({ type: v.literal("tool_result"), output: lenient(v.string()), error: lenient(Problem) }),
  v.object({ type: v.literal("error"), message: v.string() }),
  Result,
]);

// Gemini CLI reports a retry only on stderr. Its retries run out in about four minutes.
const RETRY = /^Attempt \d+ failed(?: with (?:status )?(\d{3}))?.*?\. Retrying/;
/** The HTTP status in an error dump. It stands in for the exit code if the program was slow to exit, and was killed. */
const STATUS = /^ {2}status: (\d{3})/;
const EXIT_SIGNED_OUT = 41;
/** Gemini CLI exits with the HTTP status of a failed request, of which an exit code keeps only the low byte. */
const statusOf = (code: number | null): number | undefined => (code && code >= 400 - 256 ? code + 256 : undefined);

export const gemini: Host = {
  name: "gemini",
  program: "gemini",
  tested: "0.72.0",
  reportsCost: false,
  fixes: {
    missing: "Install Gemini CLI: npm install -g @google/gemini-cli",
    signed_out: "Run `gemini` and sign in, or set GEMINI_API_KEY, and check that the account has credit.",
    denied: "Allow run_shell_command and write_file in Gemini CLI's settings and policies.",
  },

  sandboxAccess: (env, home) => ({
    paths: [`${env.GEMINI_CLI_HOME || home}/.gemini`],
    variables: ["GEMINI_", "GOOGLE_API_KEY", "GOOGLE_GEMINI_", "GOOGLE_GENAI_"],
  }),

  run(request) {
    const { agent, artifacts } = request;
    const state: StreamState = { message: new MessageBuffer() };
    return runEventStream(request, {
      program: "gemini",
      args: [
        ...["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo", "--include-directories", artifacts],
        ...agentArgs(agent),
      ],
      schema: Event,
      onEvent: (event, report) => onEvent(event, state, report),
      onStderrLine: (line, report) => onStderrLine(line, state, report),
      onExit({ code, stderr }, report) {
        state.message.end(report);
        if (state.error) report.conclude(conclusionOfError(state.error, statusOf(code) ?? state.status));
        if (code === EXIT_SIGNED_OUT) report.conclude({ ending: "signed_out", message: state.error ?? stderr });
      },
    });
  },
};

interface StreamState {
  message: MessageBuffer;
  hasResult?: boolean;
  status?: number;
  warning?: string;
  error?: string;
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "message") state.message.add(event.content);
  else state.message.end(report);
  if (event.type === "tool_use") report.called(event.tool_name, subjectOf(event.parameters));
  if (event.type === "tool_result") report.log(event.output ?? event.error?.message ?? "");
  if (event.type === "result") onResult(event, state, report);
  if (event.type === "error") {
    state.warning = event.message;
    report.log(event.message);
  }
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
    state.error ? conclusionOfError(state.error, state.status) : { ending: "finished", message: state.message.last },
  );
}

function onStderrLine(line: string, state: StreamState, report: Reporter): void {
  if (line.startsWith("Error when talking to Gemini API")) state.status = undefined;
  const status = STATUS.exec(line)?.[1];
  if (status) state.status = Number(status);
  // The result event may have come first, because stdout and stderr are read in no fixed order.
  if (status && state.error) report.conclude(conclusionOfError(state.error, state.status));

  const retry = RETRY.exec(line);
  if (retry && !state.hasResult) report.retrying(conclusionOfRetry(retry[0], Number(retry[1])));
}
