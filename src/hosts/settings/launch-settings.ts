// What an agent's program must be told about a turn, whether its own host starts it or the ACP host does.
import { statSync } from "node:fs";
import type { HostRequest } from "../host.ts";

export interface LaunchSettings {
  args: string[];
  /** Environment variables. One that the owner has set is left alone. */
  defaults: Record<string, string>;
  /** Why the agent must not be started. */
  obstacle?: string;
}

/** The directories of the project that lie outside the start directory. Agents reject a file in such a list. */
export function otherDirectories({ root, workspace, linked }: HostRequest): string[] {
  const isDirectory = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return [...(root === workspace ? [] : [root]), ...linked.filter(isDirectory)];
}
