// What a sandbox lets a command see: a list of mounts, which each platform enforces in its own way.

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { isIn } from "../kernel/paths.ts";

export interface Mount {
  path: string;
  /** `scratch` mounts an empty writable folder, and `hidden` an empty read-only one. */
  as: "read" | "write" | "scratch" | "hidden";
}

/** A command that is ready to start. */
export interface Confined {
  words: string[];
  env: NodeJS.ProcessEnv;
  /** The pid of the command itself, given that of the process that was started. */
  commandPid(pid: number): number;
  /** Call this when the command has ended. */
  cleanUp(): void;
}

export interface Sandbox {
  name: string;
  /** What an owner can do if the sandbox does not work. */
  advice: string;
  /** Null if the sandbox's program is installed. */
  whyMissing(env: NodeJS.ProcessEnv): string | null;
  /** What any program may need to read. */
  systemPaths(): string[];
  /** What a program must be able to write if it keeps its login in the system's keychain. */
  keychainPaths(home: string): string[];
  confine(words: string[], mounts: Mount[], cwd: string, env: NodeJS.ProcessEnv): Confined;
}

/** The siblings of a `bin` folder in which its programs keep their libraries and data. */
const BESIDE_PROGRAMS = ["lib", "lib64", "libexec", "include", "share", "versions", "installs", "pyvenv.cfg"];
/** Go also needs these siblings. Outside a Go installation, folders with these names hold the user's projects. */
const BESIDE_GO = ["pkg", "src", "api", "go.env", "VERSION"];
/** Toolchains in the home folder, none of which holds credentials. */
const IN_HOME = [".rustup", ".pyenv", ".local/lib", ".local/share/uv/python", ".local/share/mise/installs"];

const read = (path: string): Mount => ({ path, as: "read" });

/** The folder that an installed program needs: its tree of packages, or the folders beside its own. */
export function programMounts(program: string, home: string): Mount[] {
  const real = realpathSync(program);
  const packages = /^.*?\/node_modules(?=\/)/.exec(real)?.[0];
  if (packages) return [read(packages)];
  return basename(dirname(real)) === "bin" ? withSiblings(dirname(real), home) : [read(real)];
}

function withSiblings(folder: string, home: string): Mount[] {
  const parent = dirname(folder);
  const siblings = [home, join(home, ".local"), "/"].includes(parent)
    ? []
    : [...BESIDE_PROGRAMS, ...(existsSync(join(parent, "pkg", "tool")) ? BESIDE_GO : [])];
  return [folder, ...siblings.map((name) => join(parent, name))].map(read);
}

/** What the programs on PATH need, beyond the `system` folders. */
export function toolMounts(searchPath: string, home: string, system: string[]): Mount[] {
  const isOwn = (path: string): boolean => !system.some((folder) => isIn(folder, path));
  const folders = searchPath
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && existsSync(folder) && ![home, "/"].includes(realpathSync(folder)))
    .filter(isOwn);
  const linked = folders
    .flatMap((folder) =>
      readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isSymbolicLink())
        .map(({ name }) => join(folder, name)),
    )
    .filter(existsSync);
  const needed = [
    ...folders.flatMap((each) => withSiblings(each, home)),
    ...linked.flatMap((link) => programMounts(link, home)),
  ];
  return [...IN_HOME.map((name) => read(join(home, name))), ...needed.filter(({ path }) => isOwn(path))];
}

/** The system and the programs on PATH, with an empty home and temporary folder. */
export function baseMounts(sandbox: Sandbox, searchPath: string, home: string): Mount[] {
  const system = sandbox.systemPaths();
  return [
    ...system.map(read),
    ...["/tmp", "/var/tmp", home].map((path): Mount => ({ path, as: "scratch" })),
    ...toolMounts(searchPath, home, system),
  ];
}

/** Whether the command sees the files that are really there. */
export const isShown = ({ as }: Mount): boolean => as === "read" || as === "write";

/** Outermost first. A mount inside another wins over it, and of two on one path the later wins. */
export function byPrecedence(mounts: Mount[]): Mount[] {
  const byPath = new Map(mounts.map((mount) => [mount.path, mount]));
  return [...byPath.values()].filter(({ path }) => path !== "/").sort((a, b) => a.path.length - b.path.length);
}
