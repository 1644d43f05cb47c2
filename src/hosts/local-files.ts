// An agent reads its settings from where it starts, so the owner's are lent to the workspace while it runs.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Checkout } from "../git/checkout.ts";
import { entries } from "../git/git.ts";
import { BlockedPath, lend, type Offer } from "../git/loans.ts";
import { ignorePattern } from "../git/work-tree.ts";
import { isIn } from "../kernel/paths.ts";
import { someOf } from "../kernel/text.ts";
import { contentOf } from "../process/files.ts";
import { foldersToStart, type Places, realPathOf, separateCheckout } from "./checkout.ts";
import type { HostRequest, HostResult } from "./host.ts";

/** Files and folders, named relative to each folder from the root down to the start directory. */
export interface LocalFiles {
  /** These decide what the agent may do, so a turn has exactly the checkout's, whatever an earlier turn did. */
  policy: string[];
  /** The policy files that name only MCP servers. A stranger's task runs without them. */
  servers?: string[];
  /** Of these, a turn gets the files that git does not track, unless the workspace has its own. */
  untracked: string[];
  /** What the agent's program generates among those, and can generate again. */
  generated?: string[];
  /** The agent's own folder, with its credentials. It lies in a checkout that is the home folder, and is never lent. */
  stateFolder: string;
  /** Lines that LoopX adds to one of the agent's files for the turn. Its path is relative to the root. */
  appended?: { path: string; lines: string[] } | undefined;
}

const NEVER_LENT = /(^|\/)(\.git|\.venv|node_modules)(\/|$)/;
/** Links are followed, and may form a loop. */
const DEEPEST = 8;
const GIT_EXCLUDE = ".git/info/exclude";
const MOST_NAMED = 20;

/** `run` gets a request whose brief ends with what the agent must know of the lent files. */
export async function withLocalFiles(
  request: HostRequest,
  wanted: LocalFiles,
  run: (request: HostRequest) => Promise<HostResult>,
): Promise<HostResult> {
  const places = separateCheckout(request);
  if (!places) return run(request);
  const offers = await filesToLend(places, wanted, request);
  const replaced = offers.filter(({ path }) => contentOf(join(places.root, path)));
  const lent = withAppended(places.root, offers, wanted.appended);
  let takeBack: () => void;
  try {
    takeBack = lend(places.root, request.exchange, [...lent, ...gitExclusions(places.root, lent)]);
  } catch (error) {
    if (!(error instanceof BlockedPath)) throw error;
    const message = `Your settings cannot apply: the workspace's ${error.message} is a folder or leads out of it.`;
    return { ending: "denied", message, worked: false };
  }
  try {
    for (const { path, file } of replaced)
      request.emit({
        type: "output",
        text: `While the agent runs, ${path} is ${file ? "as it is in your checkout" : "hidden"}.\n`,
      });
    return await run({ ...request, brief: [request.brief, ...linesForAgent(offers, replaced)].join("\n\n") });
  } finally {
    takeBack();
  }
}

function linesForAgent(offers: Offer[], replaced: Offer[]): string[] {
  const line = (words: string, named: Offer[]): string[] => {
    // A folder of skills may hold hundreds of files, which must not crowd out those at the top.
    const paths = named.map(({ path }) => path).sort((a, b) => a.split("/").length - b.split("/").length);
    return paths.length > 0 ? [`${words}: ${someOf(paths, MOST_NAMED)}`] : [];
  };
  return [
    ...line(
      "The owner has not committed these files as you see them, so a change to them cannot land. If the task needs one, say so",
      offers.filter(({ isPrivate }) => isPrivate),
    ),
    ...line(
      "This goal has its own version of these settings, which is hidden while you work. If you write one, yours replaces it",
      replaced.filter(({ isPrivate }) => !isPrivate),
    ),
  ];
}

