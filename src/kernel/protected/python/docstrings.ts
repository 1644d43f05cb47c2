// Finds Python's docstrings, and the examples in them that doctest runs.
import type { Documented, Example } from "../doctests.ts";
import { insertion, type Span } from "../splice.ts";

const STRING = String.raw`"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const TOKEN = new RegExp(
  String.raw`#[^\n]*|[a-zA-Z]{0,2}(?:${STRING})|[\p{L}\w]+(?:\.[\p{L}\w]+)*|\\\r?\n|\n|\S`,
  "gu",
);
const IS_STRING = /^[rRuU]?["']./s;

interface Token extends Span {
  text: string;
}

/** A statement, or the head of a block up to its colon. */
interface Statement {
  tokens: Token[];
  /** The column of its line's first token, plus one if it follows a colon on that line. */
  indent: number;
  isInline: boolean;
}

const nameDefined = ({ tokens }: Statement): string | undefined =>
  /^(?:async )?(?:def|class) (\S+)/.exec(
    tokens
      .slice(0, 3)
      .map(({ text }) => text)
      .join(" "),
  )?.[1];

function statementsOf(source: string): Statement[] {
  const statements: Statement[] = [];
  let current: Statement | null = null;
  let [depth, lineStart, head] = [0, 0, -1];
  for (const { 0: text, index: start } of source.matchAll(TOKEN)) {
    if (text === "\n" && depth <= 0) [current, lineStart, head] = [null, start + 1, -1];
    if (/^(#|\\?\r?\n)/.test(text)) continue;
    if (!current) {
      current = { tokens: [], indent: head < 0 ? start - lineStart : head + 1, isInline: head >= 0 };
      statements.push(current);
    }
    current.tokens.push({ text, start, end: start + text.length });
    depth += Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text));
    if (text === ":" && depth === 0 && nameDefined(current)) [head, current] = [current.indent, null];
  }
  return statements;
}

/** The words before an assignment's sign, or all those of a definition or an import. */
function namesSetBy(code: string[]): string[] {
  const isBinding = code.some((token) => /^(def|class|import|for|with|del|setattr|;)$/.test(token));
  const sign = code.lastIndexOf("=", code.includes("(") && code[0] !== "(" ? code.indexOf("(") : code.length);
  const words = isBinding ? code : code.slice(0, Math.max(sign, 0));
  return words.flatMap((token) => token.match(/^[\w.]+$/)?.[0].split(".") ?? []);
}

function examplesIn(text: string): Example[] {
  const found = text
    .replaceAll("\r", "")
    .matchAll(/^([ \t]*)>>>(.*(?:\n[ \t]*\.\.\.(?: .*)?$)*)((?:\n(?![ \t]*(?:$|>>>)).*)*)/gm);
  return [...found].map(([, margin = "", source = "", output = ""]): Example => {
    const code = (source.replace(/\n\s*\.\.\./g, " ").match(TOKEN) ?? [])
      .filter((token) => !token.startsWith("#") || /doctest:/.test(token))
      // Formatters change the quotes of strings.
      .map((token) => token.replace(/^'([^'"]*)'$/, '"$1"'));
    const wanted =
      output
        .replaceAll(`\n${margin}`, "\n")
        .trimEnd()
        .match(/\w+(?:\.\w+)*|./gs) ?? [];
    const isImport = /^\s*(from|import)\s/.test(source) && !code.some((token) => token === "as" || token === ";");
    return {
      tokens: isImport ? [] : [...code, ...wanted],
      imports: isImport ? code : [],
      sets: namesSetBy(code),
    };
  });
}

/** `body` is the first statement in the function, class or module. */
function docstringOf(body: Statement | undefined, source: string): Omit<Documented, "key" | "name" | "code"> {
  const first = body?.tokens[0];
  const literal = first && IS_STRING.test(first.text) && /^;?$/.test(body.tokens[1]?.text ?? "") ? first : null;
  const start = first?.start ?? source.length;
  const after = body?.isInline ? "; " : `\n${source.slice(start - (body?.indent ?? 0), start)}`;
  return {
    documentation: literal?.text ?? "",
    examples: examplesIn(literal?.text.replace(/^\w?("""|'''|["'])(.*)\1$/s, "$2") ?? ""),
    redocument: (text) => [literal ? { ...literal, text } : insertion(start, text + after)],
  };
}

/** The module, and its classes and functions. */
export function documentedIn(source: string, module: string): Documented[] {
  const statements = statementsOf(source);
  const items: Documented[] = [
    { key: `module ${module}`, name: module, code: "", ...docstringOf(statements[0], source) },
  ];
  let around: { indent: number; key: string }[] = [];
  for (const [at, statement] of statements.entries()) {
    around = around.filter(({ indent }) => indent < statement.indent);
    const name = nameDefined(statement);
    if (!name) continue;
    const key = `${around.at(-1)?.key ?? ""}.${name}`;
    around.push({ indent: statement.indent, key });
    let end = at + 1;
    while ((statements[end]?.indent ?? -1) > statement.indent) end++;
    const docstring = docstringOf(statements[at + 1], source);
    const tokens = statements.slice(at, end).flatMap((each) => each.tokens.map(({ text }) => text));
    const code = tokens.filter((text) => text !== name && text !== docstring.documentation).join(" ");
    items.push({ key, name, code, ...docstring });
  }
  return items;
}
