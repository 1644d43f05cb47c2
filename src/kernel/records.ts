// The nouns as they are stored. Times are epoch milliseconds and money is millionths of a dollar.

export const GOAL_STATUSES = ["active", "paused", "done", "cancelled"] as const;
export const TODO_STATUSES = ["open", "running", "blocked", "waiting", "done", "cancelled"] as const;

export type GoalStatus = (typeof GOAL_STATUSES)[number];
export type TodoStatus = (typeof TODO_STATUSES)[number];
export type GateKind =
  | "question"
  | "safety"
  | "publication"
  | "private_data"
  | "stuck"
  | "quota"
  | "protected"
  | "acceptance"
  | "setup"
  | "host";
export type GateStatus = "open" | "approved" | "rejected" | "answered" | "withdrawn";
export type Mode = "work" | "repair" | "replan" | "review";
export type Colour = "red" | "green";
/** What finished a goal: its check going from red to green, verified todos, the owner's acceptance, or its recipe. */
export type DoneBy = "check" | "todos" | "owner" | "recipe";
/** `verified`: a check of the owner's went from red to green. `claimed`: there is only the agent's word. */
export type Proof = "verified" | "claimed";

export type FailureReason =
  | "check_failed"
  | "no_change"
  | "out_of_scope"
  | "secret"
  | "conflict"
  | "timeout"
  | "host_error"
  | "bad_result"
  | "review_rejected";
export type InterruptionReason =
  "rate_limited" | "over_budget" | "stopped" | "runner_lost" | "lease_expired" | "host_unavailable";
export type Outcome = "done" | "progress" | "blocked" | "waiting" | "failed" | "interrupted";

/** Null is unknown, never zero. Input counts cached tokens too. */
export interface Usage {
  input_tokens: number | null;
  output_tokens: number | null;
  cost_micros: number | null;
}

export const NO_USAGE: Usage = { input_tokens: null, output_tokens: null, cost_micros: null };

export interface Amounts<Value = number> {
  turns: Value;
  tokens: Value;
  cost_micros: Value;
  time_ms: Value;
}

export interface Spend extends Amounts {
  /** Charged turns whose cost is known. */
  priced_turns: number;
}

/** What a request for quota asks for. Memory is raised to its size; the rest are added. */
export type Grant = Partial<Amounts & { memory_bytes: number }>;

/** A file as git records it. One that is absent has the mode 000000. */
export interface FileVersion {
  path: string;
  mode: string;
  oid: string;
}

/** A ready-made loop that plans a goal, judges its work and ends it. */
export interface RecipeUse {
  name: string;
  /** Capabilities. An agent that has none of them counts as having them all. */
  roles: string[];
  /** Why it has nothing to do, for as long as the tip stays and nothing is added or decided. */
  idle: { why: string; tip: string } | null;
}

export interface Goal {
  id: string;
  number: number;
  objective: string;
  status: GoalStatus;
  /** Null unless the status is `done`. */
  done_by: DoneBy | null;
  check: string | null;
  setup: string | null;
  scope: string[];
  /** Protected beyond the defaults. */
  protect: string[];
  ask_before: string[];
  /** Paths outside git that workspaces get from the owner's checkout, or keep between uses. */
  copy: string[];
  link: string[];
  cache: string[];
  /** Its turns work in the project's own folder, and its tip follows that folder. */
  in_place: boolean;
  sandbox: boolean;
  /** Secret variables and paths that the sandbox lets in. */
  sandbox_env: string[];
  sandbox_read: string[];
  check_retries: number;
  /** Agents that are asked first. */
  agents: string[];
  /** The agent that reads each change before it lands, and so does none of the work. */
  reviewer: string | null;
  /** It never finishes. */
  standing: boolean;
  recipe: RecipeUse | null;
  max_attempts: number;
  turn_timeout_ms: number;
  limits: Amounts<number | null>;
  window_ms: number | null;
  memory_bytes: number | null;
  /** The owner's commit that the goal's work stands on. */
  readonly base: string;
  /** Only `moveTip` changes the base, the tip and the approved commit. */
  readonly tip: string;
  /** The commit whose protected files are the owner's. */
  readonly approved: string;
  /** Whether changes to protected files are left to acceptance. */
  protection_waived: boolean;
  /** Whether setup and the check have been tried since they last changed. */
  tried: boolean;
  check_at_start: Colour | null;
  check_at_tip: Colour | null;
  /** What was proven before the goal changed, and has not been run since. */
  stale: { why: string; check: boolean; verified_todos: number } | null;
  turns_without_finish: number;
  spent: Spend;
  todo_counts: Record<TodoStatus, number>;
  verified_count: number;
  last_event: number;
  evidence_count: number;
  open_gate_count: number;
  created_at: number;
  merged_at: number | null;
}

