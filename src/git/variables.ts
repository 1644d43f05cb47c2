import { shellWord } from "../kernel/text.ts";

/** The environment variables that point git at a repository. A git hook that starts LoopX will have set them. */
export const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|NAMESPACE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|SHALLOW_FILE)$/;

export function without(env: NodeJS.ProcessEnv, names: RegExp): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}

const RESTORE = "LOOPX_OWNERS_GIT";
const SET_BY_GIT = "GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE GIT_PREFIX GIT_CONFIG_PARAMETERS";

/** Shell code that starts a command which git runs on the owner's behalf, so that it has their settings and credentials. */
export const AS_OWNER = `unset ${SET_BY_GIT}; eval "$${RESTORE}";`;

/** Git quotes a command that failed. The owner should see their own, without what LoopX has put before it. */
export const withoutPrelude = (stderr: string): string =>
  stderr.replaceAll(`${AS_OWNER} `, "").replace(/cd \S.*? \|\| exit; /g, "");

/** An environment in which git reads no setting of the owner's. `AS_OWNER` undoes this. */
export function withoutOwnersSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const own = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const exports = Object.entries(without(env, REPOSITORY_VARIABLES)).flatMap(([name, value]) =>
    /^GIT_\w+$/.test(name) && value !== undefined ? `export ${name}=${shellWord(value)}` : [],
  );
  const restore = [`unset ${Object.keys(own).join(" ")}`, ...exports].join("; ");
  return { ...without(env, /^GIT_(?!EXEC_PATH)/), ...own, GIT_TERMINAL_PROMPT: "0", [RESTORE]: restore };
}
