// Gemini CLI's local files, the turn's directories that it may use, and the owner's trust in their checkout.

import { dirname, join, relative } from "node:path";
import * as v from "valibot";
import { contentOf, withParents } from "../../process/files.ts";
import { userHome } from "../../process/user-home.ts";
import { placesOf, realPathOf, startInCheckout } from "../checkout.ts";
import type { HostRequest } from "../host.ts";
import type { LocalFiles } from "../local-files.ts";
import { fromJson } from "../schemas.ts";
import { type LaunchSettings, otherDirectories } from "./launch-settings.ts";

const TrustedFolders = v.record(v.string(), v.picklist(["TRUST_FOLDER", "TRUST_PARENT", "DO_NOT_TRUST"]));

export function geminiFolder(env: NodeJS.ProcessEnv, home = userHome(env)): string {
  return `${env.GEMINI_CLI_HOME || home}/.gemini`;
}

/** `read_file` refuses what git ignores under the start directory, unless `.geminiignore` lets it back in. */
function contextUnignored({ root, workspace, exchange }: HostRequest): LocalFiles["appended"] {
  if (root !== workspace) return undefined;
  const folder = relative(root, exchange);
  const lines = [`!/${folder}/`, `/${folder}/*`, `!/${folder}/context/`, `!/${folder}/context/**`];
  return { path: ".geminiignore", lines: ["# LoopX adds these four lines for one turn. Do not keep them.", ...lines] };
}

export function geminiFiles(request: HostRequest): LocalFiles {
  return {
    policy: [
      ...["settings.json", ".env", "policies", "hooks", "agents"].map((name) => `.gemini/${name}`),
      ".geminiignore",
    ],
    untracked: [".gemini", ".agents", "GEMINI.md"],
    generated: [".gemini/tmp", ".gemini/worktrees"],
    stateFolder: geminiFolder(request.env),
    appended: contextUnignored(request),
  };
}

export function geminiSettings(request: HostRequest): LaunchSettings {
  // The flag splits its value at commas, and a directory that does not exist is fatal.
  const directories = [request.artifacts, ...otherDirectories(request)].filter((path) => !path.includes(","));
  const trust = trustOf(request);
  return {
    args: [
      ...directories.flatMap((path) => ["--include-directories", path]),
      // An empty list would allow every server.
      ...(request.untrusted ? ["--allowed-mcp-server-names", "loopx-allows-none"] : []),
    ],
    // --skip-trust is read after the settings are, so only this variable decides whether a project's apply.
    defaults: trust === undefined ? {} : { GEMINI_CLI_TRUST_WORKSPACE: String(trust) },
  };
}

/** As in Gemini CLI, the longest rule that covers the directory decides. It is undefined if none does. */
function trustOf(request: HostRequest): boolean | undefined {
  const places = placesOf(request);
  if (!places) return undefined;
  const directory = realPathOf(startInCheckout(places));
  const file = request.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(geminiFolder(request.env), "trustedFolders.json");
  const [, level] =
    Object.entries(fromJson(TrustedFolders, contentOf(file)?.bytes) ?? {})
      .sort(([a], [b]) => b.length - a.length)
      .find(([path, rule]) =>
        withParents(directory).includes(realPathOf(rule === "TRUST_PARENT" ? dirname(path) : path)),
      ) ?? [];
  return level === undefined ? undefined : level !== "DO_NOT_TRUST";
}
