// An operation is declared once. Flags, help and every other face come from the declaration.

import * as v from "valibot";
import type { Host } from "../hosts/host.ts";
import type { Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import type { IsAlive } from "../ledger/abandoned.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { RetryPolicy } from "../process/retry.ts";
import type { Project } from "../project/project.ts";
import type { Settings } from "../store/settings.ts";
import type { Runtime } from "../turn/runtime.ts";
import { id, optional } from "./fields.ts";

/** An agent's turn is its live one. Its id is null if it is not known, and empty for a check, which is no agent's. */
export type Caller = { kind: "owner" } | { kind: "agent"; id: string | null; turn: Turn | null };

export interface Context extends Ledger {
  project: Project;
  /** Whether this very call connected it. */
  created: boolean;
  /** Whether that found the project in a database already. */
  joined: boolean;
  caller: Caller;
  cwd: string;
  /** The full path of a file that the caller names. It refuses one that the caller may not have LoopX read. */
  file(path: string): string;
  env: NodeJS.ProcessEnv;
  /** The database is a rehearsal, and nothing outside it may change. */
  dryRun: boolean;
  isAlive: IsAlive;
  retryPolicy: RetryPolicy;
  signal: AbortSignal;
  /** An operation that opens the database itself passes the project's settings. */
  runtime(settings?: Settings): Promise<Runtime>;
  hosts(): Promise<Host[]>;
  /** Null when there is nobody to ask. */
  confirm: ((question: string) => Promise<boolean>) | null;
  /** Takes output that comes before the result. */
  stream(text: string): void;
  /** Only a command line has one. */
  stdin?: (() => AsyncIterable<Buffer>) | undefined;
}

const COMMON = {
  goal_id: optional(id, "ID", "The goal, where more than one could be meant"),
  agent_id: optional(id, "ID", "The agent, where more than one could be meant"),
};

export type Common = v.InferOutput<v.ObjectSchema<typeof COMMON, undefined>>;
type Schema<Entries extends v.ObjectEntries> = v.StrictObjectSchema<Entries & typeof COMMON, undefined>;

interface Declaration<Name extends string, Input, Output> {
  /** The words of its command. */
  name: Name;
  summary: string;
  /** What follows the command's words, in an example. */
  example?: string;
  callers: "owner" | "anyone";
  /** It changes nothing. */
  reads?: true;
  /** The fields that make one that otherwise only reads write a file. A GET cannot give them. */
  writesWith?: string[];
  /** `connects`: it connects the project if need be. `optional`: it runs without one, on an empty database. */
  project?: "connects" | "optional";
  /** Whether it waits for a database or a remote that is away, however long that takes. */
  outlastsOutages?(input: Input): boolean;
  /** It changes where the state is, so LOOPX_DATABASE_URL may name another place than the present one. */
  relocates?(input: Input): boolean;
  /** The fields that a command line gives by position. */
  positional?: string[];
  /** What `--dry-run` shows. Without a plan, a dry run rehearses `run` and shows its events. */
  plan?(context: Context, input: Input): Promise<string[]>;
  /** Its result says more of a rehearsal than the events do, so a person is shown that. */
  previewsItself?: true;
  run(context: Context, input: Input): Promise<Output>;
  /** For a result that is worth showing, and yet is not a success. */
  shortfall?(output: NoInfer<Output>): Refusal | "stopped_short" | null;
}

/** `Given` is the input as a caller writes it, and `Input` is the same once parsed. */
export interface Operation<Name extends string = string, Given = object, Input = object, Output = object>
  extends Declaration<Name, Input, Output> {
  fields: v.ObjectEntries;
  schema: v.GenericSchema<Given, Input>;
}

export type OutputOf<Op> = Op extends { run(...args: never[]): Promise<infer Output> } ? Output : never;
export type InputOf<Op extends Operation> = v.InferInput<Op["schema"]>;

export function operation<const Name extends string, Entries extends v.ObjectEntries, Output extends object>(
  declaration: Declaration<Name, v.InferOutput<Schema<Entries>>, Output> & { input: Entries },
): Operation<Name, v.InferInput<Schema<Entries>>, v.InferOutput<Schema<Entries>>, Output> {
  const fields = { ...COMMON, ...declaration.input };
  return { ...declaration, fields, schema: v.strictObject(fields) };
}

export function turnIdOf({ caller }: Context): string | null {
  return caller.kind === "agent" ? (caller.turn?.id ?? null) : null;
}

/** An agent may act only as itself. */
export function refuseIfOtherAgent({ caller }: Context, agentId: string): void {
  if (caller.kind === "owner" || caller.id === null || caller.id === agentId) return;
  const who = caller.id ? `agent ${caller.id}` : "a check or setup";
  const message = `This call comes from ${who}, which may not act for agent ${agentId}.`;
  throw new Refusal("forbidden", message, "An agent manages only its own claims.");
}
