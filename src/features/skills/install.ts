// Puts the skills and the hook where agents look for them. It never overwrites what the user wrote or edited.

import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { SKILL_HOSTS } from "../../hosts/catalogue.ts";
import { shellWord } from "../../kernel/text.ts";
import { readIfThere, replaceFile, replacePrivateFile } from "../../process/files.ts";
import { which } from "../../process/which.ts";
import { openCodePlugin } from "./prompts.ts";
import { HOOK_COMMAND, hasHook, withHook } from "./settings.ts";

export interface InstallTarget {
  /** The project's folder, or the user's home. */
  base: string;
  global: boolean;
  env: NodeJS.ProcessEnv;
  /** The words that start LoopX. */
  command: string[];
  /** The text of each skill, by its name. */
  skills: Record<string, (loopx: string) => string>;
  /** The path of a file outside the project that records what an install changed. */
  receipt: string;
}

export interface ManagedFile {
  kind: "skill" | "hook";
  path: string;
  state: "absent" | "installed" | "outdated" | "edited";
  now: string | null;
  installed: string | null;
  /** The file's content after an uninstall. Null means that it is deleted. */
  removed: string | null;
}

interface InstallRecord {
  folders: string[];
  /** The hosts that the skills were installed for. Release 0.1.0 did not record them. */
  hosts?: string[];
  /** Each settings file as it was found, and as it was left. */
  settings: Record<string, [before: string | null, after: string]>;
}

const digest = (text: string): string =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 12);
const SEAL = /^(?:<!--|\/\/) Written by LoopX \((\w+)\).*\r?\n(?![\s\S])/m;

/** A file that LoopX writes whole ends with a hash of its text, which shows whether it has been edited. */
function ownFile(kind: ManagedFile["kind"], path: string, text: string): ManagedFile {
  const note = `Written by LoopX (${digest(text)}). Once edited, it is yours, and is never overwritten.`;
  const installed = `${text}${kind === "skill" ? `<!-- ${note} -->` : `// ${note}`}\n`;
  const now = readIfThere(path);
  if (now === null) return { kind, path, state: "absent", now, installed, removed: null };
  const seal = SEAL.exec(now);
  if (!seal || seal[1] !== digest(now.slice(0, seal.index)))
    return { kind, path, state: "edited", now, installed: now, removed: now };
  return { kind, path, state: seal[1] === digest(text) ? "installed" : "outdated", now, installed, removed: null };
}

function readRecord({ receipt }: InstallTarget): InstallRecord {
  return JSON.parse(readIfThere(receipt) || '{"folders":[],"settings":{}}');
}

function settingsFile(target: InstallTarget, path: string): ManagedFile {
  const now = readIfThere(path);
  const installed = withHook(path, now, [...target.command, HOOK_COMMAND].map(shellWord).join(" "));
  const [before, after] = readRecord(target).settings[path] ?? [];
  const without = withHook(path, now, null);
  const removed = before !== undefined && after === now ? before : without;
  const present = without === now ? "edited" : installed === now ? "installed" : "outdated";
  return { kind: "hook", path, state: hasHook(path, now) ? present : "absent", now, installed, removed };
}

/** `wantsHook` asks for the hook even where it is not there yet. */
export function managedFiles(target: InstallTarget, hosts: readonly string[], wantsHook: boolean): ManagedFile[] {
  const { base, global, env, command } = target;
  const folder = (variable: string | undefined, name: string): string => (global && variable) || join(base, name);
  const claude = folder(env.CLAUDE_CONFIG_DIR, ".claude");
  const openCode = global ? join(env.XDG_CONFIG_HOME || join(base, ".config"), "opencode") : join(base, ".opencode");
  const settings = {
    claude: join(claude, "settings.json"),
    codex: join(folder(env.CODEX_HOME, ".codex"), "hooks.json"),
  };
  const managed = hosts.flatMap((host): ManagedFile[] => {
    const home = host === "claude" ? claude : join(base, ".agents");
    const skills = Object.entries(target.skills).map(([name, textFor]) =>
      ownFile("skill", join(home, "skills", name, "SKILL.md"), textFor(command.map(shellWord).join(" "))),
    );
    if (host === "opencode") {
      const plugin = ownFile("hook", join(openCode, "plugins", "loopx.js"), openCodePlugin([...command, HOOK_COMMAND]));
      return wantsHook || plugin.state !== "absent" ? [...skills, plugin] : skills;
    }
    const path = host === "claude" || host === "codex" ? settings[host] : null;
    return path && (wantsHook || hasHook(path, readIfThere(path))) ? [...skills, settingsFile(target, path)] : skills;
  });
  return [...new Map(managed.map((file) => [file.path, file])).values()];
}

