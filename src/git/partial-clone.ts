// A partial clone lacks objects, which git fetches from a promisor remote when it needs them.
import { type Config, isTrue, type Setting } from "./config.ts";
import { configFlags, entries, FETCH, NO_SIDE_EFFECTS, type RunsGit } from "./git.ts";
import { AS_OWNER } from "./variables.ts";

export interface Promisor {
  remote: string;
  url: string;
  /** What a copy of the clone can leave out without making the clone fetch anything. */
  filter: "blob:none" | "tree:0";
}

/** Serves the owner's clone, and lets it fetch what it lacks with their credentials. */
const UPLOAD_PACK = `${AS_OWNER} GIT_NO_LAZY_FETCH=0 git -c uploadpack.allowFilter=true upload-pack`;
/** The flag for a fetch that LoopX itself makes from that clone. */
export const FROM_OWNER = `--upload-pack=${UPLOAD_PACK}`;
/** For the fetches that git makes by itself. From a shallow clone, git 2.39 has each of them start another, without end. */
const UNLESS_SHALLOW = `serve() { test "$(git -C "$1" rev-parse --is-shallow-repository)" = false || exit; ${UPLOAD_PACK} "$1"; }; serve`;

/** Null for a whole clone. */
export function promisorIn(config: Config): Promisor | null {
  const marked = [...config].find(([key, value]) => /^remote\..*\.promisor$/.test(key) && isTrue(value));
  const remote = config.get("extensions.partialclone") ?? marked?.[0].slice("remote.".length, -".promisor".length);
  if (remote === undefined) return null;
  const hasAllTrees = config.get(`remote.${remote}.partialclonefilter`)?.startsWith("blob:");
  return { remote, url: config.get(`remote.${remote}.url`) ?? remote, filter: hasAllTrees ? "blob:none" : "tree:0" };
}

/** The settings that make `url` a promisor remote to which nothing can be pushed. */
export function promisorSettings(remote: string, url: string, { filter }: Promisor): Setting[] {
  const settings = { url, pushurl: "/dev/null", promisor: "true", partialclonefilter: filter };
  const all = url.startsWith("/") ? { ...settings, uploadpack: UNLESS_SHALLOW } : settings;
  return Object.entries(all).map(([name, value]) => [`remote.${remote}.${name}`, value]);
}

/** The checkout is asked first. A sandbox hides it, and then only the remote can answer, if it needs no password. */
export function workspacePromisors(checkout: string, promisor: Promisor): Setting[] {
  const urls = /\/\/[^/]*@/.test(promisor.url) ? [checkout] : [checkout, promisor.url];
  return urls.flatMap((url, at) => promisorSettings(`promisor-${at}`, url, promisor));
}

/** Fetches all that a checkout of the commit needs. Git would do that too, but one object at a time. */
export async function fetchFilesOf(clone: RunsGit, remote: string, commit: string, ...flags: string[]): Promise<void> {
  const settings = configFlags(...NO_SIDE_EFFECTS, "fetch.negotiationAlgorithm=noop");
  // The trees come first, and only they show which files are missing.
  for (const _round of ["trees", "files"]) {
    const objects = await entries(clone.git(["rev-list", "--objects", "--missing=print", "--no-walk", commit]), "\n");
    const input = objects.flatMap((object) => (object.startsWith("?") ? `${object.slice(1)}\n` : [])).join("");
    if (input === "") return;
    await clone.git([...settings, ...FETCH, ...flags, "--filter=blob:none", "--stdin", remote], { input });
  }
}
