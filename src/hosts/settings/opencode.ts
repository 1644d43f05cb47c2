// OpenCode's local files, and the environment variables that a turn sets for it.

import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isBeside } from "../../kernel/paths.ts";
import { contentOf } from "../../process/files.ts";
import { userHome } from "../../process/user-home.ts";
import { writeExchangeFile } from "../brief-file.ts";
import { foldersToStart, type Places, separateCheckout } from "../checkout.ts";
import type { HostRequest } from "../host.ts";
import type { LocalFiles } from "../local-files.ts";
import type { LaunchSettings } from "./launch-settings.ts";

const inOwnFolder = (names: string[]): string[] => names.map((name) => `.opencode/${name}`);

const CONFIG_NAMES = ["opencode.jsonc", "opencode.json"];
const CONFIG_FILES = [...CONFIG_NAMES, ...inOwnFolder(CONFIG_NAMES)];
/** Agents and modes have permissions of their own, and plugins and tools are code that OpenCode runs. */
const POLICY_FOLDERS = inOwnFolder(["agent", "mode", "plugin", "tool"].flatMap((name) => [name, `${name}s`]));
/** Settings can turn off a server only by its name, but a plugin sees them all. */
const NO_MCP_PLUGIN = "export const NoMcp = async () => ({ config: async (config) => { config.mcp = {}; } });\n";

export function opencodeFiles(request: HostRequest): LocalFiles {
  const places = separateCheckout(request);
  return {
    policy: [...CONFIG_FILES, ...POLICY_FOLDERS],
    untracked: [
      ".opencode",
      ".agents",
      ".claude/skills",
      "AGENTS.md",
      "CLAUDE.md",
      ...(places ? includedFiles(places) : []),
    ],
    // OpenCode writes a .gitignore for what it installs. A lent one would be taken back, and all of that would land.
    generated: inOwnFolder([".gitignore", "package-lock.json", "bun.lock"]),
    stateFolder: join(userHome(request.env), ".opencode"),
  };
}

/** The project's files that the settings include with `{file:PATH}`. OpenCode does not start if one is missing. */
function includedFiles(places: Places): string[] {
  return foldersToStart(places)
    .flatMap((folder) => CONFIG_FILES.map((name) => join(folder, name)))
    .flatMap((config) => {
      const text = contentOf(join(places.checkout, config))?.bytes.toString() ?? "";
      return [...text.matchAll(/\{file:([^/~}][^}]*)\}/g)].map(([, path = ""]) => join(dirname(config), path));
    })
    .filter((path) => !isBeside(path) && contentOf(join(places.checkout, path)));
}

export function opencodeSettings(request: HostRequest): LaunchSettings {
  // A request that will be retried makes no event, only a line in this log.
  const defaults = { OPENCODE_PRINT_LOGS: "1", OPENCODE_LOG_LEVEL: "ERROR" };
  if (!request.untrusted) return { args: [], defaults };
  if (request.env.OPENCODE_CONFIG_CONTENT !== undefined) {
    const obstacle = "LoopX needs OPENCODE_CONFIG_CONTENT to keep your MCP servers from a stranger's task. Unset it.";
    return { args: [], defaults, obstacle };
  }
  const plugin = [pathToFileURL(writeExchangeFile(request, "no-mcp.js", NO_MCP_PLUGIN)).href];
  return { args: [], defaults: { ...defaults, OPENCODE_CONFIG_CONTENT: JSON.stringify({ plugin }) } };
}
