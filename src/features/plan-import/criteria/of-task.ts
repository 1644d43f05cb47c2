// Which of a task's words are its acceptance criteria.
import type { Format } from "../plan.ts";
import { criteriaIn } from "./items.ts";
import { boxesOf, titledSections } from "./sections.ts";

/** Jira's markup has "h3. Title", and nests lists by repeating * or #. */
const fromJira = (text: string): string =>
  text
    .replace(/^ ?([*#]{1,6}) /gm, (_, marks: string) => `${"  ".repeat(marks.length - 1)}- `)
    .replace(/^h([1-6])\. /gm, (_, level: string) => `${"#".repeat(Number(level))} `);

/** A template's advice is in comments. */
const withoutComments = (text: string): string => text.replace(/^[ \t]*<!--.*?(-->|$(?!\n))/gms, "");

/** `fields` are the values of its field for criteria, and `description` is the rest of what follows its title. */
export function criteriaOfTask(format: Format, fields: string[], description: string): string[] {
  const mayHaveSection = /acceptance|\bACs?\b/i.test(description);
  if (fields.length === 0 && !mayHaveSection && format !== "prd") return [];
  const asMarkdown = (text: string): string => withoutComments(format === "jira" ? fromJira(text) : text);
  const body = asMarkdown(description);
  const named = criteriaIn([...(mayHaveSection ? titledSections(body) : []), ...fields.map(asMarkdown)]);
  // Beside a list that is named as the criteria, a PRD's other boxes are steps.
  return [...new Set(named.length === 0 && format === "prd" ? criteriaIn(boxesOf(body)) : named)];
}
