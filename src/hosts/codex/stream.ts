// Turns the events of one run of Codex into a host's events and a conclusion.
import type { Conclusion, Reporter } from "../event-stream.ts";
import type { HostRequest } from "../host.ts";
import { conclusionOfProse } from "./errors.ts";
import type { Event, Item } from "./events.ts";
import type { CodexUsage } from "./usage.ts";

// A refused command or edit makes no event, only a line in Codex's own log.
const TOOL_ERROR = /^\S+ ERROR codex_core::tools::router: error=(.*)/;
const REFUSED_EDIT = /^patch rejected: ([^;]+)/;
const REFUSED_COMMAND = /^exec_command failed: .*?(?:`(.*)`)? rejected: ([^"\\]+)/;
const BLOCKED_BY_HOOK = /^Command (blocked by PreToolUse hook).*?(?:\. Command: (.*))?$/;
const REFUSED_MCP_CALL = /^MCP tool call requires approval/;
/** Codex waits for the network forever. It does not print the delay, which starts at this and doubles. */
const FIRST_NETWORK_WAIT_MS = 5000;
/** Codex silently obeys any Retry-After. The limit is long because a model that is thinking is silent too. */
const RATE_LIMIT_SILENCE_MS = 120_000;

export class CodexStream {
  readonly #request: HostRequest;
  readonly #usage: CodexUsage;
  /** The types of the items that succeeded. */
  readonly #completed = new Set<string>();
  #lastMessage: string | null = null;
  #networkWaits = 0;
  #readOnly: string | undefined;
  #refusedCommand: string | undefined;

  constructor(request: HostRequest, usage: CodexUsage) {
    this.#request = request;
    this.#usage = usage;
  }

  onEvent(event: Event, report: Reporter): void {
    if (event.type === "thread.started") this.#usage.started(event.thread_id);
    if (event.type === "item.started") onItemStarted(event.item, report);
    if (event.type === "item.completed") this.#onItemCompleted(event.item, report);
    if (event.type === "turn.failed") report.conclude(conclusionOfProse(event.error.message));
    if (event.type === "error") {
      if (event.message.startsWith("Reconnecting")) this.#onRetry(event.message, report);
      else report.log(event.message);
    }
    if (event.type === "turn.completed") {
      this.#usage.completed(event.usage);
      report.conclude(this.#conclusionOfCompletion());
    }
  }

  onStderrLine(line: string): void {
    const error = TOOL_ERROR.exec(line)?.[1] ?? "";
    const [, whyNoEdit] = REFUSED_EDIT.exec(error) ?? [];
    const [, command, whyNoCommand] = REFUSED_COMMAND.exec(error) ?? [];
    const [, hook, blocked] = BLOCKED_BY_HOOK.exec(error) ?? [];
    if (whyNoEdit) this.#deny("Edit");
    if (whyNoEdit?.includes("read-only sandbox")) this.#readOnly ??= whyNoEdit;
    if (whyNoCommand ?? hook) this.#deny("Shell", command ?? blocked);
    this.#refusedCommand ??= whyNoCommand ?? hook;
  }

  #deny(tool: string, subject = ""): void {
    this.#request.emit({ type: "denied", tool, subject });
  }

  #onItemCompleted(item: Item, report: Reporter): void {
    if (item.type !== "error") this.#networkWaits = 0;
    if ("status" in item && item.status === "completed") this.#completed.add(item.type);
    if (item.type === "agent_message") this.#lastMessage = item.text;
    if (item.type === "agent_message" || item.type === "reasoning") report.said(item.text);
    if (item.type === "file_change") report.called("Edit", item.changes.map((change) => change.path).join(", "));
    if (item.type === "web_search") report.called("Search", item.query);
    if (item.type === "error") report.log(item.message);
    if (item.type === "mcp_tool_call") {
      report.log(item.error?.message ?? item.result?.content.map((part) => part.text).join("\n") ?? "");
      if (REFUSED_MCP_CALL.test(item.error?.message ?? "")) this.#deny(`${item.server}.${item.tool}`);
    }
    if (item.type === "command_execution") {
      report.log(item.aggregated_output ?? "");
      report.log(item.exit_code ? `[exit code ${item.exit_code}]` : "");
    }
  }

  #onRetry(message: string, report: Reporter): void {
    const trouble = conclusionOfProse(message);
    // Codex's numbered retries run out within seconds, unless a rate limit names a longer wait.
    const maxSilenceMs = trouble.ending === "rate_limited" ? RATE_LIMIT_SILENCE_MS : undefined;
    const delayMs = message.includes("waiting for network") ? FIRST_NETWORK_WAIT_MS * 2 ** this.#networkWaits++ : 0;
    report.retrying(trouble, { delayMs, maxSilenceMs });
  }

  #conclusionOfCompletion(): Conclusion {
    const refusal = this.#readOnly ?? (this.#completed.has("command_execution") ? undefined : this.#refusedCommand);
    if (!refusal || this.#completed.has("file_change")) return { ending: "finished", message: this.#lastMessage };
    return { ending: "denied", message: `Codex was not allowed to work: ${refusal}.` };
  }
}

function onItemStarted(item: Item, report: Reporter): void {
  if (item.type === "command_execution") report.called("Shell", item.command);
  if (item.type === "mcp_tool_call") report.called(`${item.server}.${item.tool}`, JSON.stringify(item.arguments ?? {}));
}
