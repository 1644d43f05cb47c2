import type { Context } from "../../operations/operation.ts";

/** Who asks, and how to reach them. `project` is where they are, which need not be a connected one. */
export type Request = Pick<Context, "project" | "cwd" | "env" | "signal" | "confirm" | "stream">;

export interface ProjectOutcome {
  root: string;
  state: "unchanged" | "migrated" | "restored" | "shared" | "unreadable";
  backup: string | null;
  detail: string;
}

export interface Outcome {
  /** The version in use afterwards, and before. */
  version: string;
  previous: string;
  changed: boolean;
  projects: ProjectOutcome[];
}
