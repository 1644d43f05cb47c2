// The folders outside a project that installing and building must write to. None holds credentials.

import { existsSync, mkdirSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { isIn } from "../../kernel/paths.ts";
import { contentOf } from "../../process/files.ts";
import { platform } from "../../process/platform/index.ts";
import { userHome } from "../../process/user-home.ts";
import { which } from "../../process/which.ts";
import { realPathOf } from "../checkout.ts";
import { codexHome } from "./config.ts";

type Env = NodeJS.ProcessEnv;

/** The `NAME=value` lines of a tool's own settings file. */
function settingsIn(file: string): Env {
  const lines = String(contentOf(file)?.bytes ?? "").matchAll(/^(\w+)[ \t]*=[ \t]*(.*\S)/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

/** Each program's caches, where its variables or its defaults put them. */
function cachesByProgram(env: Env): Record<string, (string | undefined)[]> {
  const home = userHome(env);
  const isMac = platform.name === "macos";
  const xdgCache = env.XDG_CACHE_HOME || join(home, ".cache");
  const cache = isMac ? join(home, "Library/Caches") : xdgCache;
  const config = isMac ? join(home, "Library/Application Support") : env.XDG_CONFIG_HOME || join(home, ".config");
  const data = env.XDG_DATA_HOME || join(home, isMac ? "Library" : ".local/share");
  const npmrc = settingsIn(env.npm_config_userconfig || env.NPM_CONFIG_USERCONFIG || join(home, ".npmrc"));
  const npm = env.npm_config_cache || env.NPM_CONFIG_CACHE || npmrc.cache || "~/.npm";
  const go = { ...settingsIn(env.GOENV || join(config, "go/env")), ...env };
  const goPath = go.GOPATH?.split(delimiter)[0] || join(home, "go");
  const cargo = env.CARGO_HOME || join(home, ".cargo");
  const gradle = env.GRADLE_USER_HOME || join(home, ".gradle");
  return {
    npm: [npm.replace(/^~(?=\/)/, () => home), join(cache, "node-gyp")],
    corepack: [env.COREPACK_HOME || join(xdgCache, "node/corepack")],
    pnpm: [env.npm_config_store_dir || join(env.PNPM_HOME || join(data, "pnpm"), "store"), join(cache, "pnpm")],
    yarn: [
      env.YARN_CACHE_FOLDER || join(cache, isMac ? "Yarn" : "yarn"),
      env.YARN_GLOBAL_FOLDER || join(home, ".yarn/berry"),
    ],
    bun: [env.BUN_INSTALL_CACHE_DIR || join(env.BUN_INSTALL || join(home, ".bun"), "install/cache")],
    deno: [env.DENO_DIR || join(cache, "deno")],
    python3: [env.PIP_CACHE_DIR || join(cache, "pip")],
    uv: [env.UV_CACHE_DIR || join(xdgCache, "uv")],
    poetry: [env.POETRY_CACHE_DIR || join(cache, "pypoetry")],
    go: [
      go.GOCACHE || join(cache, "go-build"),
      go.GOMODCACHE || join(goPath, "pkg/mod"),
      join(goPath, "pkg/sumdb"),
      go.GOTMPDIR,
    ],
    // CARGO_HOME itself holds programs and the registry's token.
    cargo: [join(cargo, "registry"), join(cargo, "git"), env.CARGO_TARGET_DIR],
    mvn: [join(home, ".m2/repository")],
    gradle: ["caches", "wrapper", "daemon", "native", ".tmp"].map((name) => join(gradle, name)),
    ccache: [env.CCACHE_DIR || join(cache, "ccache")],
    sccache: [env.SCCACHE_DIR || join(cache, isMac ? "Mozilla.sccache" : "sccache")],
  };
}

/**
 * The real paths of the caches that exist, or whose program is on PATH. A variable that names too much, such as the
 * home folder, opens nothing.
 */
export function buildCaches(env: Env, checkout: string): string[] {
  const programFolders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const guarded = [userHome(env), codexHome(env), checkout, ...programFolders].map(realPathOf);
  return Object.entries(cachesByProgram(env))
    .flatMap(([program, folders]) =>
      which(program, env) ? folders : folders.filter((folder) => folder && existsSync(folder)),
    )
    .flatMap((folder) => (folder && isAbsolute(folder) ? realPathOf(folder) : []))
    .filter((folder) => folder !== "/" && !guarded.some((path) => isIn(folder, path)));
}

/** Codex's sandbox opens only folders that exist, and cannot start if it is given a file. */
export function ensureFolder(path: string): boolean {
  try {
    mkdirSync(path, { recursive: true });
    return true;
  } catch {
    return false;
  }
}
