// Resets the tests in the Python files that changed, where their paths do not show them to be tests.
import type { ChangedFile } from "../../change.ts";
import type { Dependencies } from "../behind.ts";
import { type Comparison, type Reset, resetsOf, textsOf } from "../comparison.ts";
import { doctestsAsApproved } from "../doctests.ts";
import { spliced } from "../splice.ts";
import { documentedIn } from "./docstrings.ts";
import { isShadow } from "./shadows.ts";

/** Unittest takes every `test*.py`, but `testimonials.py` is not one of its tests. */
const MAY_BE_TEST = /(^|\/)test[^/]*\.py$/i;
const HOLDS_TESTS = /^[ \t]+(async )?def (test\w*|runTest)\(self|^(async )?def (test_|load_tests\b)/m;
/** For `git grep`: a doctest, or a test of unittest's. */
export const PYTHON_TEST_PATTERN = String.raw`^[[:space:]]*(>>> |def test[[:alnum:]_]*\(self)`;
/** For `git grep`: the ways in which a project has its doctests run. */
const RUNS_DOCTESTS = "doctest[-_]modules|--xdoctest|with-doctest|(import|from|-m) +x?doctest|import .*, doctest|sybil";

const moduleOf = (path: string): string => /(\w*)(\/__init__)?\.py$/.exec(path)?.[1] ?? "";

async function doctestResets(files: ChangedFile[], { words }: Dependencies, comparison: Comparison): Promise<Reset[]> {
  const owners = await Promise.all(
    files.map(({ path, status }) => (status === "added" ? null : comparison.approved(path))),
  );
  if (!owners.some((text) => text?.includes(">>>"))) return [];
  const texts = await Promise.all(files.map(({ path }) => comparison.proposed(path)));
  const itemsOf = (path: string, text: string | null = null) =>
    text === null ? [] : documentedIn(text, moduleOf(path));
  const edits = doctestsAsApproved(
    files.map(({ path }, at) => ({ path, approved: itemsOf(path, owners[at]), proposed: itemsOf(path, texts[at]) })),
  );
  if (edits.size === 0) return [];
  // In many projects the examples are only there to be read.
  const areRun =
    words.some((word) => word.includes("doctest")) || (await comparison.search(RUNS_DOCTESTS, "*")).length > 0;
  return files.flatMap((file, at): Reset[] => {
    const splices = edits.get(file.path);
    return areRun && splices ? [{ file, role: "tests", text: spliced(texts[at] ?? "", splices) }] : [];
  });
}

export async function pythonResets(
  files: ChangedFile[],
  dependencies: Dependencies,
  comparison: Comparison,
): Promise<Reset[]> {
  const whole = await resetsOf(files, async (file) => {
    const { path, status } = file;
    if (MAY_BE_TEST.test(path) && HOLDS_TESTS.test((await textsOf(comparison, path)).join("\n")))
      return { file, role: "tests" };
    return status === "added" && (await isShadow(path, dependencies, comparison)) ? { file, role: "settings" } : null;
  });
  const taken = new Set(whole.map(({ file }) => file));
  const sources = files.filter((file) => file.path.endsWith(".py") && !taken.has(file));
  return [...whole, ...(await doctestResets(sources, dependencies, comparison))];
}
