// Linux's sandbox. A command sees only what is mounted, and its processes cannot outlive it.
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { byPrecedence, isShown, type Mount, type Sandbox } from "../sandbox.ts";
import { which } from "../which.ts";
import { readProc } from "./proc.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/sys"];
const ISOLATION = "--unshare-all --share-net --die-with-parent --cap-drop ALL --proc /proc --dev /dev".split(" ");

function flagsFor({ path, as }: Mount): string[] {
  if (as === "scratch" || as === "hidden") return ["--tmpfs", path];
  if (!existsSync(path)) return [];
  if (SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()) return ["--symlink", readlinkSync(path), path];
  return [as === "read" ? "--ro-bind" : "--bind", path, path];
}

/** Bubblewrap cannot mount on a symlink that another mount already shows, so the link's target is mounted instead. */
function pastShownLinks(mount: Mount, all: Mount[]): Mount {
  const { path, as } = mount;
  if (!isShown(mount) || !existsSync(path) || !lstatSync(path).isSymbolicLink()) return mount;
  const around = all
    .filter((other) => path.startsWith(`${other.path}/`))
    .sort((a, b) => a.path.length - b.path.length)
    .at(-1);
  if (!around || !isShown(around)) return mount;
  return pastShownLinks({ path: resolve(realpathSync(dirname(path)), readlinkSync(path)), as }, all);
}

const childOf = (parent: number): number => Number.parseInt(readProc(parent, `task/${parent}/children`), 10) || parent;

export const bubblewrap: Sandbox = {
  name: "bubblewrap",
  advice: "Install bubblewrap on Linux (apt install bubblewrap)",
  whyMissing: (env) => (which("bwrap", env) ? null : "bubblewrap (bwrap) is not on PATH"),
  systemPaths: () => [...SYSTEM, ...["/etc/resolv.conf"].filter(existsSync).map((path) => realpathSync(path))],
  keychainPaths: () => [],

  confine(words, mounts, cwd, env) {
    const ordered = byPrecedence(mounts.map((mount) => pastShownLinks(mount, mounts)));
    const readOnly = [...ordered.filter(({ as }) => as === "hidden").map(({ path }) => path), "/"];
    const mountFlags = [...ordered.flatMap(flagsFor), ...readOnly.flatMap((path) => ["--remount-ro", path])];
    return {
      words: ["bwrap", ...ISOLATION, ...mountFlags, "--chdir", cwd, "--", ...words],
      env: { ...env, TMPDIR: "/tmp" },
      // The command is below bubblewrap's two processes. A signal to those would kill it with no warning.
      commandPid: (pid) => childOf(childOf(pid)),
      cleanUp() {},
    };
  },
};
