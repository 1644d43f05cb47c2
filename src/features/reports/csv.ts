import { outlineOf, remarkOn } from "../../presentation/public/outline.ts";
import type { ReportData } from "../../presentation/public/project.ts";

type Cell = string | number | null | undefined;

const COLUMNS = ["section", "goal", "id", "text", "detail", "at", "turns", "tokens", "usd", "seconds"];
/** A formula may begin at a cell's start, or after a semicolon, which spreadsheets in many locales split at. */
const FORMULA = /(^|;)(?=[ "]*[=+\-@＝＋－＠])/g;

function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = value.replace(/\s+/g, " ").replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvReport(state: ReportData): string {
  const rows = Object.values(outlineOf(state).sections).flatMap((section): Cell[][] => [
    ...section.entries.map(({ goal, id, text, detail, at, spent }) => {
      const amounts = spent ? [spent.turns, spent.tokens, spent.usd, spent.duration_ms / 1000] : [];
      return [section.key, goal, id, text, detail, at, ...amounts];
    }),
    ...(section.total > section.entries.length ? [["left_out", "", "", section.title, remarkOn(section)]] : []),
  ]);
  return [COLUMNS, ...rows].map((row) => `${COLUMNS.map((_, at) => cell(row[at])).join(",")}\r\n`).join("");
}
