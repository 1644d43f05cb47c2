// Codex's own sandbox stays on in a turn. LoopX opens what builds need, wherever the owner has not decided otherwise.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { isIn } from "../../kernel/paths.ts";
import { userHome } from "../../process/user-home.ts";
import { inWorkspace, type Places, realPathOf, separateCheckout } from "../checkout.ts";
import type { HostRequest } from "../host.ts";
import { buildCaches, ensureFolder } from "./caches.ts";
import { type CodexConfig, merge, type Setting, settingArgs, type Table, tableAt, textOf } from "./config.ts";

const PROFILE = "loopx-turn";
const WORKSPACE = ":workspace";
const NO_OWN_SANDBOX = "Codex's sandbox cannot start inside LoopX's, so your settings for it do not apply.\n";

/** Codex has permission profiles and the older `sandbox_mode`. The highest layer that names either decides. */
export function ownersChoice({ layers, merged }: CodexConfig): { profile: string } | { mode: string } | null {
  const layer = layers.findLast((each) => each.default_permissions ?? each.sandbox_mode);
  const profile = textOf(layer?.default_permissions);
  if (profile) return { profile };
  return layer || merged.sandbox_workspace_write ? { mode: textOf(layer?.sandbox_mode) ?? "workspace-write" } : null;
}

export function sandboxArgs(request: HostRequest, config: CodexConfig): string[] {
  const { root, workspace, artifacts } = request;
  const roots = addDirs([artifacts, ...(root === workspace ? [] : [root])]);
  const choice = ownersChoice(config);
  if (request.sandboxed) {
    if (choice) request.emit({ type: "output", text: NO_OWN_SANDBOX });
    // This is a setting, because Codex would refuse a second --sandbox among the agent's own arguments.
    return [...roots, ...settingArgs({ sandbox_mode: "danger-full-access" })];
  }

  if (choice && "mode" in choice) return [...roots, ...modeArgs(request, choice.mode, config.merged)];
  return [...roots, ...profileArgs(request, choice?.profile ?? WORKSPACE, config.merged)];
}

const addDirs = (folders: string[]): string[] => folders.flatMap((folder) => ["--add-dir", folder]);

/** A goal that works in place has the owner's own `.git`, whose hooks run outside any sandbox, so that stays closed. */
function neededFolders(request: HostRequest): string[] {
  const git = join(request.root, ".git");
  const caches = request.checkout === null ? [] : buildCaches(request.env, request.checkout);
  return [...(separateCheckout(request) && existsSync(git) ? [realPathOf(git)] : []), ...caches];
}

function modeArgs(request: HostRequest, mode: string, config: Table): string[] {
  if (mode !== "workspace-write") return [];
  const hasNetwork = tableAt(config, "sandbox_workspace_write").network_access !== false;
  return [
    ...addDirs(neededFolders(request).filter(ensureFolder)),
    ...settingArgs({ sandbox_mode: mode, "sandbox_workspace_write.network_access": hasNetwork }),
  ];
}

/** Selects a profile that extends the owner's. It opens more only if theirs builds on `:workspace`. */
function profileArgs(request: HostRequest, name: string, config: Table): string[] {
  if (name.startsWith(":") && name !== WORKSPACE) return [];
  const { base, profile } = resolveProfile(name, tableAt(config, "permissions"));
  const rules = pathRules(tableAt(profile, "filesystem"), request);
  const places = separateCheckout(request);
  const twins = places ? rules.flatMap((rule) => twinOf(rule, places)) : [];
  const closed = [...rules, ...twins].filter(([, access]) => access !== "write");
  const isOpen = (folder: string): boolean => !closed.some(([path]) => path === "/" || isIn(realPathOf(path), folder));

  const isUsual = base === WORKSPACE;
  const opened = isUsual ? neededFolders(request).filter(isOpen).filter(ensureFolder) : [];
  const turn: Setting = {
    extends: name,
    filesystem: Object.fromEntries([...opened.map((folder) => [folder, "write"]), ...twins]),
    ...(isUsual && tableAt(profile, "network").enabled === undefined && { network: { enabled: true } }),
  };
  return settingArgs({ default_permissions: PROFILE, [`permissions.${PROFILE}`]: turn });
}

/** A profile with all that it extends, and the name at which that chain ends. */
export function resolveProfile(name: string, profiles: Table, seen: string[] = []): { base: string; profile: Table } {
  const own = tableAt(profiles, name);
  const parent = textOf(own.extends);
  if (!parent || seen.includes(name)) return { base: name, profile: own };
  const { base, profile } = resolveProfile(parent, profiles, [...seen, name]);
  return { base, profile: merge(profile, own) };
}

type Rule = [path: string, access: string];

/** A profile's entries by absolute path. Reading everything is Codex's default, and so no decision about a folder. */
function pathRules(filesystem: Table, { root, workspace, env }: HostRequest): Rule[] {
  const foldersOf = (key: string): string[] => {
    if (key === ":workspace_roots") return [root, workspace];
    if (key === ":root") return filesystem[key] === "read" ? [] : ["/"];
    if (key === "~" || key.startsWith("~/")) return [join(userHome(env), key.slice(1))];
    return key.startsWith("/") ? [key] : [];
  };
  return Object.entries(filesystem).flatMap(([key, value]) => {
    const entries = typeof value === "string" ? [[".", value] as const] : Object.entries(tableAt(value));
    return foldersOf(key).flatMap((folder) =>
      entries.map(([path, access]): Rule => [join(folder, path).replace(/(?<=.)\/(\*\*)?$/, ""), String(access)]),
    );
  });
}

/** A rule for the checkout also holds in the workspace. What is denied in the workspace is denied in the checkout. */
function twinOf([path, access]: Rule, places: Places): Rule[] {
  const back = { ...places, checkout: places.root, root: places.checkout };
  const twin = inWorkspace(places, path) ?? (access === "deny" ? inWorkspace(back, path) : null);
  return twin ? [[twin, access]] : [];
}
