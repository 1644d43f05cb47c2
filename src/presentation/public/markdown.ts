import { COLUMNS, type StudyOutline, studyOutline } from "../../features/research/report.ts";
import { type Entry, outlineOf, remarkOn } from "./outline.ts";
import type { PublicState } from "./project.ts";
import { periodOf, timeOf } from "./words.ts";

/** One line with no markup in it: no link, image, tag, formula or mention. It must not begin a line. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&|~@]|\$(?!\d)|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .trim();
}

function item({ goal, id, text, detail, at }: Entry, manyGoals: boolean): string {
  const name = id && manyGoals ? `${goal} ${id}` : id || goal;
  const head = `- **${literal(name)}**: ${literal(text)}`;
  // The dash keeps an agent's words from beginning the line, where they could open a heading or a list.
  return `${head}  \n  — ${literal(detail)}${at ? ` (${timeOf(at)})` : ""}`;
}

function studyParts({ title, summary, study, rows, remark }: StudyOutline): (string | false)[] {
  const cells = rows.map(({ number, todo, parent, value, label, hypothesis }) =>
    [String(number), todo, parent, value, label, hypothesis].map(literal),
  );
  const table = [COLUMNS, COLUMNS.map(() => "---"), ...cells].map((row) => `| ${row.join(" | ")} |`).join("\n");
  return [`## ${literal(title)}`, `${summary} The metric: ${literal(study.metric)}`, rows.length > 0 && table, remark];
}

export function markdownReport(state: PublicState): string {
  const { summary, sections } = outlineOf(state);
  const [decisions = [], ...rest] = Object.values(sections).map((section) => [
    `## ${section.title}`,
    section.entries.map((entry) => item(entry, state.goals.length > 1)).join("\n"),
    remarkOn(section),
  ]);
  const studies = state.goals.flatMap((goal) => studyOutline(goal, state.since) ?? []).map(studyParts);
  const parts = [decisions, ...studies, ...rest].flat();
  return `${["# LoopX report", `${periodOf(state)}.`, summary, ...parts].filter(Boolean).join("\n\n")}\n`;
}
