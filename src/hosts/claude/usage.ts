// Claude Code's results count the whole conversation, and a turn is charged only for its own part.
import { join } from "node:path";
import * as v from "valibot";
import { contentOf, pathsIn } from "../../process/files.ts";
import type { HostRequest } from "../host.ts";
import { usedBefore } from "../resume.ts";
import { Dollars, fromJson } from "../schemas.ts";
import { combine, minus, NOTHING, plus, type Totals } from "../totals.ts";
import { type Assistant, ModelUsage, type Result } from "./events.ts";
import { configFolder } from "./settings.ts";

const SavedTotals = v.object({ type: v.literal("cost-state"), totalCostUSD: Dollars, modelUsage: ModelUsage });

export class ClaudeUsage {
  readonly #request: HostRequest;
  /** By message id, because each block of a message arrives as an event that repeats the message's usage. */
  readonly #messages = new Map<string | undefined, Totals>();
  #streamed = NOTHING;
  #reported: Totals | undefined;
  #before: Totals | undefined;
  sessionId: string | undefined;

  constructor(request: HostRequest) {
    this.#request = request;
  }

  addMessage({ id, usage }: Assistant["message"]): void {
    if (!usage) return;
    const cached = usage.cache_read_input_tokens;
    const input = usage.input_tokens + cached + usage.cache_creation_input_tokens;
    // The output is only the count at the start of the message. The result corrects it.
    const counts = { input, cached, output: usage.output_tokens, dollars: 0 };
    this.#streamed = plus(minus(this.#streamed, this.#messages.get(id) ?? NOTHING), counts);
    this.#messages.set(id, counts);
  }

  addResult({ modelUsage, total_cost_usd }: Result): void {
    const totals = totalsOf(modelUsage, total_cost_usd);
    if (totals.input + totals.dollars === 0) return;
    this.#before ??= this.#savedBefore(totals) ?? usedBefore(this.#request.conversation, this.sessionId);
    this.#reported = totals;
  }

  /** A message that was cut off is missing from the result, so the streamed counts are the least that is charged. */
  get ofTurn(): Totals {
    return combine(this.#streamed, minus(this.#reported ?? NOTHING, this.#before ?? NOTHING), Math.max);
  }

  /** Only a result counts here, because Claude Code forgets what it used in a run that was killed. */
  get ofConversation(): Totals {
    return this.#reported ?? usedBefore(this.#request.conversation, this.sessionId);
  }

  /**
   * The totals that this run began with, which Claude Code saves in the transcript as it exits. LoopX's own record
   * lacks a run whose runner died, and any that the owner started. Null if the transcript is not on this machine.
   */
  #savedBefore(now: Totals): Totals | null {
    const { checkout, env } = this.#request;
    const folders = checkout === null ? [] : pathsIn(join(configFolder(env), "projects"));
    const [transcript] = folders.flatMap((folder) => contentOf(join(folder, `${this.sessionId}.jsonl`)) ?? []);
    if (!transcript) return null;
    const saved = transcript.bytes
      .toString()
      .split("\n")
      .filter((line) => line.includes('"type":"cost-state"'))
      .flatMap((line) => fromJson(SavedTotals, line) ?? [])
      .map(({ modelUsage, totalCostUSD }) => totalsOf(modelUsage, totalCostUSD));
    // This run may have saved its own totals by now.
    return saved.findLast(({ input }) => input < now.input || this.#streamed.input === 0) ?? null;
  }
}

function totalsOf(models: ModelUsage = {}, dollars = 0): Totals {
  return Object.values(models)
    .map(({ inputTokens, cacheReadInputTokens: cached, cacheCreationInputTokens, outputTokens: output }) => {
      return { input: inputTokens + cached + cacheCreationInputTokens, cached, output, dollars: 0 };
    })
    .reduce(plus, { ...NOTHING, dollars });
}
