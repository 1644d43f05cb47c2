// Runs a command under bubblewrap, where it sees only what is mounted and its processes cannot outlive it.

import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { isIn } from "../kernel/paths.ts";
import { readProc } from "./identity.ts";
import { which } from "./which.ts";

export interface Mount {
  path: string;
  /** `scratch` mounts an empty writable folder, and `hidden` an empty read-only one. */
  as: "read" | "write" | "scratch" | "hidden";
}

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/sys"];
/** The siblings of a `bin` folder in which its programs keep their libraries and data. */
const BESIDE_PROGRAMS = ["lib", "lib64", "libexec", "include", "share", "versions", "installs", "pyvenv.cfg"];
/** Go also needs these siblings. Outside a Go installation, folders with these names hold the user's projects. */
const BESIDE_GO = ["pkg", "src", "api", "go.env", "VERSION"];
/** Toolchains in the home folder, none of which holds credentials. */
const IN_HOME = [".rustup", ".pyenv", ".local/lib", ".local/share/uv/python", ".local/share/mise/installs"];
const ISOLATION = "--unshare-all --share-net --die-with-parent --cap-drop ALL --proc /proc --dev /dev".split(" ");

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
export function baseMounts(searchPath: string, home: string): Mount[] {
  return [
    ...[...SYSTEM, ...["/etc/resolv.conf"].filter(existsSync).map((path) => realpathSync(path))].map(read),
    ...["/tmp", "/var/tmp", home].map((path): Mount => ({ path, as: "scratch" })),
    ...toolMounts(searchPath, home, SYSTEM),
  ];
}

function flagsFor({ path, as }: Mount): string[] {
  if (as === "scratch" || as === "hidden") return ["--tmpfs", path];
  if (!existsSync(path)) return [];
  if (SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()) return ["--symlink", readlinkSync(path), path];
  return [as === "read" ? "--ro-bind" : "--bind", path, path];
}

/** Bubblewrap cannot mount on a symlink that another mount already shows, so the link's target is mounted instead. */
function pastShownLinks(mount: Mount, all: Mount[]): Mount {
  const { path, as } = mount;
  if ((as !== "read" && as !== "write") || !existsSync(path) || !lstatSync(path).isSymbolicLink()) return mount;
  const around = all
    .filter((other) => path.startsWith(`${other.path}/`))
    .sort((a, b) => a.path.length - b.path.length)
    .at(-1);
  if (around?.as !== "read" && around?.as !== "write") return mount;
  return pastShownLinks({ path: resolve(realpathSync(dirname(path)), readlinkSync(path)), as }, all);
}

/** A mount inside another wins over it, and of two on one path the later wins. */
export function sandboxed(words: string[], mounts: Mount[], cwd: string): string[] {
  const byPath = new Map(mounts.map((mount) => pastShownLinks(mount, mounts)).map((mount) => [mount.path, mount]));
  const ordered = [...byPath.values()].filter(({ path }) => path !== "/").sort((a, b) => a.path.length - b.path.length);
  const readOnly = [...ordered.filter(({ as }) => as === "hidden").map(({ path }) => path), "/"];
  const mountFlags = [...ordered.flatMap(flagsFor), ...readOnly.flatMap((path) => ["--remount-ro", path])];
  return ["bwrap", ...ISOLATION, ...mountFlags, "--chdir", cwd, "--", ...words];
}

/** The pid of the command, below bubblewrap's two processes. A signal to those would kill it with no warning. */
export function innermost(pid: number): number {
  const childOf = (parent: number): number =>
    Number.parseInt(readProc(parent, `task/${parent}/children`), 10) || parent;
  return childOf(childOf(pid));
}

/** Null if the sandbox works on this machine. */
export function whyNoSandbox(env: NodeJS.ProcessEnv): string | null {
  if (process.platform !== "linux") return "it needs Linux";
  if (!which("bwrap", env)) return "bubblewrap (bwrap) is not on PATH";
  const [program = "", ...args] = sandboxed(["/bin/sh", "-c", ":"], SYSTEM.map(read), "/");
  const { status, stderr } = spawnSync(program, args, { env, encoding: "utf8", timeout: 10_000 });
  return status === 0 ? null : `bubblewrap does not work here (${stderr?.trim() || `exit ${status}`})`;
}
