import type { ScanResult } from "../boundary/file-scanner.ts";
import type { CheckRun, Premerge } from "../features/canary/premerge.ts";
import { oneLine, plural, someOf } from "../kernel/text.ts";
import { faultOf } from "../operations/boundary.ts";
import { indent, lines, paint, paragraphs, section, table } from "./layout.ts";

const MOST_SHOWN = 200;

function showScan(scan: ScanResult): string {
  const { scanned, findings, allowed, binary, unreadable } = scan;
  const rows = findings
    .slice(0, MOST_SHOWN)
    .map(({ file, line, rule, what, note }) => [`${oneLine(file, 500)}:${line}`, paint.red(rule), lines(what, note)]);
  const fault = faultOf(scan);
  const verdict = findings.length > 0 ? plural(findings.length, "finding") : fault ? "No finding" : "Clean";
  const counts = [
    `${plural(scanned, "file")} scanned`,
    allowed.length > 0 && `${plural(allowed.length, "finding")} allowed`,
    binary.length > 0 && `${plural(binary.length, "binary file")} skipped`,
  ];
  return paragraphs(
    lines(table(rows), findings.length > MOST_SHOWN && paint.dim(`${MOST_SHOWN} are shown. For all, add: --json`)),
    section("Could not be read", lines(...unreadable.slice(0, MOST_SHOWN))),
    lines(`${(fault ? paint.red : paint.green)(verdict)}: ${counts.filter(Boolean).join(", ")}.`, fault?.hint),
  );
}

export function showCheck(output: ScanResult & { sarif?: object }): string {
  return output.sarif ? JSON.stringify(output.sarif, null, 2) : showScan(output);
}

function showRun({ command, why, files, ok, exit_code, timed_out, duration_ms, output }: CheckRun): string {
  const ending = timed_out ? "timed out, " : ok ? "" : `exit ${exit_code ?? "by a signal"}, `;
  return lines(
    `${ok ? paint.green("passed") : paint.red("FAILED")}  ${oneLine(command, 200)}  ${paint.dim(`(${ending}${(duration_ms / 1000).toFixed(1)} s)`)}`,
    indent(lines(paint.dim(`For ${someOf(files)}: ${why}`), output?.replace(/^/gm, "| ")), 8),
  );
}

export function showPremerge(output: Premerge): string {
  const { base, changed, inferred, checks, uncovered } = output;
  if (changed.length === 0) return `Nothing has changed since ${base}. To compare with another commit, add: --base REF`;
  const failed = checks.filter(({ ok }) => !ok).length;
  const faults = [failed > 0 && `${plural(failed, "check")} failed`, faultOf(output) && "the scan is not clean"];
  const passed = checks.length > 0 ? `${plural(checks.length, "check")} passed` : "No check ran";
  const gap =
    uncovered.length > 0
      ? ` To cover the ${plural(uncovered.length, "file")} left, add [[canary.checks]] to loopx.toml.`
      : "";
  return paragraphs(
    `${plural(changed.length, "file")} changed since ${base}.`,
    section(inferred ? "Checks, inferred since loopx.toml has none" : "Checks", lines(...checks.map(showRun))),
    section("No check covers", someOf(uncovered, MOST_SHOWN)),
    section("Boundary scan", showScan(output)),
    faults.some(Boolean)
      ? `${paint.red("Not ready to merge")}: ${faults.filter(Boolean).join(", and ")}.`
      : `${passed}, and the scan is clean.${gap}`,
  );
}
