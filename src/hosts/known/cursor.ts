// Written from descriptions of Cursor's events. The real program has never been run.
import * as v from "valibot";
import { pointerToBrief } from "../brief-file.ts";
import { agentArgs, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host, HostRequest, HostResult } from "../host.ts";
import { withLocalFiles } from "../local-files.ts";
import { conclusionOfError, endingOfError, usageOf } from "../providers.ts";
import { lenient, subjectOf, Tokens, ToolInput } from "../schemas.ts";
import { cursorFiles } from "../settings/cursor.ts";
import { otherDirectories } from "../settings/launch-settings.ts";

const Text = lenient(v.string());
const Output = lenient(v.object({ command: Text, stdout: Text, stderr: Text }));

const ToolCall = v.object({
  type: v.literal("tool_call"),
  subtype: v.string(),
  /** The call is under a key that names the tool, such as `shellToolCall`. */
  tool_call: v.record(
    v.string(),
    lenient(
      v.object({
        args: ToolInput,
        /** The outcome is under a key that names it, such as `success`. */
        result: lenient(v.record(v.string(), Output)),
      }),
    ),
  ),
});

const Result = v.object({
  type: v.literal("result"),
  is_error: v.boolean(),
  result: lenient(v.string()),
  usage: lenient(
    v.object({ inputTokens: Tokens, outputTokens: Tokens, cacheReadTokens: Tokens, cacheWriteTokens: Tokens }),
  ),
});

const Event = v.variant("type", [
  v.object({
    type: v.literal("assistant"),
    message: v.object({ content: v.array(lenient(v.object({ text: v.string() }))) }),
  }),
  ToolCall,
  Result,
]);

const REFUSED = /^rejected$|permissionDenied$/i;

export const cursor: Host = {
  name: "cursor",
  program: "cursor-agent",
  reportsCost: false,
  fixes: {
    missing: "Install Cursor's CLI from cursor.com/cli. The npm package cursor-agent is something else.",
    signed_out: "Run `cursor-agent login` or set CURSOR_API_KEY.",
    denied: "Allow Shell and Write in the permissions of Cursor's CLI.",
  },

  sandboxAccess: (env, home) => ({
    paths: [`${home}/.cursor`, `${env.XDG_CONFIG_HOME || `${home}/.config`}/cursor`],
    variables: ["CURSOR_"],
  }),

  run: (request) => withLocalFiles(request, cursorFiles(request), runCursor),
};

function runCursor(request: HostRequest): Promise<HostResult> {
  const { agent, workspace } = request;
  const state: StreamState = { lastMessage: null };
  return runEventStream(request, {
    program: "cursor-agent",
    args: [
      ...["-p", "--output-format", "stream-json", "--trust", "--force", "--workspace", workspace],
      // Only recent builds know this flag, so the artifacts folder, which every turn has, is left to the shell.
      ...otherDirectories(request).flatMap((path) => ["--add-dir", path]),
      ...agentArgs(agent),
      pointerToBrief(request),
    ],
    input: "",
    schema: Event,
    onEvent: (event, report) => onEvent(event, state, report),
    onExit({ code, stderr }, report) {
      if (!code || state.hasResult) return;
      // Cursor reports most failures only on stderr.
      const ending = /out of usage/.test(stderr) ? "rate_limited" : endingOfError(stderr);
      if (ending !== "failed") report.conclude({ ending, message: stderr });
    },
  });
}

interface StreamState {
  lastMessage: string | null;
  hasResult?: boolean;
}

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "tool_call") onToolCall(event, report);
  if (event.type === "result") onResult(event, state, report);
  if (event.type === "assistant") {
    state.lastMessage = event.message.content.map((part) => part?.text ?? "").join("");
    report.said(state.lastMessage);
  }
}

function onToolCall({ subtype, tool_call }: v.InferOutput<typeof ToolCall>, report: Reporter): void {
  const [key, call] = Object.entries(tool_call).find(([name]) => name.endsWith("ToolCall")) ?? ["tool"];
  const tool = key.replace(/ToolCall$/, "");
  if (subtype === "started") report.called(tool, subjectOf(call?.args));
  const [, refusal] = Object.entries(call?.result ?? {}).find(([outcome]) => REFUSED.test(outcome)) ?? [];
  if (refusal) report.denied(tool, call?.args ? subjectOf(call.args) : (refusal.command ?? ""));
  const output = call?.result?.success ?? call?.result?.failure;
  report.log(`${output?.stdout ?? ""}${output?.stderr ?? ""}`);
}

function onResult(
  { is_error, result, usage }: v.InferOutput<typeof Result>,
  state: StreamState,
  report: Reporter,
): void {
  state.hasResult = true;
  if (usage) {
    const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
    report.used(usageOf({ input, cached: usage.cacheReadTokens, output: usage.outputTokens }));
  }
  if (is_error) report.conclude(conclusionOfError(result ?? "Cursor gave no reason."));
  else report.conclude({ ending: "finished", message: state.lastMessage ?? result ?? null });
}
