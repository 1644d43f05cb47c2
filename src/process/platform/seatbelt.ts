// macOS's sandbox. It can refuse a path but cannot mount one, so a private folder stands in for the scratch mounts.

import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { ifPossible } from "../../kernel/if-possible.ts";
import { isIn } from "../../kernel/paths.ts";
import { removeFolder } from "../files.ts";
import { byPrecedence, isShown, type Mount, type Sandbox } from "../sandbox.ts";
import { userHome } from "../user-home.ts";
import { seatbeltProfile } from "./seatbelt-profile.ts";

/** A program of this name on PATH could be anyone's. */
const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/etc", "/opt", "/nix", "/Library", "/Applications"],
  // The rest of /System holds the data volume, with every user's home.
  ...["/System/Library", "/System/iOSSupport", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes"],
  // These hold the time zone, the choice of shell and of developer tools, and the name servers.
  ...["/var/db", "/var/select", "/var/run/resolv.conf"],
];

/** Seatbelt compares real paths, in which /tmp is /private/tmp. The path need not exist. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));
}

/** Gives the private home a link to each mount in the real one, so that `~/.claude` is still found. */
function linkIntoHome(privateHome: string, home: string, mounts: Mount[]): void {
  const linked: string[] = [];
  for (const { path } of byPrecedence(mounts.filter(isShown))) {
    if (!isIn(home, path) || linked.some((outer) => isIn(outer, path))) continue;
    const link = join(privateHome, relative(home, path));
    mkdirSync(dirname(link), { recursive: true });
    // On a disk that ignores case, another spelling of the path may have been linked already.
    if (!existsSync(link)) symlinkSync(path, link);
    linked.push(path);
  }
  mkdirSync(privateHome, { recursive: true });
}

export const seatbelt: Sandbox = {
  name: "sandbox-exec",
  advice: "Run LoopX outside any other sandbox",
  whyMissing: () => (existsSync(SANDBOX_EXEC) ? null : `there is no ${SANDBOX_EXEC}`),
  systemPaths: () => SYSTEM,
  keychainPaths: (home) => [join(home, "Library", "Keychains")],

  confine(words, given, cwd, env) {
    // The user's own temporary folder has a long path, and that of a socket may have only 104 bytes.
    const scratch = mkdtempSync("/tmp/loopx-");
    const [privateHome, privateTmp] = [join(scratch, "home"), join(scratch, "tmp")];
    const mounts = given
      .filter((mount) => !isShown(mount) || existsSync(mount.path))
      .map(({ path, as }) => ({ path: resolve(path), as }));
    mkdirSync(privateTmp);
    linkIntoHome(privateHome, resolve(userHome(env)), mounts);
    const real = [...mounts, { path: scratch, as: "write" } as const].map(({ path, as }) => ({
      path: realPath(path),
      as,
    }));
    return {
      words: [SANDBOX_EXEC, "-p", seatbeltProfile(byPrecedence(real), realPath(cwd)), ...words],
      env: {
        ...env,
        HOME: privateHome,
        TMPDIR: privateTmp,
        // Whatever TMPDIR says, zsh and Claude Code would write to /tmp.
        TMPPREFIX: join(privateTmp, "zsh"),
        CLAUDE_CODE_TMPDIR: privateTmp,
      },
      commandPid: (pid) => pid,
      cleanUp: () => void ifPossible(() => removeFolder(scratch)),
    };
  },
};
