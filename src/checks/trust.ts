// Mise and direnv trust a file by its path, so a workspace's copy is new to them. The owner's trust carries over to it.
import { delimiter, dirname, join } from "node:path";
import type { Workspace, WorkspaceAccess } from "../git/workspace.ts";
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

/** Allows the unchanged `.envrc` files, and returns what commands need for that and for mise's unchanged files. */
export async function carryTrustOver(
  { rt, env }: WorkContext,
  goal: Goal,
  workspace: Workspace,
): Promise<WorkspaceAccess> {
  const { checkout } = rt.project;
  const [mise, direnv] = [which("mise", env), which("direnv", env)];
  if ((!mise && !direnv) || workspace.path === checkout) return { variables: {}, readable: [] };
  const paths = [...(await workspace.versionsOf(CANDIDATES)).map(({ path }) => path), ...goal.copy];
  const ask = async (run: string[], folder: string): Promise<string> => (await askProgram(run, folder, rt.env)).stdout;
  const [trusted, approvals]: [string[], string[]] = [[], []];

  for (const path of paths.filter((each) => MISE_FILE.test(each) || DIRENV_FILE.test(each))) {
    const [original, copy] = [join(checkout, path), join(workspace.path, path)];
    const [text, owners] = [await workspace.readText(path), readIfThere(original)];
    if (text === null || owners === null) continue;
    // Direnv's trust is in one content. Mise's is in a path, so it also covers the version that the goal began with.
    if (direnv && DIRENV_FILE.test(path) && text === owners) {
      if (!/^Found RC allowed (true|0)$/m.test(await ask([direnv, "status"], dirname(original)))) continue;
      await ask([direnv, "allow", copy], checkout);
      approvals.push(...(/(?<=^Found RC allowPath ).+/m.exec(await ask([direnv, "status"], dirname(copy))) ?? []));
    }
    if (mise && MISE_FILE.test(path) && (text === owners || text === (await rt.repository.read(goal.base, path)))) {
      // The directory's own line comes last, after those of its parents.
      if (/: trusted\s*$/.test(await ask([mise, "trust", "--show"], join(checkout, miseRootOf(path)))))
        trusted.push(copy);
    }
  }
  const MISE_TRUSTED_CONFIG_PATHS = [env.MISE_TRUSTED_CONFIG_PATHS || [], trusted].flat().join(delimiter);
  return { variables: trusted.length > 0 ? { MISE_TRUSTED_CONFIG_PATHS } : {}, readable: approvals };
}
