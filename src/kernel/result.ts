// The result file: what an agent may say about its turn.

import * as v from "valibot";
import { MICROS, parseDurationAsMs } from "./amounts.ts";
import { isObject } from "./json.ts";
import { DEFAULTS, LIMITS } from "./limits.ts";
import { NO_USAGE, type TurnResult, type Usage, type WaitRequest } from "./records.ts";
import { CAPABILITY } from "./routing.ts";
import { bytesOf, oneLine } from "./text.ts";

const anyText = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.check((value) => bytesOf(value) <= LIMITS.textBytes, "is over the limit of 64 KB for a text"),
  v.check((value) => !value.includes("\0"), "holds a NUL character"),
);
const text = v.pipe(anyText, v.nonEmpty("is empty"));
const NUMBER = v.number((issue) => `must be a number, not ${oneLine(issue.received, 40)}`);
const count = v.pipe(NUMBER, v.safeInteger("must be whole"), v.minValue(0, "is negative"));
const dollars = v.pipe(NUMBER, v.minValue(0, "is negative"), v.maxValue(1e6, "is too large"));

function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "never") return `is not a known field (known: ${Object.keys(entries).join(", ")})`;
    return issue.expected === "Object" ? "must be an object" : "is missing";
  });
}

function list<Item extends v.GenericSchema>(item: Item) {
  return v.nullish(v.array(item, "must be a list"), []);
}

/** A todo or a question may be given as its text alone. */
const asObject = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" ? { text: value } : value)),
);

const usageSchema = v.object(
  {
    input_tokens: v.nullish(count),
    cached_tokens: v.nullish(count),
    output_tokens: v.nullish(count),
    cost_usd: v.nullish(dollars),
  },
  "must be an object",
);

const todoSchema = fields({
  text,
  check: v.nullish(anyText),
  priority: v.nullish(
    v.picklist([0, 1, 2, 3, 4], (issue) => `must be the number 0, 1, 2, 3 or 4, not ${oneLine(issue.received, 40)}`),
    null,
  ),
  needs: list(v.pipe(text, v.regex(CAPABILITY, "must be one word"), v.toLowerCase())),
  after: list(count),
});

const duration = v.pipe(
  v.string("must be a duration such as 90s, 5m or 2d"),
  v.transform(parseDurationAsMs),
  v.number("must be a duration such as 90s, 5m or 2d"),
);

const waitSchema = v.pipe(
  fields({
    run: v.nullish(anyText),
    until: v.nullish(anyText),
    every: v.nullish(duration),
    timeout: v.nullish(duration),
  }),
  v.check(({ run, until }) => Boolean(run || until), 'has neither "run" nor "until"'),
  v.transform(
    ({ run, until, every, timeout }): WaitRequest => ({
      run: run || null,
      until: until || null,
      every_ms: every ?? DEFAULTS.waitEveryMs,
      timeout_ms: timeout ?? DEFAULTS.waitTimeoutMs,
    }),
  ),
);

/** One reason may be given as its text alone. */
const reasons = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" ? [value] : value)),
  list(anyText),
);
const reviewSchema = fields({ approve: v.boolean("must be true or false"), reasons: v.optional(reasons, []) });

const resultSchema = fields({
  outcome: v.nullish(
    v.picklist(
      ["done", "progress", "blocked", "waiting"],
      (issue) => `must be done, progress, blocked or waiting, not ${oneLine(issue.received, 40)}`,
    ),
  ),
  summary: v.nullish(anyText),
  todos: list(v.pipe(asObject, todoSchema)),
  question: v.nullish(v.pipe(asObject, fields({ text, options: list(text) })), null),
  wait: v.nullish(waitSchema, null),
  handoff: v.nullish(fields({ to: text, note: v.nullish(anyText, "") }), null),
  review: v.nullish(reviewSchema, null),
  notes: list(text),
  evidence: list(text),
  usage: v.nullish(usageSchema),
});

