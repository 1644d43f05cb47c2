// Reports what one run of Codex has used, and the conversation that a later turn may resume.
import type { HostRequest } from "../host.ts";
import { usageOf } from "../providers.ts";
import { usedBefore } from "../resume.ts";
import { combine, minus, NOTHING, plus, type Totals } from "../totals.ts";
import { codexHome } from "./config.ts";
import { SessionFiles } from "./session-files.ts";

export class CodexUsage {
  readonly #request: HostRequest;
  readonly #isSaved: boolean;
  readonly #startedAt = Date.now();
  #id: string | undefined;
  #files: SessionFiles | undefined;
  #printed: Totals | undefined;
  #ofTurn = NOTHING;

  /** `isSaved` says whether Codex keeps the conversation. */
  constructor(request: HostRequest, isSaved: boolean) {
    this.#request = request;
    this.#isSaved = isSaved;
  }

  started(id: string): void {
    const { checkout, env } = this.#request;
    this.#id = id;
    // In a benchmark's task, Codex's files are not on this machine.
    if (checkout !== null && this.#isSaved) this.#files = new SessionFiles(codexHome(env), id, this.#startedAt);
    this.#reportConversation();
  }

  completed(totals: Totals | undefined): void {
    this.#printed = totals;
  }

  /** Call this as Codex runs, and once more after its exit, when its files are complete. */
  update(hasExited = false): void {
    const printed = this.#printed && (hasExited || !this.#files) ? minus(this.#printed, this.#before()) : NOTHING;
    const now = combine(this.#ofTurn, this.#files?.read() ?? printed, Math.max);
    if (now.input + now.output === this.#ofTurn.input + this.#ofTurn.output) return;
    this.#ofTurn = now;
    this.#request.emit({ type: "usage", usage: usageOf(now) });
    this.#reportConversation();
  }

  #before(): Totals {
    return usedBefore(this.#request.conversation, this.#id);
  }

  #reportConversation(): void {
    if (!this.#id || !this.#isSaved) return;
    const usage = usageOf(plus(this.#before(), this.#ofTurn));
    this.#request.emit({ type: "conversation", conversation: { id: this.#id, usage } });
  }
}
