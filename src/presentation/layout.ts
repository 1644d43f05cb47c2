// The few shapes that all terminal output is made of.
import { styleText } from "node:util";
import { formatDuration } from "../kernel/amounts.ts";
import { plain } from "../kernel/text.ts";
import type { PageView } from "../operations/views.ts";
import { isTerminal } from "../process/stdout.ts";

const STYLES = ["bold", "dim", "red", "green", "yellow", "cyan"] as const;
const isColoured = isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const paint = Object.fromEntries(
  STYLES.map((style) => [style, (text: string) => (isColoured ? styleText(style, text) : text)]),
) as Record<(typeof STYLES)[number], (text: string) => string>;

export type Line = string | false | null | undefined;

/** How an operation's result reads for a person. `content` is a document, which a pipe gets byte for byte. */
export type Renderer<Output> =
  ((output: Output) => string) | { content(output: Output): string | Buffer; empty: string };

export function lines(...parts: Line[]): string {
  return parts.filter(Boolean).join("\n");
}

export function paragraphs(...parts: Line[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

/** Breaks between words, and never inside one, so that colours and paths stay whole. Further rows start with `margin`. */
export function wrap(text: string, columns: number, margin: string): string {
  const [first = "", ...words] = text.split(" ");
  const rows = [first];
  for (const word of words) {
    const longer = `${rows.at(-1)} ${word}`;
    if (word === "" || plain(longer).length <= columns) rows[rows.length - 1] = longer;
    else rows.push(margin + word);
  }
  return rows.join("\n");
}

/** Wraps prose for a terminal, leaving room for its indentation. Each line keeps its own indent, or hangs under its bullet. */
export function prose(text: string, indentation: number): string {
  if (!isTerminal) return text;
  const columns = Math.max(30, Math.min(process.stdout.columns || 80, 120) - indentation);
  return text.replace(/^( *(?:[-*+] |\d+\. )?).*$/gm, (line, lead: string) =>
    wrap(line, columns, " ".repeat(lead.length)),
  );
}

/** Free text goes in the last column, which is not padded. */
export function table(rows: string[][], header?: string[]): string {
  const all = header ? [header.map(paint.dim), ...rows] : rows;
  const lengths = all.map((row) => row.map((cell) => plain(cell).length));
  const widths: number[] = [];
  for (const row of lengths)
    for (let at = 0; at < row.length; at++) widths[at] = Math.max(widths[at] ?? 0, row[at] ?? 0);
  return all
    .map((row, number) => {
      let [lead, width] = ["", 0];
      for (let at = 0; at < row.length - 1; at++) {
        lead += row[at] + " ".repeat((widths[at] ?? 0) - (lengths[number]?.[at] ?? 0) + 2);
        width += (widths[at] ?? 0) + 2;
      }
      return (lead + indent(row.at(-1) ?? "", width).trimStart()).trimEnd();
    })
    .join("\n");
}

/** A list of labelled values. Empty values are left out. */
export function facts(entries: Record<string, Line>): string {
  return indent(table(Object.entries(entries).flatMap(([label, value]) => (value ? [[paint.dim(label), value]] : []))));
}

export function section(title: string, body: Line): Line {
  return body && `${paint.bold(title)}\n${indent(body)}`;
}

export function next(command: string): string {
  return `${paint.dim("Next:")} ${paint.cyan(command)}`;
}

export function more({ total, next_cursor }: PageView, shown: number): Line {
  return next_cursor !== null && paint.dim(`${shown} of ${total} shown. For more, add: --cursor ${next_cursor}`);
}

/** One page of a list as a table, with how to get the next page, and the command to run next. */
export function listing(page: PageView, rows: string[][], command: string, header?: string[]): string {
  return paragraphs(lines(table(rows, header), more(page, rows.length)), next(command));
}

/** Local time, written without Intl. Not loading Intl saves 0.6 of `node -e 0`. */
export function clockTime(iso: string): string {
  const time = new Date(iso);
  const [month, day, hour, minute] = [time.getMonth() + 1, time.getDate(), time.getHours(), time.getMinutes()].map(
    (part) => String(part).padStart(2, "0"),
  );
  const today = time.toDateString() === new Date().toDateString();
  return `${today ? "" : `${time.getFullYear()}-${month}-${day} `}${hour}:${minute}`;
}

export function ago(iso: string): string {
  const ms = Date.now() - Date.parse(iso);
  return ms < 10_000 ? "just now" : `${formatDuration(ms)} ago`;
}

export function withLocalTimes(text: string): string {
  return text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (iso) => {
    return `${clockTime(iso)} (in ${formatDuration(Math.max(0, Date.parse(iso) - Date.now()))})`;
  });
}

/** Agents write much of what is shown, and their escapes must not reach a terminal. */
export function withoutEscapes<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  if (!/\\[bfru]|[\x7f-\x9f]/.test(json)) return value;
  return JSON.parse(json, (_key, each) => (typeof each === "string" ? plain(each) : each));
}