export interface ProposedTodo {
  text: string;
  check: string | null;
  priority: number | null;
  needs: string[];
  /** Positions in the same list. */
  after: number[];
}

export interface Question {
  text: string;
  options: string[];
}

/** It has a job to run, a command to poll, or both. */
export interface WaitRequest {
  run: string | null;
  until: string | null;
  every_ms: number;
  timeout_ms: number;
}

/** The process that is seeing to a wait or a monitor just now. */
export interface Poller {
  runner: Runner;
  lease_until: number;
}

export interface Wait extends WaitRequest {
  turn_id: string;
  deadline: number;
  /** The process that looks after its job, once that has started. */
  job: Runner | null;
  poller: Poller | null;
}

export const OWNER = "owner";

export interface Handoff {
  /** An agent's id, or `owner`. */
  to: string;
  note: string;
}

/** What an agent says of its turn. Nothing in it is believed until it is validated. */
export interface TurnResult {
  outcome: "done" | "progress" | "blocked" | "waiting";
  summary: string | null;
  todos: ProposedTodo[];
  question: Question | null;
  wait: WaitRequest | null;
  handoff: Handoff | null;
  review: { approve: boolean; reasons: string[] } | null;
  notes: string[];
}

export interface Todo {
  id: string;
  number: number;
  goal_id: string;
  text: string;
  status: TodoStatus;
  /** Open, with every dependency done. */
  ready: boolean;
  /** Ready todos with one route can be taken by the same agents, so only the first of each is ever looked at. */
  route: string;
  priority: number;
  needs: string[];
  after: string[];
  parent_id: string | null;
  depth: number;
  scope: string[];
  /** `objective` and `finish` todos are LoopX's own, and follow the goal's check. */
  origin: "owner" | "agent" | "objective" | "finish" | "recipe";
  added_by_turn: string | null;
  check: string | null;
  check_by_owner: boolean;
  check_at_start: Colour | null;
  verified: boolean;
  /** Null until the todo is done, and for unverified work that a recipe judged by its own means. */
  proof: Proof | null;
  /** The four counts run since the owner last had a say. */
  attempts: number;
  turns: number;
  interruptions: number;
  handoffs: number;
  /** The latest. It is pending until its receiver has had a turn. `turn_id` is the turn that gave it. */
  handoff: (Handoff & { from: string; turn_id: string | null }) | null;
  handoff_pending: boolean;
  /** The only agent that may take it. */
  assignee: string | null;
  /** For finished work on a goal with a reviewer. */
  review: { author: string; approved: boolean } | null;
  /** The files on which its work last lost to another's. */
  contested: string[];
  wait: Wait | null;
  /** When its wait is next to be polled. */
  poll_at: number | null;
  /** How its wait ended, for its next brief. */
  woke: string | null;
  /** The workspace that it has kept through a wait, and the machine that has that and so alone may take it. */
  workspace: string | null;
  machine: string | null;
  /** A commit with work that has not landed. */
  kept: string | null;
  /** Set when the kept work is finished and only a gate held it back. */
  held_result: TurnResult | null;
  /** What the owner has approved of its work, at which kind of gate. */
  approvals: (FileVersion & { kind: GateKind })[];
  /** Paths whose change the owner has rejected. The next turn gets the kept work without those changes. */
  rejected: string[];
  /** The owner's commit that its work brings into the goal. */
  merges: string | null;
  created_at: number;
}

