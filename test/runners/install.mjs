// Installs the pinned test runners, unless they are current.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const FROM_CONDA = [
  "nodejs=24.16.0",
  "python=3.13",
  "pytest=9.1.1",
  "pytest-xdist=3.8.0",
  "go-nocgo=1.26.3",
  "rust=1.96.0",
];

function installIfStale(stamp, wanted, program, args) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(resolve(stamp, ".."), { recursive: true, force: true });
  execFileSync(program, args, { stdio: "inherit" });
  // Written last, so that an install that was cut short is made again.
  writeFileSync(stamp, wanted);
}

process.chdir(import.meta.dirname);
const fromNpm = ["ci", "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
installIfStale("node_modules/.installed", readFileSync("package-lock.json", "utf8"), "npm", fromNpm);

if (spawnSync("micromamba", ["--version"]).status === 0) {
  const create = ["create", "-qy", "-p", resolve("node_modules/.tools"), "--override-channels", "-c", "conda-forge"];
  installIfStale("node_modules/.tools/.installed", FROM_CONDA.join(" "), "micromamba", [...create, ...FROM_CONDA]);
} else console.warn("The pinned Node, pytest, Go and Rust need micromamba. Their tests skip, or fail in CI.");
