// Finds dependencies that lie outside the checkout. A workspace is elsewhere, so a relative path does not reach them.
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { isBeside, isIn } from "../kernel/paths.ts";
import type { Goal } from "../kernel/records.ts";
import { shellWord, someOf } from "../kernel/text.ts";
import { readIfThere } from "../process/files.ts";

/** Each kind of manifest, and how it names a dependency by a path. */
const MANIFESTS: [name: RegExp, path: RegExp][] = [
  [/(^|\/)package\.json$/, /:\s*"(?:file:|link:|portal:)?(\.\.\/[^"]+)"/g],
  [/(^|\/)(Cargo\.toml|pyproject\.toml|Pipfile|Gemfile)$/, /\bpath\s*(?:=>?|:)\s*["'](\.\.\/[^"']+)/g],
  [/(^|\/)go\.(mod|work)$/, /(?:=>|^\s*use|^)[ \t]*(\.\.\/\S+)/gm],
  [/(^|\/)requirements([^/]*|\/[^/]+)\.(txt|in)$/, /^(?:-e\s*|--editable[ =]|\S+ @ )?(?:file:)?(\.\.\/[^\s[#]+)/gm],
];

/** The paths that a manifest names, from the checkout's root. */
function pathsNamedIn(checkout: string, manifest: string): string[] {
  const pattern = MANIFESTS.find(([name]) => name.test(manifest))?.[1];
  if (!pattern) return [];
  const text = (ifPossible(() => readIfThere(join(checkout, manifest))) ?? "").replace(/^\s*(#|\/\/).*/gm, "");
  // Pip reads a path from where it was started, which is above a folder of requirements.
  const folder = dirname(manifest.replace(/(^|\/)requirements\/[^/]+\.(txt|in)$/, "$1list"));
  return [...text.matchAll(pattern)].map(([, path = ""]) => relative(checkout, resolve(checkout, folder, path)));
}

export function cautionsAboutDependencies(
  checkout: string,
  committed: string[],
  { id, link }: Pick<Goal, "id" | "link">,
): string[] {
  const isLacking = (path: string): boolean =>
    isBeside(path) && !link.some((linked) => isIn(linked, path)) && existsSync(join(checkout, path));
  const lacking = committed.flatMap((manifest) =>
    pathsNamedIn(checkout, manifest)
      .filter(isLacking)
      .map((path) => ({ manifest, path })),
  );
  const [first] = lacking;
  if (!first) return [];
  const paths = [...new Set(lacking.map(({ path }) => path))];
  const what = `Workspaces lack ${someOf(paths)}, which the project names outside the checkout (see ${first.manifest}).`;
  if (paths.some((path) => isIn("../..", path)))
    return [
      `${what}\n--link reaches only one level up. Move it beside the checkout, or start the goal with --in-place.`,
    ];
  // A package may need files from the top of its own repository. The flags replace the goal's list, so they repeat it.
  const tops = paths.map((path) => path.split("/", 2).join("/"));
  const links = new Set([...link.filter((linked) => !tops.some((top) => isIn(top, linked))), ...tops]);
  return [
    `${what}\nTo link it: loopx goal edit ${id} ${[...links].map((path) => `--link ${shellWord(path)}`).join(" ")}`,
  ];
}
