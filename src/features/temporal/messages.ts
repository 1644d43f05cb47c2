// What workflows and workers say to each other. Temporal stores all of it, so it holds ids and times, and no text.
import type { Action } from "../../kernel/decide.ts";

/** One piece of work for one machine. */
export interface Order {
  kind: "turn" | "poll" | "chore";
  /** A turn's instance id, or the id of a monitor, a waiting todo or a chore. */
  id: string;
  goal_id: string | null;
  queue: string;
  /** By the database's clock. */
  given_at: number;
  /** A worker that is silent for this long has lost it. */
  silence_ms: number;
}

export interface Outlook {
  scheduler_hint: { action: Action; wake_at: string | null };
  orders: Order[];
  sleep_ms: number;
}

export interface GoalRun {
  goal_id: string;
  /** Where the workers of this goal's project take questions. */
  queue: string;
  /** How many events a history should hold, before it starts anew. */
  history_events: number;
}

export interface ProjectActivities {
  look(goalId: string, underWay: Order[]): Promise<Outlook>;
  pause(goalId: string): Promise<void>;
}

export type MachineActivities = Record<Order["kind"], (order: Order) => Promise<string | null>>;

export const WAKE = "wake";
