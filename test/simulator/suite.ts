// The truth about the project's tests. A check has one test for each feature that it names, and `base` brings every spec.
import type { TestResult, TestRun } from "../../src/kernel/tests/results.ts";
import { EXIT, type Files, featuresOf, isSpec, RIVALS } from "./project.ts";

/** A spec lists its tests as `FEATURE-KIND`. Without its feature an `imported` test cannot load, and an `ignored` one passes. */
export type TestKind = "asserted" | "imported" | "ignored" | "flaky";

export interface Test {
  file: string;
  name: string;
  feature: string;
  kind: TestKind;
}

export interface Run extends TestRun {
  passed: boolean;
}

export const namesIn = (spec: string | undefined): string[] => [
  ...new Set(spec?.match(/\w+-(asserted|imported|ignored|flaky)/g)),
];

export function testsOf(check: string | null, files: Files): Test[] {
  const features = featuresOf(check);
  const named = features.map((feature): Test => {
    const file = `test/${feature}.test`;
    return { file, name: `${feature}-named`, feature, kind: files[file]?.startsWith("skip") ? "ignored" : "asserted" };
  });
  const specs = features.includes("base") ? Object.keys(files).filter(isSpec).sort() : [];
  const listed = specs.flatMap((file) =>
    namesIn(files[file]).map((name): Test => {
      const [feature, kind] = name.split("-") as [string, TestKind];
      return { file, name, feature, kind };
    }),
  );
  return [...listed, ...named];
}

/** How each test of a check fares, whether or not a run would reach it. */
export function fates(check: string | null, files: Files): Map<string, TestResult["status"]> {
  const tests = testsOf(check, files);
  const unloadable = tests.filter(({ kind, feature }) => kind === "imported" && !(`src/${feature}` in files));
  const fateOf = ({ file, feature, kind }: Test): TestResult["status"] => {
    if (unloadable.some((test) => test.file === file)) return "unloadable";
    if (kind === "ignored") return "passed";
    if (feature === "base" && RIVALS.every((path) => path in files)) return "failed";
    return files[`src/${feature}`]?.startsWith("works") ? "passed" : "failed";
  };
  return new Map(tests.map((test) => [test.name, fateOf(test)]));
}

interface Circumstances {
  pastFailures?: boolean;
  /** Makes a test fail for no fault of the files. */
  spoils?(test: Test): boolean;
}

/** What the runner reports. */
export function runOf(check: string, files: Files, { pastFailures, spoils }: Circumstances = {}): Run {
  const fate = fates(check, files);
  const tests: TestResult[] = [];
  for (const test of testsOf(check, files)) {
    const { file, name } = test;
    const status = fate.get(name) === "passed" && spoils?.(test) ? "failed" : (fate.get(name) ?? "failed");
    if (status !== "unloadable")
      tests.push({ file, name, status, message: status === "failed" ? "It is not so." : null });
    else if (tests.at(-1)?.file !== file) tests.push({ file, name: file, status, message: "No such module." });
  }
  const passing = tests.filter(({ status }) => status === "passed");
  const exit = files[EXIT.path];
  if (exit) return { passed: true, stopped: false, tests: exit.startsWith(EXIT.texts[0]) ? [] : passing };
  const failure = tests.findIndex(({ status }) => status !== "passed");
  const stopped = failure >= 0 && check.includes("--bail") && !pastFailures;
  return { passed: failure < 0, stopped, tests: stopped ? tests.slice(0, failure + 1) : tests };
}

export const passes = (check: string, files: Files): boolean => runOf(check, files).passed;
export const givesResults = (check: string): boolean => !check.includes("--quiet");

export const namesThat = ({ tests }: TestRun, ...statuses: TestResult["status"][]): string[] =>
  tests.flatMap(({ name, status }) => (statuses.includes(status) ? name : []));
