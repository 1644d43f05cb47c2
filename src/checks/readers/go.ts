// Reads the output of `go test`, to which a shim adds -v. With -json, a failure of `go vet` would exit 0 on older Go.
// GOFLAGS would reach the tests, and hide the owner's `go env -w`.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isObject, tryParseJson } from "../../kernel/json.ts";
import { LIMITS } from "../../kernel/limits.ts";
import type { TestResult } from "../../kernel/tests/results.ts";
import { shellWord } from "../../kernel/text.ts";
import { goTestsIn } from "./declarations.ts";
import { findFiles } from "./find-files.ts";
import { Excerpt, splitLines } from "./lines.ts";
import { pipingOf } from "./piping.ts";
import { type Findings, type Listener, type Reader, type ReaderContext, tooManyResults } from "./reader.ts";
import { projectText } from "./scripts.ts";
import { addShims, OUTPUT_IS_OURS } from "./shim.ts";

const CALL = /\bgo\w*[)}"]* +(-C +\S+ +)?test\b/i;
// What a test prints with no line end comes before these on their line.
const PROGRESS = /^(?:\S.*)?=== (RUN|CONT|NAME|PAUSE) +(\S*)$/;
const RESULT = /^(\s?).*--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const SUMMARY = /^(ok {2}|FAIL)\t(\S+)(?:\t| \[(build|setup) failed\])/;
const STATUSES: Record<string, TestResult["status"]> = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };

interface GoTest {
  name: string;
  status?: TestResult["status"] | undefined;
  output: Excerpt;
}

/** What `go test` has printed since the last package's summary. */
class PackageOutput {
  readonly tests: GoTest[] = [];
  readonly outsideTests = new Excerpt();
  current: GoTest | undefined;
  /** Whether the test program got as far as its own verdict. */
  ended = false;
  private readonly byName = new Map<string, GoTest>();

  /** Says whose output comes next. */
  turnTo(name: string): void {
    this.current = this.byName.get(name);
  }

  add(line: string): void {
    const [, step, started = ""] = (line.includes("=== ") && PROGRESS.exec(line)) || [];
    const [, indent, outcome, finished = ""] = (line.includes("--- ") && RESULT.exec(line)) || [];
    if (step === "RUN") {
      this.current = { name: started, output: new Excerpt() };
      this.byName.set(started, this.current);
      if (this.tests.push(this.current) > LIMITS.testResults) throw tooManyResults();
      this.ended = false;
    } else if (step) this.turnTo(started);
    // Only a subtest's result is indented. Any other such line is one that a test logged.
    else if (outcome && this.byName.has(finished) && (!indent || finished.includes("/"))) {
      this.turnTo(finished);
      if (this.current) this.current.status = STATUSES[outcome];
    } else if (line === "PASS" || line === "FAIL") [this.ended, this.current] = [true, undefined];
    else (this.current?.output ?? this.outsideTests).add(line.replace(/^ {4}/, ""));
  }
}

function modulesIn(root: string): { path: string; folder: string }[] {
  return findFiles(root, ["**/go.mod"])
    .map((file) => ({
      path: /^module\s+"?([^\s"]+)/m.exec(projectText(join(root, file)))?.[1] ?? "\0",
      folder: join(root, dirname(file)),
    }))
    .sort((a, b) => b.path.length - a.path.length);
}

class GoListener implements Listener {
  readonly additions;
  private readonly ctx: ReaderContext;
  /** The shim writes this file when it has added -v. */
  private readonly marker: string;
  private readonly findings: Findings = { tests: [], stopped: false, reach: "none" };
  /** With -json, packages print at once, each under its own key. Plain output has the key "". */
  private readonly outputs = new Map<string, PackageOutput>();
  private readonly jsonLines = new Map<string, (text: string) => void>();
  private readonly buildErrors = new Map<string, Excerpt>();
  private building: Excerpt | undefined;
  private modules: ReturnType<typeof modulesIn> | undefined;
  private isVerbose = false;
  private dependsOnVerbose = false;

  constructor(ctx: ReaderContext, mayAddFlag: boolean) {
    this.ctx = ctx;
    this.marker = join(ctx.folder, "go-ran");
    const dropFailFast = `for loopx_word; do
    shift; case $loopx_word in -failfast | --failfast) ;; *) set -- "$@" "$loopx_word" ;; esac
  done`;
    // Go takes -C only as its first flag.
    const code = `if ${OUTPUT_IS_OURS}; then
  ${ctx.pastUnloadable ? dropFailFast : ""}
  case "$1 $2 $3" in
    "test -C "*) loopx_to=$3; shift 3; set -- test -C "$loopx_to" -v "$@" ;;
    "-C "*" test") loopx_to=$2; shift 3; set -- test -C "$loopx_to" -v "$@" ;;
    "test -C="*) loopx_to=$2; shift 2; set -- test "$loopx_to" -v "$@" ;;
    "test "*) shift; set -- test -v "$@" ;;
  esac
  [ "$1" != test ] || true 2> /dev/null >> ${shellWord(this.marker)}
fi`;
    this.additions = mayAddFlag ? addShims(ctx, "go-bin", ["go"], code) : [];
  }