/** The hosts that the skills are installed for. Without a record, they are those that have a hook or are on PATH. */
function installedFor(target: InstallTarget): string[] {
  const { hosts } = readRecord(target);
  return SKILL_HOSTS.filter((host) => {
    const present = managedFiles(target, [host], false).filter(({ state }) => state !== "absent");
    if (present.length === 0) return false;
    return hosts?.includes(host) ?? (present.some(({ kind }) => kind === "hook") || which(host, target.env));
  });
}

export interface SharedFile {
  path: string;
  /** The other hosts that need it. */
  hosts: string[];
}

/** The files that an uninstall for `leaving` would delete, but that other hosts read, perhaps through a symlink. */
export function stillNeeded(target: InstallTarget, leaving: readonly string[]): SharedFile[] {
  const staying = installedFor(target).filter((host) => !leaving.includes(host));
  const reads = (host: string, file: string): boolean =>
    managedFiles(target, [host], false).some(({ path, now }) => now !== null && realpathSync(path) === file);
  return managedFiles(target, leaving, false)
    .filter(({ now, removed }) => now !== removed)
    .map(({ path }) => ({ path, hosts: staying.filter((host) => reads(host, realpathSync(path))) }))
    .filter(({ hosts }) => hosts.length > 0);
}

/** Writes through a symlink, as into a repository of dotfiles, and keeps the file's permissions. */
function write(path: string, content: string): void {
  const stat = statSync(path, { throwIfNoEntry: false });
  (stat ? replacePrivateFile : replaceFile)(stat ? realpathSync(path) : path, content);
  if (stat) chmodSync(path, stat.mode);
}

export function install(target: InstallTarget, managed: ManagedFile[], joining: readonly string[]): void {
  const known = installedFor(target);
  const receipt = { ...readRecord(target), hosts: [...new Set([...known, ...joining])] };
  const changing = managed.filter(({ now, installed }) => installed !== now);
  for (const path of [target.receipt, ...changing.map((file) => file.path)]) {
    for (let folder = dirname(path); !existsSync(folder); folder = dirname(folder)) receipt.folders.push(folder);
  }
  for (const { path, installed, removed } of changing) {
    if (path.endsWith(".json")) receipt.settings[path] = [removed, installed ?? ""];
  }
  if (changing.length === 0 && joining.length === 0) return;
  mkdirSync(dirname(target.receipt), { recursive: true, mode: 0o700 });
  replacePrivateFile(target.receipt, JSON.stringify({ ...receipt, folders: [...new Set(receipt.folders)] }));
  for (const { path, installed } of changing) write(path, installed ?? "");
}

function removeIfEmpty(folder: string): boolean {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  return !existsSync(folder);
}

export function uninstall(target: InstallTarget, managed: ManagedFile[], leaving: readonly string[]): void {
  const receipt = { ...readRecord(target), hosts: installedFor(target).filter((host) => !leaving.includes(host)) };
  for (const { kind, path, now, removed } of managed) {
    if (removed === null) rmSync(path, { force: true });
    else if (removed !== now) write(path, removed);
    if (kind === "skill") removeIfEmpty(dirname(path));
    delete receipt.settings[path];
  }
  const folders = receipt.folders.sort((a, b) => b.length - a.length).filter((folder) => !removeIfEmpty(folder));
  const isInUse = managedFiles(target, SKILL_HOSTS, false).some(({ state }) => state !== "absent");
  if (isInUse) {
    replacePrivateFile(target.receipt, JSON.stringify({ ...receipt, folders }));
    return;
  }
  rmSync(target.receipt, { force: true });
  // The folders that were made for the receipt itself are empty only now.
  for (const folder of folders) removeIfEmpty(folder);
}
