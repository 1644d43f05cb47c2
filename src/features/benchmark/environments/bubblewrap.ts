// Runs a task on this machine's programs. Its root is a private folder, and each command gets its own sandbox.

import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { chmod, mkdir, readdir, readlink, rm, symlink } from "node:fs/promises";
import { basename, delimiter, dirname, join, posix } from "node:path";
import { isIn } from "../../../kernel/paths.ts";
import { Refusal } from "../../../kernel/refusal.ts";
import { matcher } from "../../../kernel/scope.ts";
import { someOf } from "../../../kernel/text.ts";
import type { Exit } from "../../../process/exit.ts";
import { removeFolder } from "../../../process/files.ts";
import type { Command } from "../../../process/launch.ts";
import { bubblewrap as sandbox } from "../../../process/platform/bubblewrap.ts";
import { toolMounts } from "../../../process/sandbox.ts";
import { whyNoSandbox } from "../../../process/sandbox-proof.ts";
import { userHome } from "../../../process/user-home.ts";
import { which } from "../../../process/which.ts";
import { composeFileIn } from "./compose-file.ts";
import { type Copy, layoutOf } from "./dockerfile.ts";
import { type Driver, type Environment, type EnvironmentSpec, type ExecOptions, taskError } from "./environment.ts";
import { copyTree, readText, statOf, within } from "./files.ts";
import { runInNamespace } from "./namespace.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** Programs need these parts of /etc. The rest stays private. */
const FROM_ETC =
  /^(alternatives|passwd|group|hosts|protocols|services|mime\.types|resolv\.conf|nsswitch\.conf|ld\.so\.cache|os-release|python3.*|java.*|ca-certificates)$/;
const CERTIFICATES = ["/etc/ssl/certs", "/etc/pki/tls/certs", "/etc/pki/ca-trust"];
const USUAL_PATH = ["/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin"];
const HOME = "/root";
/** Every image has these, so scripts write to them without making them. */
const USUAL_FOLDERS = ["/tmp", "/var/tmp", "/var/log", "/run", "/opt", "/home", "/mnt", "/srv", HOME];
/** As root, tar restores an archive's owners, and fails where there is only one user. */
const DEFAULTS = { HOME, LANG: "C.UTF-8", TAR_OPTIONS: "--no-same-owner" };

interface SystemPaths {
  bwrap: string;
  /** The system folders that are symlinks, as /bin is where /usr is merged. */
  links: [path: string, target: string][];
  programs: string[];
  etc: string[];
  searchPath: string;
}

async function findSystemPaths(env: NodeJS.ProcessEnv): Promise<SystemPaths> {
  const system = SYSTEM.filter(existsSync);
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const tools = toolMounts(env.PATH ?? "", userHome(env), SYSTEM).map(({ path }) => path);
  const etc = (await readdir("/etc")).filter((name) => FROM_ETC.test(name)).map((name) => `/etc/${name}`);
  return {
    bwrap: which("bwrap", env) ?? "bwrap",
    links: links.map((path) => [path, readlinkSync(path)]),
    programs: [...system.filter((path) => !links.includes(path)), ...tools],
    etc: [...etc, ...CERTIFICATES].filter(existsSync),
    searchPath: [...new Set([...(env.PATH?.split(delimiter) ?? []), ...USUAL_PATH])]
      .filter((path) => path.startsWith("/"))
      .join(":"),
  };
}

export function bubblewrap(env: NodeJS.ProcessEnv): Driver {
  let machine: Promise<SystemPaths> | undefined;
  return {
    async require() {
      const reason = whyNoSandbox(env, sandbox);
      if (reason)
        throw new Refusal(
          "no_sandbox",
          `Tasks cannot run under bubblewrap: ${reason}.`,
          "On Linux: apt install bubblewrap. Or use --env compose, with Docker.",
        );
    },
    create: (spec) => new Bubblewrap(spec, () => (machine ??= findSystemPaths(env))),
    // A sandbox dies with the process that started it.
    async sweep() {},
  };
}

class Bubblewrap implements Environment {
  readonly warnings: string[] = [];
  readonly home = HOME;
  workdir = "/app";
  readonly #spec: EnvironmentSpec;
  readonly #system: () => Promise<SystemPaths>;
  readonly #root: string;
  readonly #running = new Set<Promise<unknown>>();
  #endAll = new AbortController();
  #env: Record<string, string> = {};
  #readOnly: string[] = [];
  #links: SystemPaths["links"] = [];
  #flags: string[] = [];

  constructor(spec: EnvironmentSpec, machine: () => Promise<SystemPaths>) {
    this.#spec = spec;
    this.#system = machine;
    this.#root = join(spec.scratch, "root");
  }

