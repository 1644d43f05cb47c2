// Cursor's local files, as its descriptions name them.

import { join } from "node:path";
import { userHome } from "../../process/user-home.ts";
import type { HostRequest } from "../host.ts";
import type { LocalFiles } from "../local-files.ts";

export function cursorFiles({ env }: HostRequest): LocalFiles {
  return {
    policy: [".cursor/cli.json", ".cursor/hooks.json", ".cursor/hooks", ".cursorignore"],
    servers: [".cursor/mcp.json"],
    untracked: [".cursor", ".cursorrules", "AGENTS.md"],
    stateFolder: join(userHome(env), ".cursor"),
  };
}
