// A criterion is one sentence that must be true when the work is done.
import { type CriterionStatus, isOwners, type TodoStatus } from "./records.ts";
import { showsCriterion, type TestRecord } from "./tests/evidence.ts";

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
  /** `owner`, the agent that wrote it, or a login on the forge. */
  author: string;
  /** Whether the owner has changed or dropped it. No new plan may then replace it. */
  edited: boolean;
  /** The todos that are to make it true. */
  todo_ids: string[];
  at: Place | null;
  /** The code at that place, as it was then. */
  code: string | null;
  /** Whether it is a comment of a review, by the owner or on the pull request. Such a criterion gets an answer. */
  is_comment: boolean;
  answer: string | null;
  status: CriterionStatus;
  /** Whether no todo is to make it true. It is then in every brief, until a turn answers it. */
  loose: boolean;
  /** The tests that turns have tied to it, with what LoopX saw of each. */
  tests: TestRecord | null;
  /** The turn that landed a result which says that it is met. */
  answered_by: string | null;
  /** The reviewer, the inspector or the owner who has since looked, and agreed. */
  confirmed_by: string | null;
  /** Whether that was an agent that had worked on it. */
  self_confirmed: boolean;
  /** What the last inspection said of it. */
  inspection: { by: string; met: boolean; evidence: string } | null;
  /** The `seq` of the goal's event that gave it its present text. An earlier brief cannot answer it. */
  worded: number;
  created_at: number;
}

/** `todos` are the statuses of the criterion's todos. */
export function statusOfCriterion(criterion: Criterion, todos: TodoStatus[]): CriterionStatus {
  const { status, answered_by, tests, confirmed_by } = criterion;
  if (status === "dropped") return status;
  const areFinished = todos.every((each) => each === "done" || each === "cancelled");
  if (!areFinished || (answered_by === null && !todos.includes("done"))) return "open";
  return showsCriterion(tests, confirmed_by !== null) ? "tested" : "claimed";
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