  get mirror(): string {
    return join(this.#root, this.workdir);
  }

  async setUp(signal: AbortSignal): Promise<void> {
    const { context, withheld, borrowed, env, workdir } = this.#spec;
    const machine = await this.#system();
    await this.#compareWithTask();
    const paths = [...new Set([...machine.programs, ...borrowed.flatMap((path) => [path, realpathSync(path)])])].filter(
      existsSync,
    );
    const linked = machine.links.map(([path]) => path);
    const outermost = paths.filter(
      (path) => ![...paths, ...linked, "/etc"].some((other) => other !== path && isIn(other, path)),
    );
    // A symlink to a program stays a symlink, since the program finds its files from its real path.
    const links = outermost.filter(
      (path) => borrowed.includes(path) && lstatSync(path).isSymbolicLink() && statSync(path).isFile(),
    );
    this.#readOnly = outermost.filter((path) => !links.includes(path));
    this.#links = [...machine.links, ...links.map((path): [string, string] => [path, realpathSync(path)])];
    const dockerfile =
      context && existsSync(join(context, "Dockerfile")) ? readText(join(context, "Dockerfile")) : null;
    const inherited = { PATH: machine.searchPath, ...DEFAULTS };
    const layout = dockerfile === null ? null : layoutOf(dockerfile, inherited);
    this.workdir = workdir ?? layout?.workdir ?? this.workdir;
    this.#env = { ...inherited, ...layout?.env, ...env };
    this.warnings.push(...(layout?.warnings ?? []));
    for (const path of [...USUAL_FOLDERS, this.workdir]) await mkdir(join(this.#root, path), { recursive: true });
    if (context && !layout) await copyTree(context, this.mirror, { links: true, withheld });
    for (const copy of layout?.copies ?? []) {
      signal.throwIfAborted();
      await this.#copy(context ?? "", copy);
    }
  }

  async #compareWithTask(): Promise<void> {
    const { context, image, cpus, memory_mb, storage_mb, offline, needsModel } = this.#spec;
    const compose = await composeFileIn(context);
    const others = Object.keys(compose?.services ?? {}).filter((name) => name !== "main");
    if (others.length > 0)
      throw taskError(
        `${compose?.name} has more services than main (${someOf(others)}), and bubblewrap runs only one. Use --env compose.`,
      );
    const limits = Object.entries({ cpus, memory_mb, storage_mb }).flatMap(([name, value]) =>
      value === null ? [] : name,
    );
    const warnings = [
      compose && `${compose.name} was not read.`,
      image && "It ran on this machine's programs, and not on its docker_image.",
      limits.length > 0 && `These limits were not enforced: ${limits.join(", ")}.`,
      offline && needsModel && "The task is offline, but the agent had the network, to reach its model.",
    ];
    this.warnings.push(...warnings.filter((warning) => typeof warning === "string"));
  }

  async #copy(context: string, { sources, to, mode }: Copy): Promise<void> {
    if ([...SYSTEM, "/etc"].some((path) => isIn(path, to)) && !(this.workdir !== "/" && isIn(this.workdir, to))) {
      this.warnings.push(`A COPY to ${to} was skipped: that folder is the machine's.`);
      return;
    }
    for (const source of sources) {
      const path = posix.join("/", source).replace(/(.)\/$/, "$1");
      const isMatch = /[*?[]/.test(path) && matcher([path.slice(1)]);
      const found = isMatch
        ? (await readdir(context, { recursive: true })).filter(
            (name) => name.split("/").length === path.split("/").length - 1 && isMatch(name),
          )
        : [path];
      for (const name of found) {
        const from = (await within(context, name)).replace(/\/$/, "");
        const stat = await statOf(from);
        if (!stat) throw taskError(`The Dockerfile copies ${source}, which is not in the environment's folder.`);
        const target = await within(this.#root, to);
        const isInto = !stat.isDirectory() && (to.endsWith("/") || (await statOf(target))?.isDirectory());
        await copyTree(from, isInto ? join(target, basename(name)) : target, {
          links: true,
          withheld: this.#spec.withheld,
          mode,
        });
      }
    }
  }

  async start(): Promise<void> {
    const { shared, hidden } = this.#spec;
    const { etc } = await this.#system();
    const bind = (flag: string) => (path: string) => [flag, path, path];
    // A task's tests may lie among the machine's programs, as LoopX's own do when it is installed in /usr.
    const masks = hidden.flatMap((path) =>
      this.#readOnly.some((shown) => isIn(shown, path)) ? ["--tmpfs", path] : [],
    );
    const isUnderSystem = this.workdir !== "/" && SYSTEM.some((path) => isIn(path, this.workdir));
    this.#flags = [
      ...["--bind", this.#root, "/", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/etc"],
      ...[...etc, ...this.#spec.borrowed.filter((path) => isIn("/etc", path))].flatMap(bind("--ro-bind")),
      ...["--remount-ro", "/etc"],
      ...this.#readOnly.flatMap(bind("--ro-bind")),
      ...masks,
      ...(isUnderSystem ? ["--tmpfs", this.#coverFor(this.workdir), "--bind", this.mirror, this.workdir] : []),
      ...shared.flatMap(bind("--bind")),
      ...["--uid", "0", "--gid", "0", "--chdir", this.workdir],
    ];
    await this.empty(["/logs/agent", "/logs/verifier", "/logs/artifacts"]);
    await this.#repairMountPoints();
  }

  /** Returns the system folder to cover with a tmpfs, so that a working folder like /usr/src/app can be mounted. */
  #coverFor(workdir: string): string {
    if (isIn("/usr/src", workdir) && existsSync("/usr/src")) return "/usr/src";
    throw taskError(`The working folder ${workdir} is among the machine's programs. Use --env compose.`);
  }

  /** A command may have replaced a mount point, or /bin, with something that would break the next command. */
  async #repairMountPoints(): Promise<void> {
    const points = [
      ...this.#readOnly,
      ...this.#links.map(([link]) => dirname(link)),
      ...this.#spec.shared,
      this.workdir,
      "/proc",
      "/dev",
      "/etc",
    ];
    const folders = new Set(
      points.flatMap((path) => [...path.matchAll(/(?<=.)(\/|$)/g)].map(({ index }) => path.slice(0, index))),
    );
    for (const folder of folders) {
      const path = join(this.#root, folder);
      const stat = lstatSync(path, { throwIfNoEntry: false });
      // A file is kept only as the mount point of a file. An unreadable folder would stop the verifier.
      if (stat?.isDirectory()) {
        if ((stat.mode & 0o500) !== 0o500) await chmod(path, stat.mode | 0o700);
      } else if (stat && (stat.isSymbolicLink() || !this.#readOnly.includes(folder))) await rm(path);
    }
    await mkdir(this.mirror, { recursive: true });
    for (const [link, target] of this.#links) {
      const path = join(this.#root, link);
      if ((await readlink(path).catch(() => null)) === target) continue;
      removeFolder(path);
      await mkdir(dirname(path), { recursive: true });
      await symlink(target, path);
    }
  }

  exec(command: Command, { agent, user, env }: ExecOptions = {}): Promise<Exit> {
    const { offline, needsModel } = this.#spec;
    const warning = `Everything ran as one user, and not as ${user}.`;
    if (user && !["root", "0"].includes(user) && !this.warnings.includes(warning)) this.warnings.push(warning);
    const variables = Object.entries({ ...command.defaults, ...this.#env, ...env }).flatMap((pair) => [
      "--setenv",
      ...pair,
    ]);
    const flags = [...(offline && !(agent && needsModel) ? [] : ["--share-net"]), ...this.#flags, ...variables];
    const signal = AbortSignal.any([this.#endAll.signal, ...(command.signal ? [command.signal] : [])]);
    const running = this.#system()
      .then(({ bwrap }) => runInNamespace(bwrap, flags, { ...command, signal }))
      .finally(() => this.#repairMountPoints());
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  /** Resolves a path under the root. A symlink in its last part is not followed, so it can be replaced. */
  async #place(path: string): Promise<string> {
    return join(await within(this.#root, posix.dirname(path)), posix.basename(path));
  }

  async copyIn(from: string, to: string): Promise<void> {
    await copyTree(realpathSync(from), await this.#place(to), { links: true });
  }

  async copyOut(from: string, to: string): Promise<void> {
    await copyTree(await this.#place(from), to);
  }

  async empty(paths: string[]): Promise<void> {
    for (const path of paths) {
      const parent = await this.#place(dirname(path));
      if (parent !== `${this.#root}/` && !(await statOf(parent))?.isDirectory()) removeFolder(parent);
      await mkdir(parent, { recursive: true });
      await chmod(parent, 0o755);
      removeFolder(join(parent, basename(path)));
      await mkdir(join(parent, basename(path)));
    }
  }

  async refreshMirror(): Promise<void> {}

  /** Whatever a command started has ended with it, so only commands still under way are left. */
  async endAgent(): Promise<void> {
    this.#endAll.abort();
    this.#endAll = new AbortController();
    await Promise.allSettled(this.#running);
  }

  tearDown(): Promise<void> {
    return this.endAgent();
  }
}
