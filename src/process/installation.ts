// install.sh keeps versions side by side under one root, with a link `current` to the package of the one in use.
import { join } from "node:path";
import { shellWord } from "../kernel/text.ts";

export const PACKAGE_IN_VERSION = "node_modules/loopx-ts";

/** Where a file of LoopX's lies, or null if install.sh did not put it there. */
export function locateInInstallation(file: string): { root: string; version: string; rest: string } | null {
  const [, root, version, rest] = new RegExp(`^(.*)/versions/([^/]+)/${PACKAGE_IN_VERSION}/(.*)$`).exec(file) ?? [];
  return root && version && rest ? { root, version, rest } : null;
}

/** A path to a file of LoopX's that outlasts upgrades, for what is written into hooks, units and launchers. */
export function stablePath(file: string): string {
  const place = locateInInstallation(file);
  return place ? join(place.root, "current", place.rest) : file;
}

/** How to install a package so that this file finds it. In the root, every version does. */
export function commandToInstall(name: string, file: string): string {
  const place = locateInInstallation(file);
  return place
    ? `npm install --prefix ${shellWord(place.root)} ${shellWord(name)}`
    : `npm install --global ${name} (without --global if LoopX is a project's dependency)`;
}
