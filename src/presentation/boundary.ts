import type { ScanResult } from "../boundary/file-scanner.ts";
import { oneLine, plural } from "../kernel/text.ts";
import { faultOf } from "../operations/boundary.ts";
import { lines, paint, paragraphs, section, table } from "./layout.ts";

export const MOST_SHOWN = 200;

export function showScan(scan: ScanResult): string {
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
