import type { Checkout } from "../git/checkout.ts";
import type { OwnersGit } from "../git/owners-git.ts";
import type { Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import type { Workspace } from "../git/workspace.ts";
import type { Plan } from "../kernel/plan/plan.ts";
import type { Colour, Goal, Runner, Todo, Turn, Usage } from "../kernel/records.ts";
import type { TestCounts } from "../kernel/tests/observation.ts";
import type { IsAlive } from "../ledger/abandoned.ts";
import type { Assessment } from "../ledger/assessment.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Exit } from "../process/exit.ts";
import type { Command, ExecContext } from "../process/launch.ts";
import type { Project } from "./project.ts";

/** What is going on, for live output. None of it is stored. */
export type Progress =
  | { type: "turn_started"; turn: Turn; todo: Todo }
  /** `turnId` is null for LoopX's own work on the goal, such as its final checks. */
  | { type: "action"; goalId: string; turnId: string | null; text: string }
  /** The first trial of a goal's setup and check. `output` is the end of what a red check printed. */
  | { type: "trial_started"; goal: Goal }
  | { type: "trial_ended"; goal: Goal; check: Colour | null; output: string | null; tests: TestCounts | null }
  | { type: "usage"; turnId: string; usage: Usage & Pick<Turn, "cost_estimated"> }
  | { type: "turn_ended"; turn: Turn; todo: Todo; assessment: Assessment }
  | { type: "plan_proposed"; plan: Plan }
  /** A wait has ended, or a monitor has added a todo. */
  | { type: "notice"; text: string }
  | { type: "idle"; assessments: Assessment[] };

/** An open project: its database, its git repositories, and the means to run commands in it. */
export interface ProjectRuntime extends Ledger {
  project: Project;
  env: NodeJS.ProcessEnv;
  runner: Runner;
  isAlive: IsAlive;
  repository: Repository;
  checkout: Checkout;
  ownersGit: OwnersGit;
  /** The git remote through which several machines share commits. */
  remote: Remote | null;
  /** `folder` is where the workspace keeps its index and its state. */
  workspace(goal: Goal, folder: string): Workspace;
  /** Reserves a range of free ports on this machine for the workspace in `folder`, and returns the first. */
  reservePorts(folder: string): Promise<number>;
  launch(command: Command, context: ExecContext): Promise<Exit>;
  /** Ends whatever a dead runner left running. */
  endProcessesOf(runner: Runner): Promise<void>;
  /** The environment variables that no host, setup or check of this goal may inherit. */
  withheld(goal: Goal): string[];
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  observe(progress: Progress): void;
}
