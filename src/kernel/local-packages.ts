// Finds the project's own packages that an install by npm, pnpm, Yarn or Bun builds or copies.
import picomatch from "picomatch/posix.js";
import { joinPath } from "./command-line.ts";
import { ifPossible } from "./if-possible.ts";

export interface ProjectFiles {
  /** Null if there is no such file. */
  read(path: string): Promise<string | null>;
  /** The paths of all the project's `package.json` files. */
  manifests(): Promise<string[]>;
}

export interface LocalPackages {
  /** The top of the monorepo or, without one, the folder of the install. */
  root: string;
  /** Each workspace package. `sources` are its folder and those of the others that it depends on, which it may bundle. */
  members: { folder: string; sources: string[] }[];
  /** The `file:` dependencies, which most package managers copy. */
  copied: string[];
}

interface Package {
  folder: string;
  name: unknown;
  dependencies: [name: string, source: unknown][];
  /** The globs of its workspace packages. */
  globs: string[];
}

async function packageIn(folder: string, { read }: ProjectFiles): Promise<Package> {
  const text = await read(joinPath(folder, "package.json"));
  const { name, workspaces, dependencies, devDependencies } = ifPossible(() => JSON.parse(text?.trim() ?? "")) ?? {};
  const pnpm = /^packages:(.*(?:\r?\n(?!\w).*)*)/m.exec((await read(joinPath(folder, "pnpm-workspace.yaml"))) ?? "");
  const globs = pnpm?.[1]?.replace(/#.*|^\s*- /gm, "").match(/[^\s"',[\]]+/g) ?? workspaces?.packages ?? workspaces;
  return {
    folder,
    name,
    dependencies: Object.entries({ ...dependencies, ...devDependencies }),
    // An exclusion is passed over, since counting a package too many only costs a run of setup.
    globs: Array.isArray(globs) ? globs.map(String).filter((glob) => !glob.startsWith("!")) : [],
  };
}

/** An install in one package of a monorepo may install them all. */
async function monorepoAround(found: Package, files: ProjectFiles): Promise<Package | null> {
  if (found.globs.length > 0) return found;
  if (found.folder === "") return null;
  return monorepoAround(await packageIn(found.folder.replace(/\/?[^/]*$/, ""), files), files);
}

/** `folder` is where the install runs. */
export async function localPackages(folder: string, files: ProjectFiles): Promise<LocalPackages> {
  const own = await packageIn(folder, files);
  const root = (await monorepoAround(own, files)) ?? own;
  const globs = root.globs.map((glob) => joinPath(root.folder, `${glob}/package.json`));
  const isMember = picomatch(globs, { dot: true });
  const paths = globs.length > 0 ? (await files.manifests()).filter((path) => isMember(path)) : [];
  const members = await Promise.all(paths.map((path) => packageIn(joinPath(path, ".."), files)));
  const byName = new Map(members.map((member) => [member.name, member]));

  function sourcesOf(member: Package): string[] {
    const used = new Set([member]);
    for (const { dependencies } of used) for (const [name] of dependencies) used.add(byName.get(name) ?? member);
    return [...used].map((each) => each.folder);
  }
  const copiedBy = (each: Package): string[] =>
    each.dependencies
      .flatMap(([, source]) => /(?<=^file:).+/.exec(String(source)) ?? [])
      .map((path) => joinPath(each.folder, path));
  return {
    root: root.folder,
    members: members.map((member) => ({ folder: member.folder, sources: sourcesOf(member) })),
    copied: [own, root, ...members].flatMap(copiedBy),
  };
}
