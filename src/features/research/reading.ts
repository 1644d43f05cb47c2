// Reads a figure from what a command printed. Whatever is not clearly a number is a fault, and never zero.
import { tryParseJson } from "../../kernel/json.ts";
import { oneLine, plain } from "../../kernel/text.ts";

export type Figure = { value: number } | { fault: string };

/** Matches a number that is not part of a name such as f1. `nan` counts, or "epoch 3, loss nan" would read as 3. */
const NUMBER =
  /(?<![\w.]|\d,|[a-z]-)[-+]?(?:\.?\d(?:[.,]?\d)*(?:e[-+]?\d+)?|(?:nan|inf(?:inity)?|null|none|undefined)(?!\w))/gi;
/** Matches a number whose commas can only separate thousands. */
const GROUPED = /^[-+]?[1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:,\d{3})+\.\d+)$/;
const TAIL_CHARS = 64 * 1024;

function figureOf(text: string): Figure {
  const value = Number(GROUPED.test(text) ? text.replaceAll(",", "") : text);
  if (text.trim() !== "" && Number.isFinite(value)) return { value };
  const why = /\d,\d/.test(text) ? "whose comma could mean several things" : "which is not a finite number";
  return { fault: `gave "${oneLine(text, 40)}", ${why}` };
}

function parsed(json: string): unknown {
  // Python writes NaN and Infinity unquoted, and one in another field must not hide the field that is wanted.
  return tryParseJson(json.replace(/(?<=[:,[]\s?)(NaN|-?Infinity)(?=\s*[,}\]])/g, '"$1"'));
}

function fieldOf(value: unknown, name: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  const fields = new Map(Object.entries(value));
  const [first = "", ...rest] = name.split(".");
  return fields.has(name) ? fields.get(name) : fieldOf(fields.get(first), rest.join("."));
}

/** Reads the field from the last JSON object that has it, whether that is on one line or indented over many. */
function namedField(output: string, name: string): Figure {
  const objects = output.match(/^[{[].*[}\]]\s*$|^[{[]\n(?:[ \t].*\n)*[}\]]/gm) ?? [];
  const found = objects.map((json) => fieldOf(parsed(json), name)).findLast((value) => value !== undefined);
  if (found === undefined) return { fault: `printed no JSON with the field "${name}" on standard output` };
  return figureOf(typeof found === "string" ? found : JSON.stringify(found));
}

export function figureIn(stdout: string, field: string | null): Figure {
  const output = plain(stdout.replace(/\r\n?/g, "\n")).replaceAll("\u2212", "-").replaceAll("\uFEFF", "");
  if (field !== null) return namedField(output, field);
  const tail = output.slice(-TAIL_CHARS);
  const found = [...tail.matchAll(NUMBER)];
  const lineOf = (index: number): number => tail.lastIndexOf("\n", index);
  // "Warnings: none" on a later line is prose, but "epoch 3, loss: None" is a missing figure.
  const last = found.findLast(
    ({ 0: text, index }, at) =>
      !/^(null|none|undefined)$/i.test(text) || lineOf(found[at - 1]?.index ?? 0) === lineOf(index),
  );
  return last ? figureOf(last[0]) : { fault: "printed no number on standard output" };
}
