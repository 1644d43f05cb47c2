// install.sh keeps versions side by side under one root, with a link `current` to the package of the one in use.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../kernel/text.ts";

export const PACKAGE_IN_VERSION = "node_modules/loopx-ts";

/** Splits the path of a file that install.sh installed into its parts. Null for any other path. */
export function locateInInstallation(file: string): { root: string; version: string; rest: string } | null {
  const [, root, version, rest] = new RegExp(`^(.*)/versions/([^/]+)/${PACKAGE_IN_VERSION}/(.*)$`).exec(file) ?? [];
  return root && version && rest ? { root, version, rest } : null;
}

/** The file's path through the `current` link, which survives upgrades. Hooks, units and launchers store it. */
export function stablePath(file: string): string {
  const place = locateInInstallation(file);
  return place ? join(place.root, "current", place.rest) : file;
}

/** The path of this Node. Homebrew deletes a version's folder after an upgrade, but keeps its link in `opt`. */
export function nodePath(running = process.execPath): string {
  const linked = running.replace(/\/Cellar\/([^/]+)\/[^/]+\/bin\/node$/, "/opt/$1/bin/node");
  return existsSync(linked) ? linked : running;
}

/** The command that installs a package where this file can load it. All versions share the root's packages. */
export function commandToInstall(name: string, file: string): string {
  const place = locateInInstallation(file);
  return place
    ? `npm install --prefix ${shellWord(place.root)} ${shellWord(name)}`
    : `npm install --global ${name} (without --global if LoopX is a project's dependency)`;
}
