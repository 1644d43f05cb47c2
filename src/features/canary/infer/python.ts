import { basename, join } from "node:path";
import type { SelectedCheck } from "../check.ts";
import { byPackage, from, type Tree, testsNamedAfter } from "../tree.ts";

const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini"];
const SETTINGS = [...MANIFESTS, "requirements.txt", "requirements-dev.txt", "uv.lock", "poetry.lock"];
const TEST = /^test_.*\.py$|_test\.py$/;

export function python(changed: string[], tree: Tree): SelectedCheck[] {
  const mine = changed.filter((path) => path.endsWith(".py") || SETTINGS.includes(basename(path)));
  const isPackage = (folder: string): boolean =>
    folder === "" || MANIFESTS.some((name) => tree.has(join(folder, name)));
  return byPackage(mine, isPackage).flatMap(([folder, covers]): SelectedCheck[] => {
    const suite = tree.matching(folder, TEST);
    if (suite.length === 0) return [];
    const named = testsNamedAfter(covers, (path) => {
      const name = basename(path);
      if (TEST.test(name)) return tree.has(path) ? [path] : [];
      return name.endsWith(".py") ? tree.named(folder, [`test_${name}`, name.replace(/\.py$/, "_test.py")]) : [];
    });
    const tool = ["uv", "poetry"].find((name) => tree.has(join(folder, `${name}.lock`)));
    const interpreter = tool
      ? `${tool} run python`
      : tree.has(join(folder, ".venv/bin/python"))
        ? ".venv/bin/python"
        : "python3";
    const isUnittest =
      !SETTINGS.some((name) => tree.read(join(folder, name)).includes("pytest")) &&
      suite
        .map((path) => tree.read(path))
        .every((text) => text.includes("unittest") && !/pytest|^def test/m.test(text));
    // unittest finds nothing in a folder that is no package, and may call that a success, so it is given the files.
    const run = `${interpreter} -m ${isUnittest ? "unittest" : "pytest"}${named || isUnittest ? " {files}" : ""}`;
    const why = named ? "the tests named after them" : "the tests of their package";
    return [{ run, folder, args: from(folder, named ?? suite), why, covers }];
  });
}
