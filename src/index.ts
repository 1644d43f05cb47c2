// The library. Everything that is exported here is public, and must stay compatible.

import * as v from "valibot";
import { closeIdleDatabases } from "./app/databases.ts";
import { eventsAfter, latestEventNumber } from "./app/events.ts";
import { execute, type Preview, preview, type Session } from "./app/execute.ts";
import { type AnyOperation, OPERATIONS } from "./app/operations.ts";
import { functionHost, type HostFunction } from "./hosts/function.ts";
import { UsageError } from "./kernel/refusal.ts";
import { instanceId } from "./operations/fields.ts";
import type { InputOf, Operation, OutputOf } from "./operations/operation.ts";
import type { EventView } from "./operations/views.ts";
import type { PublicState } from "./presentation/public/project.ts";

export type { HostFunction, HostTurn } from "./hosts/function.ts";
export { Refusal } from "./kernel/refusal.ts";
export type { AgentResult } from "./kernel/result.ts";
export type { PublicState };
export type LoopEvent = EventView;

export interface OpenOptions {
  /** By default `LOOPX_PROJECT`, else the nearest one at or above the current folder. */
  project?: string;
  /** What hosts and checks inherit. By default this process's own. */
  env?: Record<string, string | undefined>;
  /** Have an agent's authority, and none of the owner's. */
  asAgent?: boolean;
  /** Hosts of your own, by the name that `agent` and `host` then take. */
  hosts?: Record<string, HostFunction>;
}

export interface CallOptions {
  signal?: AbortSignal;
}

type Camel<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Camel<Tail>>}`
  : Name;
type Method<Op extends Operation, Dry> = (
  ...args: Record<never, never> extends InputOf<Op>
    ? [input?: InputOf<Op>, options?: CallOptions]
    : [input: InputOf<Op>, options?: CallOptions]
) => Promise<Dry extends true ? Preview : OutputOf<Op>>;
type GroupOf<Name> = Name extends `${infer Group} ${string}` ? Group : never;

/** `loopx todo add` is `todo.add`, and `loopx start-goal` is `startGoal`. */
type Methods<Dry> = {
  [Op in AnyOperation as Op["name"] extends `${string} ${string}` ? never : Camel<Op["name"]>]: Method<Op, Dry>;
} & {
  [Group in GroupOf<AnyOperation["name"]> as Camel<Group>]: {
    [Op in AnyOperation as Op["name"] extends `${Group} ${infer Verb}` ? Camel<Verb> : never]: Method<Op, Dry>;
  };
};

export type LoopX = Methods<false> & {
  /** The same methods, which show what they would do and change nothing. */
  dryRun: Methods<true>;
  /** Events after the one with this `number`, or from now, until the signal aborts or this is closed. */
  events(options?: CallOptions & { after?: number }): AsyncIterableIterator<LoopEvent>;
  /** Stops the calls that are under way, in good order, and waits for them. */
  close(): Promise<void>;
};

function methods(call: (op: Operation, input: object, options: CallOptions) => Promise<object>): object {
  const root: Record<string, object> = {};
  for (const op of OPERATIONS) {
    const [first = "", second] = op.name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()).split(" ");
    const method = (input: object = {}, options: CallOptions = {}): Promise<object> => call(op, input, options);
    root[first] = second ? { ...root[first], [second]: method } : method;
  }
  return root;
}

/** Opens nothing until a method is called, so the project need not be connected yet. */
export async function open(given: string | OpenOptions = {}): Promise<LoopX> {
  const { project, env = process.env, asAgent, hosts = {} } = typeof given === "string" ? { project: given } : given;
  const closing = new AbortController();
  const underWay = new Set<Promise<unknown>>();
  const base = {
    ...{ project, env, cwd: process.cwd(), lasting: true, confirm: null, stream: () => {}, observe: () => {} },
    agent: asAgent ? ("local" as const) : undefined,
    hosts: Object.entries(hosts).map(([name, work]) => functionHost(name, work)),
  };
  const sessionFor = ({ signal }: CallOptions): Session => ({
    ...base,
    signal: signal ? AbortSignal.any([signal, closing.signal]) : closing.signal,
  });
  const through = (perform: (op: Operation, input: object, session: Session) => Promise<object>): object =>
    methods(async (op, input, options) => {
      const session = sessionFor(options);
      session.signal.throwIfAborted();
      const result = perform(op, input, session);
      underWay.add(result);
      return result.finally(() => underWay.delete(result));
    });

  return {
    ...(through(execute) as Methods<false>),
    dryRun: through(preview) as Methods<true>,
    events({ after, ...options } = {}) {
      const session = sessionFor(options);
      // "Now" is this call, and not the first time that the iterator is read.
      const start = after === undefined ? latestEventNumber(session) : Promise.resolve(after);
      start.catch(() => {});
      return (async function* () {
        yield* eventsAfter(await start, session);
      })();
    },
    async close() {
      closing.abort();
      await Promise.allSettled(underWay);
      await closeIdleDatabases();
    },
  };
}

/** A project's state with nothing private in it. It takes what `open` gave, or what `open` takes. */
export async function projectState(
  source: LoopX | OpenOptions | string = {},
  selection: { goal_id?: string; since?: string } = {},
): Promise<PublicState> {
  if (typeof source === "object" && "close" in source) return (await source.presentation.report(selection)).state;
  const loopx = await open(source);
  return projectState(loopx, selection).finally(() => loopx.close());
}

/** The id as `turn run-once` takes it, without spaces around it; null for none. It throws on one that is malformed. */
export function normalizeTurnInstanceId(id: string | null | undefined): string | null {
  const trimmed = typeof id === "string" ? id.trim() : id;
  if (trimmed === null || trimmed === undefined || trimmed === "") return null;
  const parsed = v.safeParse(instanceId, trimmed);
  if (parsed.success) return parsed.output;
  throw new UsageError(`An instance id ${parsed.issues[0].message}.`, "For example: nightly:2027-01-31");
}
