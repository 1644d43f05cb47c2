// What a project's own files say about how to set it up and how to test it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../hosts/host.ts";
import { ifPossible } from "../kernel/if-possible.ts";
import { readIfThere } from "../process/files.ts";
import { which } from "../process/which.ts";

const SETUPS: [lockfile: string, command: string][] = [
  ["pnpm-lock.yaml", "pnpm install --frozen-lockfile"],
  ["yarn.lock", "yarn install --frozen-lockfile"],
  ["bun.lock", "bun install --frozen-lockfile"],
  ["bun.lockb", "bun install --frozen-lockfile"],
  ["package-lock.json", "npm ci"],
  ["npm-shrinkwrap.json", "npm ci"],
  ["uv.lock", "uv sync --frozen"],
  ["poetry.lock", "poetry install"],
  ["Gemfile.lock", "bundle install"],
  ["composer.lock", "composer install"],
];

interface Manifest {
  scripts?: Record<string, string>;
  dependencies?: object;
  devDependencies?: object;
}

/** A package.json that is broken counts as empty, since fixing it may be the goal. */
function manifestIn(folder: string): Manifest {
  return ifPossible(() => JSON.parse(readFileSync(join(folder, "package.json"), "utf8").trim())) ?? {};
}

/** `committed` are the paths of the starting commit: a workspace has nothing else. */
export function inferSetup(folder: string, committed: string[]): string | null {
  const byLockfile = SETUPS.find(([lockfile]) => committed.includes(lockfile))?.[1];
  if (byLockfile || !committed.includes("package.json")) return byLockfile ?? null;
  const { dependencies, devDependencies } = manifestIn(folder);
  return Object.keys({ ...dependencies, ...devDependencies }).length > 0 ? "npm install --no-package-lock" : null;
}

export function proposeCheck(folder: string): string | null {
  const has = (name: string): boolean => existsSync(join(folder, name));
  const read = (name: string): string => readIfThere(join(folder, name)) ?? "";
  const script = manifestIn(folder).scripts?.test;
  if (script && !script.includes("no test specified")) {
    if (has("pnpm-lock.yaml")) return "pnpm test";
    if (has("bun.lock") || has("bun.lockb")) return "bun run test";
    return has("yarn.lock") ? "yarn test" : "npm test";
  }
  const target = ["test", "check"].find((name) => new RegExp(`^${name}\\s*:(?!=)`, "m").test(read("Makefile")));
  if (target) return `make ${target}`;
  if (has("Cargo.toml")) return "cargo test";
  if (has("go.mod")) return "go test ./...";
  if (["pytest.ini", "conftest.py", "tests/conftest.py", "pyproject.toml", "setup.py", "tox.ini"].some(has)) {
    if (has("uv.lock")) return "uv run pytest";
    return has("poetry.lock") ? "poetry run pytest" : "python3 -m pytest";
  }
  return null;
}

/** Looks on PATH, and starts nothing. */
export function installedHosts(hosts: Host[], env: NodeJS.ProcessEnv): string[] {
  return hosts.filter(({ program }) => program && which(program, env)).map(({ name }) => name);
}
