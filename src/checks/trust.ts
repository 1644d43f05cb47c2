// Mise and direnv trust a file by its path, so a workspace's copy is new to them. The owner's trust carries over to it.
import { delimiter, dirname, join } from "node:path";
import type { Workspace } from "../git/workspace.ts";
import type { Goal } from "../kernel/records.ts";
import { askProgram } from "../process/ask.ts";
import { readIfThere } from "../process/files.ts";
import { which } from "../process/which.ts";
import type { WorkContext } from "./context.ts";

const MISE_FILE = /(^|\/)(\.?mise(\.[\w.-]+)?\.toml|\.?mise\/(config[\w.-]*|conf\.d\/[^/]+)\.toml|\.tool-versions)$/;
const DIRENV_FILE = /(^|\/)\.envrc$/;
const CANDIDATES = ["**/*mise*.toml", "**/*mise/**", "**/.tool-versions", "**/.envrc"];

/** The directory whose trust covers one of mise's files. */
const miseRootOf = (path: string): string => dirname(path.replace(/(^|\/)(\.config\/)?\.?mise[./].*$/, "$1mise.toml"));

/** Allows the unchanged `.envrc` files, and returns the variables that make mise trust its unchanged files. */
export async function carryTrustOver(
  { rt, env }: WorkContext,
  goal: Goal,
  workspace: Workspace,
): Promise<Record<string, string>> {
  const { checkout } = rt.project;
  const [mise, direnv] = [which("mise", env), which("direnv", env)];
  if ((!mise && !direnv) || workspace.path === checkout) return {};
  const paths = [...(await workspace.versionsOf(CANDIDATES)).map(({ path }) => path), ...goal.copy];
  const ask = async (run: string[], folder: string): Promise<string> =>
    (await askProgram(run, join(checkout, folder), rt.env)).stdout;
  const trusted: string[] = [];

  for (const path of paths.filter((each) => MISE_FILE.test(each) || DIRENV_FILE.test(each))) {
    const [text, owners] = [await workspace.readText(path), readIfThere(join(checkout, path))];
    if (text === null || owners === null) continue;
    // Direnv's trust is in one content. Mise's is in a path, so it also covers the version that the goal began with.
    if (direnv && DIRENV_FILE.test(path) && text === owners) {
      const isAllowed = /^Found RC allowed (true|0)$/m.test(await ask([direnv, "status"], dirname(path)));
      if (isAllowed) await ask([direnv, "allow", join(workspace.path, path)], ".");
    }
    if (mise && MISE_FILE.test(path) && (text === owners || text === (await rt.repository.read(goal.base, path)))) {
      // The directory's own line comes last, after those of its parents.
      const isTrusted = /: trusted\s*$/.test(await ask([mise, "trust", "--show"], miseRootOf(path)));
      if (isTrusted) trusted.push(join(workspace.path, path));
    }
  }
  if (trusted.length === 0) return {};
  return { MISE_TRUSTED_CONFIG_PATHS: [env.MISE_TRUSTED_CONFIG_PATHS || [], trusted].flat().join(delimiter) };
}
