// A criterion is one sentence that must be true when the work is done.
import { type CriterionStatus, isOwners, type TodoStatus } from "./records.ts";

export const NO_CRITERIA: Record<CriterionStatus, number> = { open: 0, claimed: 0, tested: 0, dropped: 0 };

/** A line of a file, as it was in one commit. */
export interface Place {
  path: string;
  line: number;
  commit: string;
}

export interface Criterion {
  id: string;
  number: number;
  goal_id: string;
  text: string;
  origin: "owner" | "plan" | "reviewer" | "import" | "forge";
  /** `owner`, or the agent that wrote it. */
  author: string;
  /** Whether the owner has changed or dropped it. No new plan may then replace it. */
  edited: boolean;
  /** The todos that are to make it true. */
  todo_ids: string[];
  at: Place | null;
  status: CriterionStatus;
  /** Whether no todo is to make it true. It is then in every brief, until a turn answers it. */
  loose: boolean;
  /** The tests that LoopX has seen show it. */
  tests: string[];
  /** The turn that landed a result which says that it is met. */
  answered_by: string | null;
  /** The reviewer or the owner who has since looked, and agreed. */
  confirmed_by: string | null;
  /** The `seq` of the goal's event that gave it its present text. An earlier brief cannot answer it. */
  worded: number;
  created_at: number;
}

/** `todos` are the statuses of the criterion's todos. */
export function statusOfCriterion({ status, answered_by }: Criterion, todos: TodoStatus[]): CriterionStatus {
  if (status === "dropped") return status;
  const areFinished = todos.every((each) => each === "done" || each === "cancelled");
  return areFinished && (answered_by !== null || todos.includes("done")) ? "claimed" : "open";
}

/** The owner's criterion outlives its todos. An agent's goes with them, since the owner dropped that very work. */
export function isLoose(criterion: Criterion, todos: TodoStatus[]): boolean {
  const standing = isOwners(criterion) ? todos.filter((status) => status !== "cancelled") : todos;
  return criterion.status === "open" && standing.length === 0;
}

/** A reviewer's reason is settled once a review approves, and then leaves the briefs. */
export function isSettled({
  status,
  origin,
  confirmed_by,
}: Pick<Criterion, "status" | "origin" | "confirmed_by">): boolean {
  return status === "dropped" || (origin === "reviewer" && confirmed_by !== null);
}
