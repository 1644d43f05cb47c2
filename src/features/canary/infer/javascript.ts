import { join, parse } from "node:path";
import type { SelectedCheck } from "../check.ts";
import { byPackage, from, type Tree, testsNamedAfter } from "../tree.ts";

const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
const MANIFEST = /(?:^|\/)(?:package(?:-lock)?\.json|tsconfig[\w.-]*\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;
const ENDINGS = ["test", "spec"].flatMap((kind) =>
  "js jsx mjs cjs ts tsx mts cts".split(" ").map((e) => `.${kind}.${e}`),
);
const MANAGERS = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };
/** A test script is narrowed to some files only if it matches exactly. Any other must run as it is. */
const FOCUSED: [script: RegExp, run: string][] = [
  [/^vitest(?: run| --run)?$/, "npx --no-install vitest run {files}"],
  [/^jest$/, "npx --no-install jest --runTestsByPath {files}"],
  [/^node --test(?: [^-\s&|;][^\s&|;]*)*$/, "node --test {files}"],
];

function scriptsIn(tree: Tree, folder: string): Record<string, string | undefined> {
  try {
    const { test, ...others } = JSON.parse(tree.read(join(folder, "package.json")).trim()).scripts;
    return { ...others, test: test?.includes("no test specified") ? undefined : test };
  } catch {
    // The JSON syntax check will report a broken package.json.
    return {};
  }
}

export function javascript(changed: string[], tree: Tree): SelectedCheck[] {
  const mine = changed.filter((path) => SOURCE.test(path) || MANIFEST.test(path));
  const withScript = (name: string, paths: string[]) => byPackage(paths, (at) => Boolean(scriptsIn(tree, at)[name]));
  const script = (name: string, folder: string, covers: string[]): SelectedCheck => {
    const found = Object.entries(MANAGERS).find(([lock]) => tree.has(join(folder, lock)) || tree.has(lock));
    const run = name === "test" && !found ? "npm test" : `${found?.[1] ?? "npm"} run ${name}`;
    return { run, folder, args: [], why: `the ${name} script of their package`, covers };
  };

  const typed = mine.filter((path) => /\.[cm]?tsx?$|tsconfig/.test(path));
  const types = withScript("typecheck", typed).map(([folder, covers]) => script("typecheck", folder, covers));
  const tests = withScript("test", mine).map(([folder, covers]): SelectedCheck => {
    const { test = "", pretest } = scriptsIn(tree, folder);
    const run = !pretest && FOCUSED.find(([plain]) => plain.test(test))?.[1];
    const named = testsNamedAfter(covers, (path) => {
      if (ENDINGS.some((ending) => path.endsWith(ending))) return tree.has(path) ? [path] : [];
      const names = ENDINGS.map((ending) => parse(path).name + ending);
      return SOURCE.test(path) ? tree.named(folder, names) : [];
    });
    if (!run || !named) return script("test", folder, covers);
    return { run, folder, args: from(folder, named), why: "the tests named after them", covers };
  });
  return [...types, ...tests];
}