/** The host of an agent that LoopX never starts, because it claims todos by itself. */
export const MANUAL_HOST = "manual";

export interface Agent {
  id: string;
  number: number;
  host: string;
  command: string | null;
  model: string | null;
  args: string[];
  can: string[];
  /** Whether what its turns cost can be known. */
  priced: boolean;
  rests_until: number | null;
  /** Refusals by the provider in a row; they lengthen the rest. */
  refusals: number;
}

/** One LoopX process. A pid alone could be a later process's. */
export interface ProcessId {
  id: string;
  /** Where its pid means something. */
  system: string;
  boot: string;
  pid: number;
  started: string;
}

/** The only machine of a project on SQLite. */
export const LOCAL = "local";

export interface Runner extends ProcessId {
  /** One checkout of the project, with its own commits and workspaces. */
  machine: string;
  /** How long other machines wait for it, once it falls silent. */
  lease_ms: number;
}

export interface Turn extends Usage {
  id: string;
  number: number;
  goal_id: string;
  todo_id: string;
  agent_id: string;
  instance_id: string | null;
  mode: Mode;
  /** `hosted`: LoopX runs the agent. `claimed`: the agent drives itself. `held`: finished work is validated again. */
  kind: "hosted" | "claimed" | "held";
  /** The process in charge; null while a self-driven agent works. */
  runner: Runner | null;
  lease_until: number;
  /** The one that has its workspace. */
  machine: string;
  workspace: string;
  base: string;
  /** It repairs a conflict in these files, and until it ends no other turn lands a change to them. */
  right_of_way: string[];
  /** Whether the agent was handed the workspace. Before that it holds nothing worth keeping. */
  began: boolean;
  stop_requested: boolean;
  charged: boolean;
  time_ms: number;
  outcome: Outcome | null;
  reason: FailureReason | InterruptionReason | null;
  summary: string | null;
  /** Why it did not land, for the owner and the next brief. */
  detail: string | null;
  /** The commit that landed. */
  commit: string | null;
  kept: string | null;
  /** Whether a check passed only when it was run again. */
  flaky: boolean;
  undone: boolean;
  started_at: number;
  ended_at: number | null;
}

export interface Evidence {
  id: string;
  number: number;
  goal_id: string;
  turn_id: string | null;
  kind: "brief" | "log" | "diff" | "check" | "setup" | "file";
  name: string;
  hash: string;
  size: number;
  /** For a check, whose command is the name: the commit it ran on, and how it went. */
  commit: string | null;
  passed: boolean | null;
  remark: string | null;
  /** How long the command ran whose output it is. */
  duration_ms: number | null;
  /** For a check: why its result counts no more. */
  stale: string | null;
  created_at: number;
}

/** Adds a todo when a command's output changes or, with no command, on a schedule. */
export interface Monitor {
  id: string;
  number: number;
  goal_id: string;
  text: string;
  check: string | null;
  command: string | null;
  /** The goal's recipe does the looking, in place of a command. */
  by_recipe: boolean;
  every_ms: number | null;
  cron: string | null;
  timezone: string | null;
  poll_at: number;
  poller: Poller | null;
  /** The address of the output that the next is compared with. */
  baseline: string | null;
  /** Failed polls in a row. */
  failures: number;
  /** The last todo that it added. */
  todo_id: string | null;
}

export interface Note {
  number: number;
  goal_id: string;
  /** Null is the owner. */
  agent_id: string | null;
  text: string;
  created_at: number;
}

export function isFinished(record: Pick<Todo | Goal, "status">): boolean {
  return record.status === "done" || record.status === "cancelled";
}

export function branchOf(goal: Pick<Goal, "id">): string {
  return `loopx/${goal.id}`;
}
