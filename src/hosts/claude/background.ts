// Claude Code prints a result whenever the model ends its reply, and wakes the model when a background task ends.
// A dev server never ends, so how long LoopX waits depends on what is still running.
import type { HostRequest } from "../host.ts";

const LONGEST_SERVER_WAIT_MS = 60_000;

const REMINDER = [
  "Background commands are still running, and nobody will read this conversation after your reply.",
  "If you need the result of one, such as a test run, wait for it now with a foreground command.",
  "Stop the others, such as servers and watchers. Then give your final message again.",
].join(" ");

/** Only the model knows a test run from a server, so this Stop hook asks it, once. */
export const REMINDER_HOOK = `case "$(cat)" in *'"stop_hook_active":false'*'"type":"shell","status":"running"'*)
  echo '${JSON.stringify({ decision: "block", reason: REMINDER })}'
esac`;

export class BackgroundTasks {
  readonly #timeoutMs: number;
  readonly #startedAt = performance.now();
  /** The ids of the tool calls that asked for the background, and of their tasks. */
  readonly #detached = new Set<string | undefined>();
  running: string[] = [];

  constructor({ timeoutMs }: HostRequest) {
    this.#timeoutMs = timeoutMs;
  }

  called(id: string | undefined, tool: string, input: Record<string, unknown>): void {
    if (tool === "Monitor" || (tool === "Bash" && input.run_in_background)) this.#detached.add(id);
  }

  started(taskId: string, callId: string | undefined): void {
    if (this.#detached.has(callId)) this.#detached.add(taskId);
  }

  /** Whether the model is waiting: for a subagent, or for a command that Claude Code moved here at its timeout. */
  get isAwaited(): boolean {
    return this.running.some((id) => !this.#detached.has(id));
  }

  /** How long Claude Code may stay after a result. It always ends before the turn's time limit does. */
  graceMs(): number | undefined {
    if (this.running.length === 0) return undefined;
    const leftMs = Math.max(this.#timeoutMs - (performance.now() - this.#startedAt), 1000);
    return this.isAwaited ? leftMs * 0.9 : Math.min(leftMs / 4, LONGEST_SERVER_WAIT_MS);
  }
}
