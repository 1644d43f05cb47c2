// Reads the output of `cargo test`. Its JSON needs a nightly compiler.

import { LIMITS } from "../../kernel/limits.ts";
import type { TestResult } from "../../kernel/tests/results.ts";
import { CargoTargets } from "./cargo-targets.ts";
import type { Addition } from "./hooks/protocol.ts";
import { Excerpt } from "./lines.ts";
import { pipingOf } from "./piping.ts";
import { type Findings, type Listener, type Reader, type ReaderContext, tooManyResults, Unreadable } from "./reader.ts";
import { addShims, OUTPUT_IS_OURS } from "./shim.ts";

const CALL = /\bcargo[)}"]*( +[-+]\S+)* +(test|t)\b.*/gi;
const QUIET = / (-q|--quiet)\b/;
const RUNNING = /^ +Running (?:(?:unittests )?(.+?) \((.+)\)|`'?(.+?\/deps\/[\w-]+).*`)$/;
const TEST = /\btest (\S+|\S.* \(line \d+\))(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/;
const TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const DOCTEST = /^(.+?) - (.*?) ?\(line \d+\)$/;
const UNBUILT = /^error: could not compile `([^`]+)`(?: \((.*?)\))?/;

/** What one test program prints, from "running N tests" to its totals. */
class Batch {
  /** A status is missing while the test runs, or if the test's own output took its place. */
  readonly statuses = new Map<string, TestResult["status"] | undefined>();
  readonly outputs = new Map<string, Excerpt>();
  readonly rest = new Excerpt();
  /** The part of the closing report that is being printed, which quotes what tests wrote. */
  section: string | undefined;
  /** How many runs that tests started are printing. */
  depth = 0;
  private quoted: Excerpt | undefined;

  add(line: string): void {
    const [, name, outcome = ""] = (!this.section && line.includes(" ... ") && TEST.exec(line)) || [];
    const quoting = /^---- (.+) stdout ----$/.exec(line)?.[1];
    if (name) {
      const word = /^(ok|FAILED|ignored)($|, | <)/.exec(outcome)?.[1];
      this.statuses.set(name, word === "ok" ? "passed" : word === "FAILED" ? "failed" : word ? "skipped" : undefined);
      if (this.statuses.size > LIMITS.testResults) throw tooManyResults();
    } else if (line === "failures:" || line === "successes:") [this.section, this.quoted] = [line, undefined];
    else if (quoting && this.statuses.has(quoting)) {
      this.quoted = new Excerpt();
      this.outputs.set(quoting, this.quoted);
    } else if (this.section === "failures:" && !this.quoted && this.statuses.has(line.trim()))
      this.statuses.set(line.trim(), "failed");
    else if (!line.startsWith("note: run with `RUST_BACKTRACE"))
      (this.quoted ?? this.rest).add(line.replace(/^(thread '.*') \(\d+\)/, "$1"));
  }

  /** Whether the tests that were seen add up to the program's own totals. Those with no status have then passed. */
  settle(totals: number[]): boolean {
    const statuses = [...this.statuses.values()].map((status) => status ?? "passed");
    const counts = ["passed", "failed", "skipped"].map((each) => statuses.filter((status) => status === each).length);
    for (const [name, status] of this.statuses) this.statuses.set(name, status ?? "passed");
    return counts.join() === totals.join();
  }
}

class CargoListener implements Listener {
  readonly additions: Addition[];
  private readonly ctx: ReaderContext;
  private readonly findings: Findings = { tests: [], stopped: false, reach: "none" };
  private knownTargets: CargoTargets | undefined;
  private target: { file: string } | { doctestsOf: string } | undefined;
  private batch: Batch | undefined;
  private buildErrors = new Excerpt();
  private isInError = false;

  constructor(ctx: ReaderContext, additions: Addition[]) {
    this.ctx = ctx;
    this.additions = additions;
  }

  private get targets(): CargoTargets {
    this.knownTargets ??= new CargoTargets(this.ctx.root);
    return this.knownTargets;
  }

  onLine(line: string): void {
    const { batch } = this;
    const totals = TOTALS.exec(line)?.slice(1).map(Number);
    if (/^running \d+ tests?$/.test(line)) {
      if (batch) batch.depth++;
      else if (this.target) this.batch = new Batch();
    } else if (batch?.depth) batch.depth -= Number(totals !== undefined);
    else if (batch && totals) {
      if (!batch.settle(totals)) throw new Unreadable("What the tests printed is mixed up with Cargo's results.");
      this.endBatch();
    } else if (batch?.section || !this.onCargosLine(line)) batch?.add(line);
  }

