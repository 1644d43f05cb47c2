// Where a trial runs. Paths are those inside it, unless they are said to be the machine's.
import type { Exit } from "../../../process/exit.ts";
import type { Command } from "../../../process/launch.ts";

export type EnvironmentName = "compose" | "bubblewrap";

/** What a task asks for. */
export interface Blueprint {
  /** The machine's folder with the Dockerfile or Compose file, if any. With neither, its files go to the working folder. */
  context: string | null;
  image: string | null;
  /** Null is the image's own, or /app where there is no Dockerfile. */
  workdir: string | null;
  env: Record<string, string>;
  cpus: number | null;
  memory_mb: number | null;
  storage_mb: number | null;
  offline: boolean;
}

export interface Order extends Blueprint {
  /** Unique, of lower-case letters, digits and hyphens. It starts with its job's. */
  id: string;
  /** An empty folder of the machine's, which is removed after `tearDown`. */
  scratch: string;
  /** A folder in the context that must get there empty: the skills, in a job that goes without. */
  withheld: string | null;
  /** The machine's folders that can be written from inside, at the same path. */
  shared: string[];
  /** The machine's programs and files that can be read from inside, at the same path. */
  borrowed: string[];
  /** The machine's folders that must not show inside, though something that is borrowed holds them. */
  hidden: string[];
  /** The agent talks to a model, so its commands need the network even where the task is offline. */
  needsModel: boolean;
}

export interface ExecOptions {
  /** It is the agent's, and so is ended by `endAgent`. */
  agent?: boolean;
  user?: string | null;
  /** Beside the task's own. No value may show on a command line of the machine's. */
  env?: Record<string, string>;
}

/** A step that fails throws a TrialFault. One whose signal aborts ends what it started, and may throw anything. */
export interface Environment {
  /** What is not as the task asked. Whole sentences, with no path of the machine's. */
  readonly warnings: string[];
  /** These two are known once it has started. */
  readonly workdir: string;
  readonly home: string;
  /** The machine's folder in which `refreshMirror` leaves the working folder's files. */
  readonly mirror: string;

  setUp(signal: AbortSignal): Promise<void>;
  /** It then has /logs/agent, /logs/verifier and /logs/artifacts. */
  start(signal: AbortSignal): Promise<void>;
  /** In the working folder, as `launch` does on the machine: the real exit status, or null if the signal ended it. */
  exec(command: Command, execOptions?: ExecOptions): Promise<Exit>;
  /** A file, or a folder's contents, over what is there. No link inside leads it out to the machine. */
  copyIn(from: string, to: string): Promise<void>;
  /** Plain files and folders only. It does nothing if there is no such path. */
  copyOut(from: string, to: string): Promise<void>;
  /** Each is then an empty folder that any user may write to, whatever was there. */
  empty(paths: string[]): Promise<void>;
  refreshMirror(): Promise<void>;
  /** When this returns, no process that the agent started is left. */
  endAgent(): Promise<void>;
  /** It may be called at any point. */
  tearDown(signal: AbortSignal): Promise<void>;
}

export interface Driver {
  /** Throws a Refusal if this machine cannot run it. */
  require(): Promise<void>;
  create(order: Order): Environment;
  /** Removes what a crash left of the environments whose ids start with this. */
  sweep(jobId: string): Promise<void>;
}

/** `type` is its name in a trial's result. */
export class TrialFault extends Error {
  readonly type: string;

  constructor(type: string, message: string) {
    super(message);
    this.type = type;
  }
}

/** The task itself is at fault, and not the agent or the machine. */
export const taskError = (message: string): TrialFault => new TrialFault("TaskError", message);
