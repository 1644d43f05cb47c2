import { type Entry, outlineOf, remarkOn } from "./outline.ts";
import type { ReportData } from "./project.ts";
import { periodOf, timeOf } from "./words.ts";

/** Escapes text as one line with no link, image, tag, formula or mention. The result must not begin a line. */
export function literal(text: string): string {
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

export function markdownReport(state: ReportData): string {
  const { summary, sections } = outlineOf(state);
  const [decisions = [], ...rest] = Object.values(sections).map((section) => [
    `## ${section.title}`,
    section.entries.map((entry) => item(entry, state.goals.length > 1)).join("\n"),
    remarkOn(section),
  ]);
  const added = state.goals.flatMap((goal) => state.recipes.map((each) => each.markdownSection(goal, state.since)));
  const parts = [decisions, ...added, ...rest].flat();
  return `${["# LoopX report", `${periodOf(state)}.`, summary, ...parts].filter(Boolean).join("\n\n")}\n`;
}
