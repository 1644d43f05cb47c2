// Whatever a spreadsheet saves: finds the header and the separator, and gives the rows.
import { CsvError, parse } from "csv-parse/sync";
import { ifPossible } from "../../../kernel/if-possible.ts";
import { Fields, NAMES } from "../fields.ts";
import { PlanError } from "../plan.ts";
import { wordOf } from "../words.ts";

export interface Header {
  /** The header's line, counted from 0. */
  line: number;
  delimiter: string;
  names: string[];
  /** How many of the names mean something here. */
  known: number;
}

export interface Rows {
  rows: Fields[];
  faults: string[];
  notes: string[];
}

const LINES_SEARCHED = 30;
const LONGEST_HEADER = 100_000;
const KNOWN = new Set(Object.values(NAMES).flat());
/** A spreadsheet runs a cell that starts like this as a formula. A leading apostrophe makes it text. */
export const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

function cellsOf(line: string, delimiter: string): string[] {
  return ifPossible(() => parse(line.slice(0, LONGEST_HEADER), { delimiter, relax_quotes: true })[0]) ?? [];
}

/** Finds the first line with a title column, preferring one that also has other known columns. */
export function findHeader(text: string): Header | undefined {
  const found = text.split("\n", LINES_SEARCHED).flatMap((content, line) =>
    // The tab comes first so that it wins for a table of one column, where commas are text.
    ["\t", ",", ";", "|"].flatMap((delimiter) => {
      const names = cellsOf(content, delimiter).map((cell) => (cell.trim() === "#" ? "id" : wordOf(cell)));
      const known = new Set(names.filter((name) => KNOWN.has(name))).size;
      return names.some((name) => NAMES.title.includes(name)) ? [{ line, delimiter, names, known }] : [];
    }),
  );
  const best = found.find(({ known }) => known > 1) ?? found[0];
  return found
    .filter(({ line }) => line === best?.line)
    .sort((a, b) => b.known - a.known || b.names.length - a.names.length)[0];
}

function records(text: string, header: Header, relax_quotes = false): [number, string[]][] {
  const { line: skipped, delimiter } = header;
  const found: [line: number, cells: string[]][] = [];
  let line = skipped + 1;
  const on_record = (cells: string[]): null => {
    found.push([line++, cells]);
    for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    return null;
  };
  const above = text.split("\n", skipped).reduce((length, each) => length + each.length + 1, 0);
  try {
    const trim = delimiter !== "\t";
    parse(text.slice(above), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes,
      trim,
      on_record,
    });
    return found;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A quote inside an unquoted cell is allowed on a second pass. On the first, that would hide an unclosed one.
    if (error.code === "INVALID_OPENING_QUOTE" && !relax_quotes) return records(text, header, true);
    throw new PlanError(
      [`line ${line}: a quoted cell is not closed where it should be`],
      'Close it, and write a quote inside it as "".',
    );
  }
}

export function rowsOf(text: string, header: Header | undefined): Rows {
  if (!header) {
    const place = `line ${text.slice(0, text.search(/\S/)).split("\n").length}`;
    const hint = "Name one column Title, Summary, Task or Name. For another format, see: loopx todo import --help";
    throw new PlanError([`${place}: the table has no title column`], hint);
  }
  const { names, delimiter } = header;
  const [first, ...rest] = records(text, header);
  const rows: Fields[] = [];
  const faults: string[] = [];
  for (const [line, raw] of rest) {
    const cells = raw.map((cell) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).trim());
    // Exports that were joined repeat the header.
    if (cells.every((cell) => cell === "") || raw.every((cell, at) => cell === first?.[1][at])) continue;
    if (cells.slice(names.length).some(Boolean)) {
      const cure = `quote a cell that holds ${delimiter === "\t" ? "a tab" : `"${delimiter}"`}`;
      faults.push(`line ${line}: there are ${cells.length} cells under ${names.length} columns; ${cure}`);
    } else rows.push(new Fields(`line ${line}`, names, cells));
  }
  const last = rows.at(-1);
  const isSum =
    last &&
    /^(grand )?totals?:?$/i.test(last.text(...NAMES.title) || last.text(...NAMES.id)) &&
    !last.text(...NAMES.status);
  if (isSum && names.length > 1)
    return { rows: rows.slice(0, -1), faults, notes: [`Left out the total (${last.place}).`] };
  return { rows, faults, notes: [] };
}
