// The one form that every format is read into.

export const FORMATS = [
  "markdown",
  "prd",
  "ralph",
  "beads",
  "taskmaster",
  "github",
  "jira",
  "linear",
  "csv",
  "json",
] as const;
export type Format = (typeof FORMATS)[number];

export const EXPORT_FORMATS = ["markdown", "csv", "json"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A tracker never renumbers, and its export may be a part that names tasks outside it. */
export const TRACKERS: Format[] = ["beads", "github", "jira", "linear"];

/** A task in the file's own words, before validation. A missing part is empty. */
export interface RawTask {
  /** Where it is in the file, such as "line 7". */
  place: string;
  id: string;
  /** Another name by which tasks refer to it. */
  alias?: string;
  title: string;
  /** Paragraphs that follow the title. */
  details: string[];
  /** The values of its field for acceptance criteria. `details` has them too, as a paragraph. */
  criteria?: string[];
  status: string;
  priority: string;
  parent: string | RawTask;
  after: string[];
  /** The file gives the task a check, which is not imported. */
  hasCheck?: boolean;
}

export interface RawPlan {
  format: Format;
  tasks: RawTask[];
  /** What the owner should know of how it was read. */
  notes?: string[];
  /** The parts of the file that are too broken to give a task. */
  faults?: string[];
}

/** A task that has been validated. Links are positions in the plan's list. */
export interface PlanTask {
  place: string;
  id: string;
  text: string;
  criteria: string[];
  status: "open" | "done" | "cancelled";
  priority: number | undefined;
  parent: number | null;
  after: number[];
}

export interface Plan {
  format: Format;
  entries: PlanTask[];
  notes: string[];
}

/** Why a plan cannot be imported. Each fault starts with its place, if it has one. */
export class PlanError extends Error {
  readonly faults: string[];
  readonly hint: string;
  readonly code: "invalid_input" | "too_large";

  constructor(
    faults: string[],
    hint = "Mend the file, and import it again.",
    code: PlanError["code"] = "invalid_input",
  ) {
    super(faults[0]);
    this.faults = faults;
    this.hint = hint;
    this.code = code;
  }
}
