// What the issue recipe stores for each goal, beside what any publication does.
import type { Repo } from "../../forge/forge.ts";
import type { Server } from "../../forge/server.ts";
import type { FileVersion } from "../../kernel/records.ts";
import { Memo } from "../../store/memos.ts";

export const ISSUE_FIX = "issue-fix";

export interface IssueRecord extends Server {
  repo: Repo;
  /** The owner's remote for that repository, if they have one. 0.1.0 used none. */
  remote?: string | null;
  number: number;
  title: string;
  /** The issue and its comments, already quoted. */
  quoted: string;
  branch: string;
  every_ms: number;
}

/** The test that LoopX has seen fail on the base. */
export interface Reproduction {
  /** The todo that is to fix the issue. */
  todo_id: string;
  command: string;
  files: FileVersion[];
  /** The commit that holds the work of the turn that wrote the test. */
  kept: string | null;
}

export const issues = new Memo<IssueRecord>("issue");
/** The todo that is to reproduce the issue. */
export const reproduceTodos = new Memo<string>("reproducer");
export const reproductions = new Memo<Reproduction>("reproduction");
/** The todo whose summary is to describe the pull request. */
export const descriptionTodos = new Memo<string>("describer");

export const nameOf = ({ repo }: Pick<IssueRecord, "repo">, number: number): string =>
  `${repo.owner}/${repo.repo}#${number}`;
