// Finds the examples that rustdoc runs.
import type { Documented, Example } from "../doctests.ts";
import { insertion, removal } from "../splice.ts";
import type { Body, Piece } from "./syntax.ts";

const TOKEN = /\/\/[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\w+(?:::\w+)*|\S/gs;
const IMPORT = /^\s*(?:use|extern crate)\s(?![^;]*\bas\b)[^;]*;/gm;
/** With any other word after its fence, a block is not run. */
const RUNS = /^(rust|should_panic|no_run|compile_fail|test_harness|standalone_crate|edition\d+|E\d+|ignore-.*)$/;

function markdownOf(docs: Piece[]): string[] {
  const lines = docs.flatMap(({ text }) => {
    if (text.startsWith("//")) return text.slice(3).trimEnd();
    if (text.startsWith("/*"))
      return text
        .slice(3, -2)
        .replace(/^\s*\*(?= |$)/gm, "")
        .split("\n");
    return (/"(.*)"/s.exec(text)?.[1] ?? "").split(/\n|\\n/);
  });
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin).trimEnd());
}

function exampleOf(flags: string[], lines: string[]): Example {
  // A line that starts with `#` is hidden from readers, and runs all the same.
  const code = lines.map((line) => line.replace(/^\s*#( |$)/, "")).join("\n");
  // Formatters add commas at the ends of lists, and sort imports.
  const tokensOf = (text: string): string[] =>
    (text.match(TOKEN) ?? [])
      .filter((token) => !token.startsWith("//"))
      .filter((token, at, all) => token !== "," || !/^[)\]}]$/.test(all[at + 1] ?? ""));
  return {
    tokens: [...flags.filter((flag) => flag !== "rust"), ...tokensOf(code.replace(IMPORT, ""))],
    imports: tokensOf(code.match(IMPORT)?.join("\n") ?? "").sort(),
    sets: null,
  };
}

function examplesIn(docs: Piece[]): Example[] {
  const lines = markdownOf(docs);
  const examples: Example[] = [];
  let inList = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [, fence, info = ""] = /^\s*(`{3,}|~{3,})([^`]*)$/.exec(line) ?? [];
    const isIndented = !inList && /^( {4}|\t)/.test(line) && !lines[at - 1];
    if (!fence && !isIndented) {
      if (/^\S/.test(line)) inList = /^([-*+]|\d+[.)]|\[\^.*\]:) /.test(line) || (inList && Boolean(lines[at - 1]));
      continue;
    }
    const ends = (each: string): boolean =>
      fence ? /^\s*[`~]+$/.test(each) && each.includes(fence) : /^ {0,3}\S/.test(each);
    const found = lines.findIndex((each, place) => place > at && ends(each));
    const end = found < 0 ? lines.length : found;
    const flags = info.split(/[\s,]+/).filter(Boolean);
    if (flags.every((flag) => RUNS.test(flag))) examples.push(exampleOf(flags, lines.slice(fence ? at + 1 : at, end)));
    at = fence ? end : end - 1;
  }
  return examples;
}

function documented(key: string, name: string, code: string, docs: Piece[], start: number): Documented {
  return {
    key,
    name,
    code,
    documentation: docs.map(({ text }) => (text.includes("\n", text.trimEnd().length) ? text : `${text}\n`)).join(""),
    examples: examplesIn(docs),
    redocument: (text) => [insertion(docs[0]?.start ?? start, text), ...docs.map(removal)],
  };
}

/** A file, or the inside of a module, with all the items in it. */
export function documentedIn(body: Body, name: string, scope = ""): Documented[] {
  const items = body.items.flatMap((item) => {
    if (item.kind === "use" && item.docs.length === 0) return [];
    const key = `${scope}/${item.kind} ${item.name}`;
    const code = item.code.text
      .replace(/^pub\b(\([^)]*\))?/, "")
      .replace(item.name, "")
      .replace(/\s+/g, "");
    const own = documented(key, item.name, item.kind === "function" ? code : "", item.docs, item.start);
    return [own, ...(item.body ? documentedIn(item.body, item.name, key) : [])];
  });
  return [documented(`${scope}/inside ${name}`, name, "", body.docs, body.start), ...items];
}
