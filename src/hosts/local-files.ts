// An agent reads its settings from where it starts, so the owner's are lent to the workspace while it runs.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { entries, runGit } from "../git/git.ts";
import { BlockedPath, contentOf, type FileContent, type Lending, lend } from "../git/loans.ts";
import { REPOSITORY_VARIABLES, without } from "../git/variables.ts";
import { ignorePattern } from "../git/work-tree.ts";
import { isIn } from "../kernel/paths.ts";
import { foldersToStart, type Places, realPathOf, separateCheckout } from "./checkout.ts";
import type { HostRequest, HostResult } from "./host.ts";

/** Files and folders, named relative to each folder from the root down to the start directory. */
export interface LocalFiles {
  /** These decide what the agent may do, so a turn has exactly the checkout's, whatever an earlier turn did. */
  policy: string[];
  /** Of these, a turn gets the files that git does not track, unless the workspace has its own. */
  untracked: string[];
  /** The agent's own folder, with its credentials. It lies in a checkout that is the home folder, and is never lent. */
  stateFolder: string;
}

type Files = Map<string, FileContent | null>;

const NEVER_LENT = /(^|\/)(\.git|\.venv|node_modules|\.claude\/worktrees)(\/|$)/;
/** Links are followed, and may form a loop. */
const DEEPEST = 8;
const GIT_EXCLUDE = ".git/info/exclude";

export async function withLocalFiles(
  request: HostRequest,
  wanted: LocalFiles,
  run: () => Promise<HostResult>,
): Promise<HostResult> {
  const places = separateCheckout(request);
  if (!places) return run();
  let lending: Lending;
  try {
    lending = lend(places.root, request.exchange, await filesToLend(places, wanted, request.env));
  } catch (error) {
    if (!(error instanceof BlockedPath)) throw error;
    const message = `Your settings cannot apply: the workspace's ${error.message} is a folder or leads out of it.`;
    return { ending: "denied", message, worked: false };
  }
  try {
    for (const path of lending.replaced.filter((each) => each !== GIT_EXCLUDE))
      request.emit({ type: "output", text: `While the agent runs, ${path} is as it is in your checkout.\n` });
    return await run();
  } finally {
    lending.takeBack();
  }
}

async function filesToLend(places: Places, wanted: LocalFiles, env: NodeJS.ProcessEnv): Promise<Files> {
  const { checkout, root } = places;
  const inEachFolder = (names: string[]): string[] =>
    foldersToStart(places).flatMap((folder) => names.map((name) => join(folder, name)));
  const isState = (path: string): boolean => isIn(realPathOf(wanted.stateFolder), realPathOf(join(checkout, path)));
  const isNew = (path: string): boolean => !existsSync(join(root, path));
  const ownersFile = (path: string) => (isState(path) ? null : contentOf(join(checkout, path)));

  const present = inEachFolder(wanted.untracked).filter((path) => existsSync(join(checkout, path)) && !isState(path));
  const untracked = (await untrackedIn(checkout, present, env)).flatMap((path) => filesAt(checkout, path));
  const policy = inEachFolder(wanted.policy).flatMap((path) => [...filesAt(checkout, path), ...filesAt(root, path)]);
  const files: Files = new Map([...untracked.filter(isNew), ...policy].map((path) => [path, ownersFile(path)]));

  // The agent's own `git status` and `git add` then pass over the new files.
  const exclude = contentOf(join(root, GIT_EXCLUDE));
  const patterns = [...files.keys()].filter(isNew).map((path) => `\n${ignorePattern(path)}`);
  if (exclude) files.set(GIT_EXCLUDE, { ...exclude, bytes: Buffer.from(exclude.bytes + patterns.join("")) });
  return files;
}

async function untrackedIn(checkout: string, paths: string[], env: NodeJS.ProcessEnv): Promise<string[]> {
  if (paths.length === 0) return [];
  const args = ["--literal-pathspecs", "ls-files", "--others", "-z", "--", ...paths];
  return entries(runGit(checkout, args, { env: without(env, REPOSITORY_VARIABLES) }));
}

/** The file at `path`, or the files under the folder there. */
function filesAt(top: string, path: string, depth = 0): string[] {
  const full = join(top, path);
  if (depth > DEEPEST || NEVER_LENT.test(path) || !existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full).flatMap((name) => filesAt(top, join(path, name), depth + 1));
}
