import * as v from "valibot";
import { agentArgs, type Conclusion, type Reporter, runEventStream } from "../event-stream.ts";
import type { Host } from "../host.ts";
import { conclusionOfError, PROVIDER_VARIABLES, UsageMeter } from "../providers.ts";
import { Dollars, lenient, subjectOf, TextBlock, Tokens, ToolInput } from "../schemas.ts";

const Content = v.array(lenient(TextBlock));

const Answer = v.object({
  role: v.literal("assistant"),
  content: Content,
  stopReason: v.string(),
  errorMessage: lenient(v.string()),
  usage: lenient(
    v.object({
      input: Tokens,
      output: Tokens,
      cacheRead: Tokens,
      cacheWrite: Tokens,
      cost: lenient(v.object({ total: Dollars })),
    }),
  ),
});

const Event = v.variant("type", [
  // Other events repeat each answer. This one comes before its tools run, so a stop loses no usage.
  v.object({ type: v.literal("message_end"), message: Answer }),
  v.object({ type: v.literal("tool_execution_start"), toolName: v.string(), args: ToolInput }),
  v.object({ type: v.literal("tool_execution_end"), result: v.object({ content: Content }) }),
  v.object({ type: v.literal("auto_retry_start"), errorMessage: v.string() }),
  v.object({ type: v.literal("compaction_start"), reason: v.literal("overflow") }),
]);

export const pi: Host = {
  name: "pi",
  program: "pi",
  tested: "0.73.1",
  reportsCost: true,
  fixes: {
    missing: "Install Pi: npm install -g @mariozechner/pi-coding-agent",
    signed_out: "Run `pi` and then /login, or set the provider's key, and check that the account has credit.",
    denied: "Allow bash, edit and write in Pi's extensions and in the agent's arguments.",
  },

  sandboxAccess: (env, home) => ({
    paths: [env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/)/, home) || `${home}/.pi/agent`],
    variables: ["PI_", ...PROVIDER_VARIABLES],
  }),

  run(request) {
    const { agent } = request;
    const state: StreamState = { meter: new UsageMeter() };
    return runEventStream(request, {
      program: "pi",
      args: ["-p", "--mode", "json", ...agentArgs(agent)],
      schema: Event,
      onEvent: (event, report) => onEvent(event, state, report),
      onExit({ code, stderr }, report) {
        const message = /^No (API key found|models available).*/m.exec(stderr)?.[0];
        if (code && message) report.conclude({ ending: "signed_out", message });
      },
    });
  },
};

interface StreamState {
  meter: UsageMeter;
  error?: string;
}

const textOf = (content: v.InferOutput<typeof Content>): string =>
  content.flatMap((part) => part?.text ?? []).join("\n");

function onEvent(event: v.InferOutput<typeof Event>, state: StreamState, report: Reporter): void {
  if (event.type === "message_end") onAnswer(event.message, state, report);
  if (event.type === "tool_execution_start") report.called(event.toolName, subjectOf(event.args));
  if (event.type === "tool_execution_end") report.log(textOf(event.result.content));
  if (event.type === "auto_retry_start") report.retrying(conclusionOf(event.errorMessage));
  if (event.type === "compaction_start" && state.error) report.retrying({ ending: "failed", message: state.error });
}

function onAnswer(answer: v.InferOutput<typeof Answer>, state: StreamState, report: Reporter): void {
  const { stopReason, usage } = answer;
  const text = textOf(answer.content);
  const input = usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0;
  const [cached, output, dollars] = [usage?.cacheRead ?? 0, usage?.output ?? 0, usage?.cost?.total ?? 0];
  if (input + output + dollars > 0) report.used(state.meter.add({ input, cached, output, dollars }));
  if (text) report.said(text);

  state.error = stopReason === "error" ? (answer.errorMessage ?? "Pi gave no reason.") : undefined;
  if (state.error) {
    report.log(state.error);
    report.conclude(conclusionOf(state.error));
  }
  if (stopReason === "stop") report.conclude({ ending: "finished", message: text || null });
  if (stopReason === "length") report.conclude({ ending: "failed", message: "The model reached its output limit." });
}

function conclusionOf(message: string): Conclusion {
  // Pi drops the code by which OpenAI tells an empty account from a rate limit.
  if (message.startsWith("429 You exceeded your current quota")) return { ending: "signed_out", message };
  return conclusionOfError(message, Number(/^[45]\d\d\b/.exec(message)?.[0]));
}
