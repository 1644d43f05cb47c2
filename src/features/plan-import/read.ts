// Detects a plan's format from its content, and hands the text to that format's reader.

import { isObject } from "../../kernel/json.ts";
import { plain } from "../../kernel/text.ts";
import { decodeText } from "../../process/text-file.ts";
import { Fields } from "./fields.ts";
import { readBeads, readBeadsList } from "./formats/beads.ts";
import { readCsv } from "./formats/csv.ts";
import { readGithub } from "./formats/github.ts";
import { readJira } from "./formats/jira.ts";
import { parseJson, readJson } from "./formats/json.ts";
import { readLinear } from "./formats/linear.ts";
import { readMarkdown } from "./formats/markdown.ts";
import { boxIn, linesOf } from "./formats/outline.ts";
import { likelyLevel, readPrd } from "./formats/prd.ts";
import { readRalph } from "./formats/ralph.ts";
import { findHeader, rowsOf } from "./formats/table.ts";
import { readTaskMaster, tagsOf } from "./formats/taskmaster.ts";
import { type Format, PlanError, type RawPlan } from "./plan.ts";

export interface ReadOptions {
  from?: Format | undefined;
  headings?: string | undefined;
}

const READERS: Record<Format, (text: string, options: ReadOptions) => RawPlan> = {
  markdown: (text) => readMarkdown(linesOf(text)),
  prd: (text, { headings }) => readPrd(linesOf(text), headings),
  ralph: (text) => readRalph(parseJson(text)),
  beads: readBeads,
  taskmaster: (text) => readTaskMaster(parseJson(text)),
  github: (text) => readGithub(parseJson(text)),
  json: (text) => readJson(parseJson(text)),
  jira: (text) => readJira(rowsOf(text, findHeader(text))),
  linear: (text) => readLinear(rowsOf(text, findHeader(text))),
  csv: (text) => readCsv(rowsOf(text, findHeader(text))),
};

function textOf(bytes: Uint8Array): string {
  const decoded = decodeText(bytes);
  if ("fault" in decoded)
    throw new PlanError([decoded.fault], 'Save it as UTF-8. In a spreadsheet, that is "CSV UTF-8".');
  // Text copied from a terminal may hold colour codes.
  return decoded.text.includes("\x1b") ? plain(decoded.text) : decoded.text;
}

const isBead = (item: unknown): boolean =>
  isObject(item) && ("issue_type" in item || (Array.isArray(item.dependencies) && item.dependencies.some(isObject)));

/** Blanks a code fence around the file, and comments above JSON. Line numbers do not change. */
function unwrapped(text: string): string {
  const lines = text.trimEnd().split("\n");
  const fences = lines.flatMap((line, at) => (line.startsWith("```") ? at : []));
  const [first = -1, last] = fences;
  const isWrapped = fences.length === 2 && last === lines.length - 1 && lines.slice(0, first).join("").trim() === "";
  if (isWrapped) for (const at of fences) lines[at] = "";
  const start = lines.findIndex((line) => !/^\s*(#|\/\/|$)/.test(line));
  const isJson = /^\s*(\{|\[\s*(\{|$))/.test(lines[start] ?? "");
  if (isJson) lines.fill("", 0, start);
  return isWrapped || isJson ? lines.join("\n") : text;
}

function readAnyJson(text: string): RawPlan {
  const [top = "", next = ""] = text.trim().split(/\n\s*/, 2);
  // This detects JSON Lines, even with a broken line: a single document could not continue like this.
  const goesOn = /[[{,:]$/.test(top.trimEnd()) || /^([,\]}]|$)/.test(next);
  if (top.startsWith("{") && !goesOn) return readBeads(text);
  const document = parseJson(text);
  const first: unknown = Array.isArray(document) ? document[0] : document;
  const has = (name: string): boolean => isObject(first) && Fields.of("", first).has(name);
  if (Array.isArray(document) && document.some(isBead)) return readBeadsList(document);
  if (Array.isArray(document))
    return ["number", "labels", "body"].some(has) && !has("status") ? readGithub(document) : readJson(document);
  if (has("userstories")) return readRalph(document);
  if (has("todos")) return readJson(document);
  if (tagsOf(document).length > 0) return readTaskMaster(document);
  if (has("title") && !text.trim().includes("\n")) return readBeads(text);
  throw new PlanError(
    ['the JSON has no list of "todos", "tasks" or "userStories"'],
    "See the formats: loopx todo import --help",
  );
}

function readAnyMarkdown(text: string): RawPlan {
  const lines = linesOf(text);
  const likely = likelyLevel(lines);
  if (!likely) return readMarkdown(lines);
  throw new PlanError(
    [`it looks like a PRD, with ${likely.count} headings that are tasks, and boxes that are only their criteria`],
    `For a todo from each heading, add: --headings ${likely.level}\nFor one from each box, add: --from markdown`,
  );
}

function readAnything(text: string): RawPlan {
  if (/^(\{|\[\s*(\{|\]$))/.test(text.trim())) return readAnyJson(text);
  const header = findHeader(text);
  const lines = text.split("\n");
  const firstBox = lines.findIndex((line) => boxIn(line));
  // A cell of several lines may hold boxes.
  const inCell = lines.slice(0, firstBox).join("").split('"').length % 2 === 0;
  const isTable = header && (firstBox < 0 || (header.line < firstBox && (header.known > 1 || inCell)));
  if (!isTable && (firstBox >= 0 || /^(#{1,6}|[-*+]) /m.test(text))) return readAnyMarkdown(text);
  const rows = rowsOf(text, header);
  if (["issuekey", "statuscategory"].some((name) => header?.names.includes(name))) return readJira(rows);
  return ["parentissue", "archived"].some((name) => header?.names.includes(name)) ? readLinear(rows) : readCsv(rows);
}

export function readRawPlan(bytes: Uint8Array, options: ReadOptions): RawPlan {
  const text = unwrapped(textOf(bytes));
  if (text.trim() === "") throw new PlanError(["it is empty"], "Give a file with tasks in it.");
  const format = options.headings === undefined ? options.from : "prd";
  const draft = format ? READERS[format](text, options) : readAnything(text);
  if (draft.format === "markdown" && draft.tasks.length === 0) {
    const hint = "Start each task with - [ ] or, if headings are the tasks, give their level: --headings 2";
    throw new PlanError(["it has no task: plain bullets, and boxes in code, are not tasks"], hint);
  }
  return draft;
}
