// Gives OpenCode the local settings of the owner's checkout, through the environment variables that name them.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { replacePrivateFile } from "../../process/files.ts";
import { writeExchangeFile } from "../brief-file.ts";
import type { HostRequest } from "../host.ts";
import { isLocal, readablePath, startDirectory, withParents } from "./checkout.ts";
import type { LaunchSettings } from "./launch-settings.ts";

const CONFIG_NAMES = ["opencode.jsonc", "opencode.json"];
const CONFIG_FILES = [...CONFIG_NAMES, ...CONFIG_NAMES.map((name) => `.opencode/${name}`)];
/** Settings can turn off a server only by its name, but a plugin sees them all. */
const NO_MCP_PLUGIN = "export const NoMcp = async () => ({ config: async (config) => { config.mcp = {}; } });\n";

export function opencodeSettings(request: HostRequest): LaunchSettings {
  const { env, untrusted } = request;
  const local = (...names: string[]): string[] =>
    withParents(startDirectory(request))
      .flatMap((directory) => names.map((name) => join(directory, name)))
      .filter((path) => isLocal(request, path));
  // One folder and one file can be named, so the nearest of each is.
  const [folder] = local(".opencode");
  const file = local(...CONFIG_FILES).find((path) => dirname(path) !== folder);

  const instructions = local("AGENTS.md").map((path) => readablePath(request, path));
  // OpenCode looks for the user's own AGENTS.md in the named folder, in place of its usual one.
  const usersOwn = join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), ".config"), "opencode/AGENTS.md");
  if (folder && existsSync(usersOwn)) instructions.push(usersOwn);
  const plugin = untrusted ? [pathToFileURL(writeExchangeFile(request, "no-mcp.js", NO_MCP_PLUGIN)).href] : [];

  return {
    args: [],
    defaults: {
      // A request that will be retried makes no event, only a line in this log.
      OPENCODE_PRINT_LOGS: "1",
      OPENCODE_LOG_LEVEL: "ERROR",
      ...(folder && { OPENCODE_CONFIG_DIR: readableFolder(request, folder) }),
      ...(file && { OPENCODE_CONFIG: readableFile(request, file) }),
      ...(instructions.length + plugin.length > 0 && {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ instructions, plugin }),
      }),
    },
    ...(untrusted &&
      env.OPENCODE_CONFIG_CONTENT !== undefined && {
        obstacle: "LoopX needs OPENCODE_CONFIG_CONTENT to keep your MCP servers from a stranger's task. Unset it.",
      }),
  };
}

function readableFile(request: HostRequest, file: string): string {
  const path = readablePath(request, file);
  if (request.sandboxed) repointFiles(path, join(request.root, dirname(file)));
  return path;
}

function readableFolder(request: HostRequest, folder: string): string {
  const path = readablePath(request, folder);
  const copies = request.sandboxed ? CONFIG_NAMES.filter((name) => isLocal(request, join(folder, name))) : [];
  for (const name of copies) repointFiles(join(path, name), join(request.root, folder));
  return path;
}

/** OpenCode resolves `{file:PATH}` from the settings' own directory. What was not copied is sought in the workspace. */
function repointFiles(copy: string, directory: string): void {
  const repoint = (whole: string, path: string): string =>
    existsSync(join(dirname(copy), path)) ? whole : `{file:${join(directory, path)}}`;
  replacePrivateFile(copy, readFileSync(copy, "utf8").replace(/\{file:([^/~}][^}]*)\}/g, repoint));
}