/** The result file's shape, for a host that is written in TypeScript. */
export interface AgentResult {
  outcome?: TurnResult["outcome"];
  summary?: string;
  todos?: { text: string; check?: string; priority?: number; needs?: string[]; after?: number[] }[];
  question?: { text: string; options?: string[] };
  wait?: { run?: string; until?: string; every?: string; timeout?: string };
  handoff?: { to: string; note?: string };
  review?: { approve: boolean; reasons?: string[] };
  notes?: string[];
  evidence?: string[];
  /** `cached_tokens` is the part of `input_tokens` that was read from a cache. */
  usage?: { input_tokens?: number; cached_tokens?: number; output_tokens?: number; cost_usd?: number };
}

/** `evidence` lists paths of files to keep. Usage is read even from an invalid result, since it was still spent. */
export type ParsedResult = { usage: Usage } & ({ result: TurnResult; evidence: string[] } | { problem: string });

/** The result of an agent that exits with 0 and writes no result file. */
export const BARE_RESULT: TurnResult = {
  outcome: "done",
  summary: null,
  todos: [],
  question: null,
  wait: null,
  handoff: null,
  review: null,
  notes: [],
};

export function parseResult(json: string): ParsedResult {
  if (json.trim() === "") return { usage: NO_USAGE, problem: "it is empty" };
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    return { usage: NO_USAGE, problem: `it is not JSON (${oneLine((error as Error).message, 200)})` };
  }
  if (!isObject(value)) return { usage: NO_USAGE, problem: "it must be one JSON object" };
  const usage = usageIn(value.usage);
  const parsed = v.safeParse(resultSchema, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return { usage, problem: `"${oneLine(v.getDotPath(issue) ?? "", 80)}" ${issue.message}` };
  }
  const { outcome, summary, evidence, usage: _usage, ...requests } = parsed.output;
  const { question, wait, handoff } = requests;
  const todos = requests.todos.map((todo) => ({ ...todo, check: todo.check || null }));
  const result: TurnResult = { outcome: "done", summary: summary || null, ...requests, todos };
  // Whatever the agent calls it, a todo with an open question or new children is not done.
  if (question || outcome === "blocked") result.outcome = "blocked";
  else if (wait || outcome === "waiting") result.outcome = "waiting";
  else if (todos.length > 0 || handoff || outcome === "progress") result.outcome = "progress";
  const problem = problemIn(result, evidence);
  return problem ? { usage, problem } : { usage, result, evidence };
}

/** Each field is read by itself, so that a fault in one hides no other. */
function usageIn(usage: unknown): Usage {
  if (!isObject(usage)) return NO_USAGE;
  const { input_tokens, cached_tokens, output_tokens, cost_usd } = usage;
  return {
    input_tokens: v.is(count, input_tokens) ? input_tokens : null,
    cached_tokens: v.is(count, cached_tokens) ? cached_tokens : null,
    output_tokens: v.is(count, output_tokens) ? output_tokens : null,
    cost_micros: v.is(dollars, cost_usd) ? Math.round(cost_usd * MICROS) : null,
  };
}

function problemIn({ outcome, question, wait, summary, todos, notes }: TurnResult, evidence: string[]): string | null {
  if (outcome === "blocked" && !question && !summary) return 'it says "blocked" with no "question" for the owner';
  if (outcome === "waiting" && !wait) return 'it says "waiting" with no "wait" that has "run" or "until"';
  for (const [name, items] of Object.entries({ todos, notes, evidence })) {
    if (items.length > LIMITS.todosPerTurn) {
      return `"${name}" has ${items.length} entries, over the limit of ${LIMITS.todosPerTurn} from one turn`;
    }
  }
  const stray = todos.findIndex((todo) => todo.after.some((position) => position >= todos.length));
  if (stray >= 0) return `"todos.${stray}.after" names a position that is not in the list (they count from 0)`;
  const placed = new Set<number>();
  for (const _round of todos) {
    for (const [position, todo] of todos.entries()) {
      if (todo.after.every((other) => placed.has(other))) placed.add(position);
    }
  }
  return placed.size < todos.length ? 'the "after" lists of its todos form a cycle' : null;
}
