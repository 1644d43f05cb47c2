// What a project's own files say about how to set it up and how to test it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../hosts/host.ts";
import { ifPossible } from "../kernel/if-possible.ts";
import { readIfThere } from "../process/files.ts";
import { which } from "../process/which.ts";

const SETUPS: [lockfile: string, manifest: string, command: string][] = [
  ["pnpm-lock.yaml", "package.json", "pnpm install --frozen-lockfile"],
  ["yarn.lock", "package.json", "yarn install --frozen-lockfile"],
  ["bun.lock", "package.json", "bun install --frozen-lockfile"],
  ["bun.lockb", "package.json", "bun install --frozen-lockfile"],
  ["package-lock.json", "package.json", "npm ci"],
  ["npm-shrinkwrap.json", "package.json", "npm ci"],
  ["uv.lock", "pyproject.toml", "uv sync --frozen"],
  ["poetry.lock", "pyproject.toml", "poetry install"],
  ["Gemfile.lock", "Gemfile", "bundle install"],
  ["composer.lock", "composer.json", "composer install"],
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

/** A directory and its parents up to the project's root, each as a prefix of paths. */
function upFrom(dir: string | null): string[] {
  const names = dir?.split("/") ?? [];
  return [...names.map((_, at) => `${names.slice(0, names.length - at).join("/")}/`), ""];
}

/** `committed` are the paths of the starting commit: a workspace has nothing else. A monorepo installs from its top. */
export function inferSetup(root: string, dir: string | null, committed: string[]): string | null {
  const places = upFrom(dir);
  const has = (place: string, name: string): boolean => committed.includes(place + name);
  const here = places[0] ?? "";
  for (const [levels, place] of places.entries()) {
    // A lockfile further up is this package's only if it is of the same language.
    const command = SETUPS.find(
      ([lockfile, manifest]) => has(place, lockfile) && (levels === 0 || has(here, manifest)),
    )?.[2];
    if (command) return levels === 0 ? command : `cd ${Array(levels).fill("..").join("/")} && ${command}`;
  }
  if (!has(here, "package.json")) return null;
  const { dependencies, devDependencies } = manifestIn(join(root, here));
  return Object.keys({ ...dependencies, ...devDependencies }).length > 0 ? "npm install --no-package-lock" : null;
}

export function proposeCheck(root: string, dir: string | null): string | null {
  const folder = join(root, dir ?? "");
  const isLockedBy = (name: string): boolean => upFrom(dir).some((place) => existsSync(join(root, place, name)));
  const has = (name: string): boolean => existsSync(join(folder, name));
  const read = (name: string): string => readIfThere(join(folder, name)) ?? "";
  const script = manifestIn(folder).scripts?.test;
  if (script && !script.includes("no test specified")) {
    if (isLockedBy("pnpm-lock.yaml")) return "pnpm test";
    if (isLockedBy("bun.lock") || isLockedBy("bun.lockb")) return "bun run test";
    return isLockedBy("yarn.lock") ? "yarn test" : "npm test";
  }
  const target = ["test", "check"].find((name) => new RegExp(`^${name}\\s*:(?!=)`, "m").test(read("Makefile")));
  if (target) return `make ${target}`;
  if (has("Cargo.toml")) return "cargo test";
  if (has("go.mod")) return "go test ./...";
  if (["pytest.ini", "conftest.py", "tests/conftest.py", "pyproject.toml", "setup.py", "tox.ini"].some(has)) {
    if (isLockedBy("uv.lock")) return "uv run pytest";
    return isLockedBy("poetry.lock") ? "poetry run pytest" : "python3 -m pytest";
  }
  return null;
}

/** Looks on PATH, and starts nothing. */
export function installedHosts(hosts: Host[], env: NodeJS.ProcessEnv): string[] {
  return hosts.filter(({ program }) => program && which(program, env)).map(({ name }) => name);
}
