// Reads the Markdown of a plan that the owner has edited. Every line is either understood, or named as a fault.
import { LIMITS } from "../limits.ts";
import { bytesOf, oneLine, plain } from "../text.ts";
import { FIELD, ITEM, looksLikeStructure } from "./markdown.ts";

export interface PlanItem {
  line: number;
  /** An id, or the label by which other items refer to a new one. */
  label: string | null;
  isTicked: boolean;
  text: string;
  after: string[];
  criteria: string[];
  check: string | null;
  parent: string | null;
}

export interface LineFault {
  line: number;
  problem: string;
}

export interface PlanDocument {
  title: { line: number; text: string } | null;
  approach: string;
  criteria: PlanItem[];
  todos: PlanItem[];
  faults: LineFault[];
}

const STRUCK = /^(?:[-*+]|\d+[.)]) +~~[tc]\d+: .*~~/;
const COMMENT = /^<!--.*-->$/;
const LEFT_OUT = /^<!-- \d+ more are not shown\. -->$/;
const isHeading = (name: string) => (line: string) => line.trimEnd().toLowerCase() === `## ${name}`;

/** A command with a line break is written as a JSON string. */
function commandIn(value: string): string | null {
  try {
    return value.startsWith('"') ? String(JSON.parse(value)) : value || null;
  } catch {
    return value;
  }
}

function setField(item: PlanItem, name: string, value: string): void {
  const ids =
    value
      .toLowerCase()
      .match(/[^\s,;]+/g)
      ?.filter((id) => id !== "none") ?? [];
  if (name === "after") item.after.push(...ids);
  else if (name === "criteria") item.criteria.push(...ids);
  else if (name === "check") item.check = value === "none" ? null : commandIn(value);
  else item.parent = ids[0] ?? null;
}

/** `start` is the number of the first of these lines. */
function readList(lines: string[], start: number, noun: "criterion" | "todo", faults: LineFault[]): PlanItem[] {
  const items: PlanItem[] = [];
  let current: PlanItem | null = null;
  for (const [at, raw] of lines.entries()) {
    const [line, text] = [start + at, raw.trimEnd()];
    const field = FIELD.exec(text.trim());
    const match = ITEM.exec(text);
    const isIndented = /^\s/.test(text);
    if (text === "") {
      if (current) current.text += "\n";
    } else if (LEFT_OUT.test(text) || STRUCK.test(text)) current = null;
    else if (field && current && noun === "todo") setField(current, (field[1] ?? "").toLowerCase(), field[2] ?? "");
    else if (field) faults.push({ line, problem: `"${field[1]}:" belongs under a todo` });
    else if (isIndented && current && !ITEM.exec(text.trim())?.[2]) {
      const own = text.replace(/^( {1,2}|\t)/, "");
      current.text += `\n${looksLikeStructure(own) ? own.replace("\\", "") : own}`;
    } else if (match) {
      const [, box = "", label = null, first = ""] = match;
      current = {
        line,
        label,
        isTicked: box.trim() !== "",
        text: first,
        after: [],
        criteria: [],
        check: null,
        parent: null,
      };
      items.push(current);
    } else {
      const advice = `Start a ${noun} with "- " at the left margin, and indent its further lines`;
      faults.push({ line, problem: `"${oneLine(text, 60)}" is not a ${noun}. ${advice}` });
    }
  }
  for (const item of items) {
    item.text = item.text.trim();
    const problems = [
      item.text === "" && `this ${noun} has no text`,
      bytesOf(item.text) > LIMITS.textBytes && `this ${noun} is over the limit of 64 KB for a text`,
      item.label && item.label[0] !== noun[0] && `${item.label} is not the id of a ${noun}`,
      item.label &&
        items.find(({ label }) => label === item.label) !== item &&
        `${item.label} is listed twice. A new ${noun} needs no id`,
    ];
    for (const problem of problems) if (problem) faults.push({ line: item.line, problem });
  }
  return items;
}

export function parsePlan(markdown: string): PlanDocument {
  // Text that was pasted from a terminal or a web page brings colour codes and no-break spaces.
  const lines = plain(markdown.replace(/\r\n?/g, "\n")).replaceAll("\u00a0", " ").split("\n");
  // The approach is free Markdown, and may have headings with these very names. The plan's own come last.
  const approachAt = lines.findIndex(isHeading("approach"));
  const todosAt = lines.findLastIndex(isHeading("todos"));
  const criteriaAt = lines.slice(0, Math.max(0, todosAt)).findLastIndex(isHeading("criteria"));
  const document: PlanDocument = { title: null, approach: "", criteria: [], todos: [], faults: [] };
  const { faults } = document;
  if (approachAt < 0 || criteriaAt < approachAt) {
    const [line, name] =
      approachAt < 0 ? [1, "Approach"] : todosAt < 0 ? [lines.length, "Todos"] : [todosAt + 1, "Criteria"];
    faults.push({
      line,
      problem: `the heading "## ${name}" is missing. A plan has Approach, Criteria and Todos, in that order`,
    });
    return document;
  }
  for (const [at, raw] of lines.slice(0, approachAt).entries()) {
    const [line, text] = [at + 1, raw.trim()];
    if (text.startsWith("# Plan:")) document.title = { line, text: text.slice("# Plan:".length).trim() };
    else if (text !== "" && !COMMENT.test(text) && !/^([*_]).*\1$/.test(text))
      faults.push({ line, problem: `"${oneLine(text, 60)}" is in no section. Move it below "## Approach"` });
  }
  document.approach = lines
    .slice(approachAt + 1, criteriaAt)
    .join("\n")
    .trim();
  if (bytesOf(document.approach) > LIMITS.textBytes)
    faults.push({ line: approachAt + 1, problem: "the approach is over the limit of 64 KB for a text" });
  document.criteria = readList(lines.slice(criteriaAt + 1, todosAt), criteriaAt + 2, "criterion", faults);
  document.todos = readList(lines.slice(todosAt + 1), todosAt + 2, "todo", faults);
  return document;
}