async function filesToLend(places: Places, wanted: LocalFiles, { env, untrusted }: HostRequest): Promise<Offer[]> {
  const { checkout, root } = places;
  const owners = new Checkout(checkout, env);
  const inEachFolder = (names: string[] = []): string[] =>
    foldersToStart(places).flatMap((folder) => names.map((name) => join(folder, name)));
  const isState = (path: string): boolean => isIn(realPathOf(wanted.stateFolder), realPathOf(join(checkout, path)));
  const [servers, generated] = [inEachFolder(wanted.servers), inEachFolder(wanted.generated)];
  const isWithheld = (path: string): boolean => isState(path) || (untrusted && servers.includes(path));

  const present = inEachFolder(wanted.untracked).filter((path) => existsSync(join(checkout, path)) && !isState(path));
  const untracked = (await untrackedIn(owners, present))
    .filter((path) => !generated.some((folder) => isIn(folder, path)))
    .flatMap((path) => filesAt(checkout, path))
    .filter((path) => !existsSync(join(root, path)));
  const policyPaths = [...inEachFolder(wanted.policy), ...servers];
  const policy = policyPaths.flatMap((path) => [...filesAt(checkout, path), ...filesAt(root, path)]);

  const differing = [...new Set([...policy, ...untracked])].flatMap((path) => {
    const [file, own] = [isWithheld(path) ? null : contentOf(join(checkout, path)), contentOf(join(root, path))];
    return (file && own ? file.bytes.equals(own.bytes) : file === own) ? [] : { path, file };
  });
  const committed = differing.length > 0 ? await committedIn(owners, policyPaths) : [];
  return differing.map(({ path, file }) => ({
    path,
    file,
    isPrivate: file !== null && !blobIdsOf(file.bytes).some((id) => committed.includes(`${id}\t${path}`)),
  }));
}

function withAppended(root: string, offers: Offer[], appended: LocalFiles["appended"]): Offer[] {
  if (!appended) return offers;
  const { path, lines } = appended;
  const offered = offers.find((offer) => offer.path === path);
  const { file, isPrivate } = offered ?? { file: contentOf(join(root, path)), isPrivate: false };
  const bytes = Buffer.concat([file?.bytes ?? Buffer.alloc(0), Buffer.from(`\n${lines.join("\n")}\n`)]);
  return [...offers.filter((offer) => offer !== offered), { path, file: { mode: 0o644, ...file, bytes }, isPrivate }];
}

/** The agent's own `git status` and `git add` then pass over the new files. */
function gitExclusions(root: string, offers: Offer[]): Offer[] {
  const exclude = contentOf(join(root, GIT_EXCLUDE));
  const patterns = offers.flatMap(({ path }) => (existsSync(join(root, path)) ? [] : `\n${ignorePattern(path)}`));
  if (!exclude || patterns.length === 0) return [];
  const bytes = Buffer.from(exclude.bytes + patterns.join(""));
  return [{ path: GIT_EXCLUDE, file: { ...exclude, bytes }, isPrivate: false }];
}

/** Each file's id and path, with a tab between. `git status` would miss a change that `--skip-worktree` hides. */
async function committedIn(checkout: Checkout, paths: string[]): Promise<string[]> {
  const args = ["--literal-pathspecs", "ls-tree", "-r", "-z", "HEAD", "--", ...paths];
  // A branch may have no commit yet.
  const listed = await entries(checkout.git(args, { allow: [128] }));
  return listed.map((entry) => entry.replace(/^\d+ \w+ /, ""));
}

/** The id that git gives these bytes, in each of its object formats. */
function blobIdsOf(bytes: Buffer): string[] {
  return ["sha1", "sha256"].map((hash) =>
    createHash(hash).update(`blob ${bytes.length}\0`).update(bytes).digest("hex"),
  );
}

async function untrackedIn(checkout: Checkout, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const args = ["--literal-pathspecs", "ls-files", "--others", "-z", "--", ...paths];
  return entries(checkout.git(args));
}

/** The file at `path`, or the files under the folder there. */
function filesAt(top: string, path: string, depth = 0): string[] {
  const full = join(top, path);
  if (depth > DEEPEST || NEVER_LENT.test(path) || !existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full).flatMap((name) => filesAt(top, join(path, name), depth + 1));
}
