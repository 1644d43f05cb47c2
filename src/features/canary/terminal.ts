import { oneLine, plural, someOf } from "../../kernel/text.ts";
import { faultOf } from "../../operations/boundary.ts";
import { MOST_SHOWN, showScan } from "../../presentation/boundary.ts";
import { indent, lines, paint, paragraphs, section } from "../../presentation/layout.ts";
import type { CheckRun, Premerge } from "./premerge.ts";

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
