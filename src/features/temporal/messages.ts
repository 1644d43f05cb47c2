// What workflows and workers say to each other. Temporal stores all of it, so it holds ids and times, and no text.
import type { Action } from "../../kernel/decide.ts";

/** One piece of work for one machine. */
export interface WorkItem {
  kind: "turn" | "poll" | "chore";
  /** A turn's instance id, or the id of a monitor, a waiting todo or a background task. */
  id: string;
  goal_id: string | null;
  queue: string;
  /** The time comes from the database's clock. */
  given_at: number;
  /** The activity's heartbeat timeout. */
  silence_ms: number;
}

export interface NextWork {
  scheduler_hint: { action: Action; wake_at: string | null };
  orders: WorkItem[];
  sleep_ms: number;
}

export interface GoalRun {
  goal_id: string;
  /** The task queue for the activities that any worker of the project can do. */
  queue: string;
  /** How many events a history should hold before the workflow continues as new. */
  history_events: number;
}

export interface ProjectActivities {
  look(goalId: string, underWay: WorkItem[]): Promise<NextWork>;
  pause(goalId: string): Promise<void>;
}

export type MachineActivities = Record<WorkItem["kind"], (item: WorkItem) => Promise<string | null>>;

export const WAKE = "wake";
