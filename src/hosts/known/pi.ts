import * as v from "valibot";
import { lenient, type Report, runEventStream, subjectOf, TokenCount, type Verdict } from "../event-stream.ts";
import type { Host } from "../host.ts";
import { Meter, PROVIDER_VARIABLES, verdictOfError } from "../providers.ts";

const Tokens = v.fallback(TokenCount, 0);
const Content = v.array(lenient(v.object({ type: v.literal("text"), text: v.string() })));

const Answer = v.object({
  role: v.literal("assistant"),
  content: Content,
  stopReason: v.string(),
  errorMessage: lenient(v.string()),
  usage: lenient(
    v.object({
      input: TokenCount,
      output: Tokens,
      cacheRead: Tokens,
      cacheWrite: Tokens,
      cost: lenient(v.object({ total: v.number() })),
    }),
  ),
});

const Event = v.variant("type", [
  // Other events repeat each answer. This one comes before its tools run, so a stop loses no usage.
  v.object({ type: v.literal("message_end"), message: Answer }),
  v.object({
    type: v.literal("tool_execution_start"),
    toolName: v.string(),
    args: lenient(v.record(v.string(), v.unknown())),
  }),
  v.object({ type: v.literal("tool_execution_end"), result: v.object({ content: Content }) }),
  v.object({ type: v.literal("auto_retry_start"), errorMessage: v.string() }),
  v.object({ type: v.literal("compaction_start"), reason: v.literal("overflow") }),
]);

export const pi: Host = {
  name: "pi",
  program: "pi",
  tested: "0.73.1",
  usageFrom: "events",
  reportsCost: true,
  fixes: {
    missing: "Install Pi: npm install -g @mariozechner/pi-coding-agent",
    signed_out: "Run `pi` and then /login, or set the provider's key, and check that the account has credit.",
    denied: "Allow bash, edit and write in Pi's extensions and in the agent's arguments.",
  },

  belongings: (env, home) => ({
    paths: [env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/)/, home) || `${home}/.pi/agent`],
    variables: ["PI_", ...PROVIDER_VARIABLES],
  }),

  run(request) {
    const { agent } = request;
    const seen: Seen = { meter: new Meter() };
    return runEventStream(request, {
      program: "pi",
      args: ["-p", "--mode", "json", ...(agent.model ? ["--model", agent.model] : []), ...agent.args],
      schema: Event,
      onEvent: (event, report) => onEvent(event, seen, report),
      onExit({ code, stderr }, report) {
        const message = /^No (API key found|models available).*/m.exec(stderr)?.[0];
        if (code && message) report.conclude({ ending: "signed_out", message });
      },
    });
  },
};

/** What the events so far have shown. */
interface Seen {
  meter: Meter;
  error?: string;
}

const textOf = (content: v.InferOutput<typeof Content>): string =>
  content.flatMap((part) => part?.text ?? []).join("\n");

function onEvent(event: v.InferOutput<typeof Event>, seen: Seen, report: Report): void {
  if (event.type === "message_end") onAnswer(event.message, seen, report);
  if (event.type === "tool_execution_start") report.called(event.toolName, subjectOf(event.args));
  if (event.type === "tool_execution_end") report.log(textOf(event.result.content));
  if (event.type === "auto_retry_start") report.retrying(verdictOf(event.errorMessage));
  if (event.type === "compaction_start" && seen.error) report.retrying({ ending: "failed", message: seen.error });
}

function onAnswer(answer: v.InferOutput<typeof Answer>, seen: Seen, report: Report): void {
  const { stopReason, usage } = answer;
  const text = textOf(answer.content);
  const input = usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0;
  if (usage && input > 0) report.used(seen.meter.add(input, usage.output, usage.cost?.total));
  if (text) report.said(text);

  seen.error = stopReason === "error" ? (answer.errorMessage ?? "Pi gave no reason.") : undefined;
  if (seen.error) {
    report.log(seen.error);
    report.conclude(verdictOf(seen.error));
  }
  if (stopReason === "stop") report.conclude({ ending: "finished", message: text || null });
  if (stopReason === "length") report.conclude({ ending: "failed", message: "The model reached its output limit." });
}

function verdictOf(message: string): Verdict {
  // Pi drops the code by which OpenAI tells an empty account from a rate limit.
  if (message.startsWith("429 You exceeded your current quota")) return { ending: "signed_out", message };
  return verdictOfError(message, Number(/^[45]\d\d\b/.exec(message)?.[0]));
}