  /** Returns whether the line is one of Cargo's own, and not a test program's. */
  private onCargosLine(line: string): boolean {
    const [, source, program, verboseProgram] = RUNNING.exec(line) ?? [];
    const path = program ?? verboseProgram;
    const file = path && this.targets.ofProgram(path, source, this.ctx.directory);
    // After a program that exits early, this follows an unfinished line.
    const doctestsOf = / {3}Doc-tests (\S+)$/.exec(line)?.[1];
    if (file || (doctestsOf && this.targets.has(doctestsOf))) {
      this.endBatch();
      this.target = file ? { file } : { doctestsOf: doctestsOf ?? "" };
    } else if (/^ +process didn't exit successfully: /.test(line) && this.target && "file" in this.target) {
      const hasFailure = [...(this.batch?.statuses.values() ?? [])].includes("failed");
      if (this.batch && !hasFailure)
        this.add(this.target.file, "", "errored", `${this.batch.rest.text()}\nIt crashed.`);
      this.endBatch();
    } else if (/error: (doc)?test failed, to rerun pass /.test(line)) this.findings.stopped = true;
    // Only with --no-fail-fast does Cargo sum up.
    else if (/^error: \d+ targets? failed:$/.test(line)) this.findings.stopped = false;
    else if (this.batch) return false;
    else this.onBuildLine(line);
    return true;
  }

  private onBuildLine(line: string): void {
    const [, name, target = ""] = UNBUILT.exec(line) ?? [];
    const file = name && this.targets.ofBuildError(name, target);
    if (file) {
      this.add(file, "", "unloadable", this.buildErrors.text() || line);
      this.buildErrors = new Excerpt();
      this.findings.stopped = true;
    }
    this.isInError = !name && (/^error\b/.test(line) || (this.isInError && line !== ""));
    if (this.isInError) this.buildErrors.add(line);
  }

  private add(file: string, name: string, status: TestResult["status"], message = ""): void {
    this.findings.tests.push(this.ctx.tidy({ file, name, status, message }));
  }

  private endBatch(): void {
    const { batch, target } = this;
    this.batch = undefined;
    if (!batch || !target) return;
    const results = [...batch.statuses];
    // An item's examples share one name, and are numbered in the order of their lines.
    if ("doctestsOf" in target) results.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
    for (const [name, status] of results) {
      const [, path = "", item] = DOCTEST.exec(name) ?? [];
      const file = "file" in target ? target.file : this.targets.ofDoctest(target.doctestsOf, path);
      const title = item === undefined ? name : `doctest ${item}`;
      if (file && status) this.add(file, title, status, batch.outputs.get(name)?.text());
    }
  }

  finish(): Findings {
    this.endBatch();
    return this.findings;
  }
}

/** Drops -q, under which Cargo names no test that passes. */
function shimCode(pastUnloadable: boolean): string {
  return `case " $* " in *" test "* | *" t "*)
  if ${OUTPUT_IS_OURS}; then
    loopx_flag=${pastUnloadable ? "--no-fail-fast" : ""}
    case " $* " in *" --no-fail-fast "*) loopx_flag= ;; esac
    loopx_is_test=
    for loopx_word; do
      shift
      case $loopx_word in -q | --quiet) continue ;; esac
      set -- "$@" "$loopx_word"
      case $loopx_is_test$loopx_word in
        test | t) loopx_is_test=yes; set -- "$@" $loopx_flag ;;
        [!+-]*) loopx_is_test=\${loopx_is_test:-no} ;;
      esac
    done
  fi
esac`;
}

export const readCargo: Reader = (ctx) => {
  const calls = ctx.scripts().flatMap((script) => script.match(CALL) ?? []);
  if (calls.length === 0) return null;
  const piping = pipingOf(ctx.scripts(), new RegExp(CALL, "i"));
  const isQuiet = calls.some((call) => QUIET.test(call));
  if (piping === "cut" || (piping === "piped" && isQuiet)) return null;
  const needsShim = piping === "none" && (isQuiet || ctx.pastUnloadable);
  return new CargoListener(ctx, needsShim ? addShims(ctx, "cargo-bin", ["cargo"], shimCode(ctx.pastUnloadable)) : []);
};
