// The part of docker.sh that reads a Compose file, and builds, starts and removes its container.
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [verb, home, composeFile] = process.argv.slice(2);
const [root, record] = [join(home, "root"), join(home, "image.json")];
/** The container creates this file once it has started. */
const STARTED = "/run/engine/started";

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** A dollar that is not doubled would be read as a variable. */
function service() {
  const text = fs.readFileSync(composeFile, "utf8");
  if (text.replaceAll("$$", "").includes("$")) fail("invalid interpolation format");
  return JSON.parse(text.split("$$").join("$")).services.main;
}

function buildImage(context) {
  const image = { workdir: "/", env: {} };
  for (const line of context ? fs.readFileSync(join(context, "Dockerfile"), "utf8").split("\n") : []) {
    const [instruction, ...words] = line.split(" ");
    if (instruction === "WORKDIR") image.workdir = words[0];
    fs.mkdirSync(join(root, image.workdir), { recursive: true });
    if (instruction === "ENV") Object.assign(image.env, Object.fromEntries(words.map((word) => word.split("="))));
    if (instruction === "RUN" && words[0] === "false")
      fail(`${"A line of the build's log\n".repeat(50)}failed to solve`);
    if (instruction !== "COPY") continue;
    const [from, to] = [words[0], join(root, resolve(image.workdir, words[1]))];
    const isMatch = (name) => (from.startsWith("*") ? name.endsWith(from.slice(1)) : name === from);
    if (from === ".") fs.cpSync(context, to, { recursive: true });
    for (const name of fs.readdirSync(context).filter(isMatch)) fs.cpSync(join(context, name), join(to, name));
  }
  return image;
}

const environmentOf = (main, image) =>
  Object.entries({ PATH: "/usr/bin:/bin", HOME: "/root", ...image.env, ...main.environment });

function sandboxFlags(main, image) {
  const workdir = main.working_dir ?? image.workdir;
  for (const folder of [workdir, "/tmp", "/root", "/etc", "../run"])
    fs.mkdirSync(join(root, folder), { recursive: true });
  const hosts = ["localhost", ...(main.extra_hosts ?? []).map((entry) => entry.split(":")[0])];
  fs.writeFileSync(join(root, "etc/hosts"), hosts.map((name) => `127.0.0.1\t${name}\n`).join(""));
  const system = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/passwd"];
  return [
    ...["--unshare-all", "--cap-drop", "ALL", "--clearenv", "--uid", "0", "--gid", "0"],
    ...(main.network_mode === "none" ? [] : ["--share-net"]),
    ...["--bind", root, "/", "--proc", "/proc", "--dev", "/dev", "--chdir", workdir],
    ...system.flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--bind", join(home, "run"), "/run/engine"],
    ...main.volumes
      .toSorted((a, b) => a.target.length - b.target.length)
      .flatMap(({ type, source, target, read_only }) =>
        type === "tmpfs" ? ["--tmpfs", target] : [read_only ? "--ro-bind" : "--bind", source, target],
      ),
    ...environmentOf(main, image).flatMap((pair) => ["--setenv", ...pair]),
  ];
}

/** A script that runs its arguments in the container, with the container's environment and no capabilities. */
function enterScript(pid, main, image) {
  const namespaces = [
    "--user",
    "--mount",
    "--pid",
    "--ipc",
    "--uts",
    ...(main.network_mode === "none" ? ["--net"] : []),
  ];
  const words = [
    ...["nsenter", `--target=${pid}`, ...namespaces, "--root", "--wd", "--preserve-credentials"],
    ...["/usr/bin/setpriv", "--no-new-privs", "--bounding-set=-all", "--inh-caps=-all"],
    ...["/usr/bin/env", "-i", ...environmentOf(main, image).map((pair) => pair.join("="))],
  ];
  return `exec ${words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ")} "$@"\n`;
}

function firstPid() {
  const info = fs.existsSync(join(home, "info")) ? fs.readFileSync(join(home, "info"), "utf8") : "";
  return Number(/"child-pid": (\d+)/.exec(info)?.[1]);
}

const VERBS = {
  config: service,
  build() {
    fs.mkdirSync(root, { recursive: true });
    fs.writeFileSync(record, JSON.stringify(buildImage(service().build?.context)));
  },
  async up() {
    const [main, image] = [service(), JSON.parse(fs.readFileSync(record, "utf8"))];
    const options = sandboxFlags(main, image);
    const first = ["/bin/sh", "-c", ': > "$0"; exec "$@"', STARTED, ...main.command];
    const [log, info] = ["log", "info"].map((name) => fs.openSync(join(home, name), "w"));
    const stdio = ["ignore", "ignore", log, "pipe", info];
    const child = spawn("bwrap", ["--args", "3", "--info-fd", "4", ...first], { detached: true, stdio });
    child.stdio[3].end([...options, ""].join("\0"));
    child.on("exit", () => fail(fs.readFileSync(join(home, "log"), "utf8")));
    while (!fs.existsSync(join(home, "run/started"))) await sleep(10);
    fs.writeFileSync(join(home, "enter"), enterScript(firstPid(), main, image));
    fs.writeFileSync(join(home, "pid"), `${firstPid()}\n`);
    process.exit(0);
  },
  async down() {
    const pid = firstPid();
    const isOurs = () => {
      try {
        return fs.readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(STARTED);
      } catch {
        return false;
      }
    };
    if (isOurs()) process.kill(pid, "SIGKILL");
    while (isOurs()) await sleep(10);
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },
};

await VERBS[verb]();