  onLine(line: string): void {
    const event = /^\{"(Time|ImportPath|Action)":/.test(line) ? tryParseJson(line) : undefined;
    if (isObject(event)) this.onEvent(event);
    else this.onText("", line);
  }

  private onEvent({ Package: name, Test: test, Output: text }: Record<string, unknown>): void {
    const key = typeof name === "string" ? name : "";
    const write = this.jsonLines.get(key) ?? splitLines(LIMITS.textBytes, (line) => this.onText(key, line));
    this.jsonLines.set(key, write);
    this.isVerbose = true;
    if (typeof text !== "string") return;
    // With -json, Go leaves out the "=== NAME" lines that tell the output of parallel tests apart.
    if (typeof test === "string") this.outputs.get(key)?.turnTo(test);
    write(text);
  }

  private onText(key: string, line: string): void {
    const output = this.outputs.get(key) ?? new PackageOutput();
    this.outputs.set(key, output);
    const [, verdict, name = "", unbuilt] = SUMMARY.exec(line) ?? [];
    const folder = verdict && this.folderOf(name);
    if (folder && unbuilt) {
      const errors = this.buildErrors.get(name) ?? [...this.buildErrors.values()].pop();
      this.add(folder, "", "unloadable", errors?.text() ?? line);
      // Before version 1.24, Go runs no package if it cannot resolve the imports of one.
      this.findings.stopped ||= unbuilt === "setup";
      if (output.tests.length === 0) this.outputs.delete(key);
    } else if (folder) {
      this.endPackage(folder, output, verdict === "FAIL");
      this.outputs.delete(key);
    } else if (/^# \S+( \[\S+\])?$/.test(line) && this.buildErrors.size < LIMITS.pageSize) {
      const built = line.split(" ")[1]?.replace(/_test$/, "") ?? "";
      if (!built.startsWith("[")) this.building = new Excerpt();
      if (this.building) this.buildErrors.set(built, this.building);
    } else if (this.building && /^(\S+\.go:\d|\t|vet: )/.test(line)) this.building.add(line);
    else {
      this.building = undefined;
      output.add(line);
    }
  }

  /** Undefined for a package outside the project, whose summary some test must have printed. */
  private folderOf(name: string): string | undefined {
    if (name === "command-line-arguments") return this.ctx.directory;
    this.modules ??= modulesIn(this.ctx.root);
    return this.modules
      .filter(({ path }) => `${name}/`.startsWith(`${path}/`))
      .map(({ path, folder }) => join(folder, name.slice(path.length)))
      .find((folder) => existsSync(folder));
  }

  private add(file: string, name: string, status: TestResult["status"], message: string): void {
    this.findings.tests.push(this.ctx.tidy({ file, name, status, message }));
  }

  private endPackage(folder: string, output: PackageOutput, failed: boolean): void {
    const sources = goTestsIn(folder);
    const declared = new Set(
      Array.from(sources.matchAll(/\bfunc\s+((?:Test|Example|Fuzz)[^\s(]*)/gm), ([, name]) => name),
    );
    // A name that the package does not declare is from some test's own output.
    const tests = output.tests.filter(({ name }) => declared.has(name.split("/", 1)[0]));
    const hasFailure = (): boolean => tests.some(({ status }) => status === "failed");
    // The program died in the test that was running.
    if (failed && !hasFailure() && output.current) output.current.status ??= "failed";
    for (const { name, status, output } of tests) if (status) this.add(folder, name, status, output.text());
    this.isVerbose ||= tests.length > 0;
    if (!failed) return;
    if (!hasFailure()) this.add(folder, "", tests.length > 0 ? "errored" : "unloadable", output.outsideTests.text());
    const failsFast = [...this.ctx.scripts(), this.ctx.env.GOFLAGS].some((text) => text?.includes("failfast"));
    this.findings.stopped ||= tests.length > 0 && (!output.ended || (failsFast && !this.ctx.pastUnloadable));
    this.dependsOnVerbose ||= sources.includes("testing.Verbose()");
  }

  finish(): Findings {
    if (existsSync(this.marker)) return { ...this.findings, reach: this.dependsOnVerbose ? "broke" : "ran" };
    // Without -v, Go names only what fails, and a passing run would seem to have lost those tests.
    return this.isVerbose ? this.findings : { tests: [], stopped: false, reach: "none" };
  }
}

export const readGo: Reader = (ctx) => {
  const isGoProject = ["go.mod", "go.work"].some((file) => existsSync(join(ctx.directory, file)));
  if (!isGoProject && !ctx.scripts().some((script) => CALL.test(script))) return null;
  const piping = pipingOf(ctx.scripts(), CALL);
  return piping === "cut" ? null : new GoListener(ctx, piping === "none");
};
