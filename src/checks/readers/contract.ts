// What the code that runs a check gives to the readers, and what it gets back.

import type { TestRun } from "../../kernel/tests/results.ts";

export interface ReadingRequest {
  /** A folder outside the workspace, which is emptied first. The command must be able to write to it. */
  folder: string;
  /** The workspace's root. Each result's file is relative to it. */
  root: string;
  /** Where the command starts. */
  directory: string;
  command: string;
  /** What the command would get without reading. */
  env: NodeJS.ProcessEnv;
  /** JUnit XML files, from the root. If there are any, nothing else is read. */
  reportGlobs: string[];
  /** Makes runners go on past failures and files that cannot load. That can change the verdict. */
  pastUnloadable: boolean;
  /** Removes secrets. It is applied to every name, file and message before they are clipped. */
  redact(text: string): string;
}

export interface Reading {
  /** To add to the command's environment. */
  variables: Record<string, string>;
  /** Takes the command's standard output and error, merged. */
  onOutput(text: string): void;
  /** Removes the folder. It never throws. */
  finish(passed: boolean): Promise<Report>;
}

export interface Report {
  /** Null when there are no results at all. */
  run: TestRun | null;
  /** One sentence, if a report was broken, stale or too large. `run` is then null. */
  unread: string | null;
  /**
   * Whether reading could be why the command failed. It is `likely` if a hook threw, if the command or its output
   * names one of the readers' variables or paths, or if a hooked runner ran and no test failed. It is `possible` if
   * some other process loaded a hook, and no test failed.
   */
  interference: "no" | "possible" | "likely";
}
