import type { Context } from "../../operations/operation.ts";

/** `project` is where the command was run, which need not be a connected project. `from` is the source to install. */
export type UpgradeRequest = Pick<Context, "project" | "cwd" | "env" | "signal" | "confirm" | "stream"> & {
  from?: string;
};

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
