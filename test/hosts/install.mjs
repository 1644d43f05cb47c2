// Installs the pinned agents, unless they are current.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";

const NEWER_NODE = "22.22.3";

const run = (program, args, options) => execFileSync(program, args, { stdio: "inherit", ...options });

function installIfStale(folder, lockfile, install) {
  // Written last, so that an install that was cut short is made again.
  const installed = join(folder, "node_modules/.installed-lock");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(join(folder, lockfile)))) return;
  install();
  copyFileSync(join(folder, lockfile), installed);
}

/** Node 22 or newer, for dsh and Pi: this one, or else conda-forge's build. Null when there is neither. */
function newerNode() {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.execPath;
  const prefix = resolve(`dsh/node_modules/.node-${NEWER_NODE}`);
  const node = join(prefix, "bin/node");
  if (spawnSync(node, ["--version"]).status === 0) return node;
  if (spawnSync("micromamba", ["--version"]).status !== 0) return null;
  rmSync(prefix, { recursive: true, force: true });
  run("micromamba", [
    "create",
    "-qy",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    `nodejs=${NEWER_NODE}`,
  ]);
  return node;
}

process.chdir(import.meta.dirname);
installIfStale(".", "package-lock.json", () => {
  run("npm", ["ci", "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"]);
  // These two install steps link a binary into place. OpenCode's also starts it, so it gets no home of the user's.
  run(process.execPath, ["node_modules/@anthropic-ai/claude-code/install.cjs"]);
  const env = { PATH: "/usr/bin:/bin", HOME: resolve("node_modules/.home") };
  mkdirSync(env.HOME);
  run(process.execPath, ["node_modules/opencode-ai/postinstall.mjs"], { env });
});

// dsh was only ever installed with pnpm and these overrides, so it has a lockfile of its own.
installIfStale("dsh", "pnpm-lock.yaml", () => {
  const pnpm = resolve("node_modules/pnpm/bin/pnpm.cjs");
  const flags = ["--frozen-lockfile", "--ignore-scripts", "--reporter=silent"];
  run(process.execPath, [pnpm, "install", ...flags], { cwd: "dsh" });
});
const node = newerNode();
rmSync("dsh/node_modules/.node", { force: true });
if (node) symlinkSync(node, "dsh/node_modules/.node");
else console.warn("dsh and Pi need Node 22, or micromamba to install it. Their tests skip, or fail in CI.");
