// Turns a syntax tree of Rust into its items, each with its attributes and documentation.
import type { Span } from "../splice.ts";

/** A node of tree-sitter's grammar for Rust. */
export interface SyntaxNode extends Span {
  type: string;
  /** What it is to its parent, such as `name` or `body`. */
  field: string | null;
  children: SyntaxNode[];
}

export type ParseRust = (source: string) => SyntaxNode;

export interface Piece extends Span {
  text: string;
}

/** One name that a `use` brings in. A glob's name is its whole path. */
export interface Import {
  name: string;
  path: string;
}

/** Its span begins with its attributes and documentation. */
export interface Item extends Piece {
  /** Such as `function`, `mod`, `impl`, `use` or `macro_invocation`. */
  kind: string;
  name: string;
  /** The item without its attributes and documentation. */
  code: Piece;
  attributes: Piece[];
  docs: Piece[];
  imports: Import[];
  body: Body | null;
}

/** The inside of a file, or of an item's brackets. */
export interface Body extends Span {
  items: Item[];
  /** Those that begin with `#!` or `//!`, and so apply to what holds them. */
  attributes: Piece[];
  docs: Piece[];
}

const fieldOf = (node: SyntaxNode, name: string): SyntaxNode | undefined =>
  node.children.find(({ field }) => field === name);
const pieceOf = (source: string, { start, end }: Span): Piece => ({ start, end, text: source.slice(start, end) });
const textOf = (source: string, node?: Span): string => (node ? source.slice(node.start, node.end) : "");
const isComment = ({ type }: SyntaxNode): boolean => type.endsWith("_comment");
const isTokens = ({ type }: SyntaxNode): boolean => type === "token_tree" || type === "token_repetition";

function importsIn(source: string, node: SyntaxNode, prefix = ""): Import[] {
  if (node.type === "use_list")
    return node.children.flatMap((each) =>
      /^[{},]$/.test(each.type) || isComment(each) ? [] : importsIn(source, each, prefix),
    );
  const list = fieldOf(node, "list");
  if (list) return importsIn(source, list, `${prefix}${textOf(source, fieldOf(node, "path"))}::`);
  const path = (prefix + textOf(source, node)).replace(/::self\b/, "");
  return [{ name: /(?<!\w)(?!_$)\w+$/.exec(path)?.[0] ?? path, path }];
}

function nameOf(source: string, node: SyntaxNode): string {
  const [name, trait, type, macro] = ["name", "trait", "type", "macro"].map((field) =>
    textOf(source, fieldOf(node, field)),
  );
  const bare = (path = ""): string => path.replace(/<.*/s, "").replace(/^.*::/s, "");
  return node.type === "impl_item" ? [trait, type].filter(Boolean).map(bare).join(" for ") : name || bare(macro);
}

type Declaration = Pick<Item, "kind" | "name" | "code" | "imports" | "body">;

function declarationOf(source: string, given: SyntaxNode): Declaration {
  const node = given.type === "expression_statement" ? (given.children[0] ?? given) : given;
  const [list, used] = [fieldOf(node, "body"), node.type === "use_declaration" && fieldOf(node, "argument")];
  const rules = node.children.flatMap((each) => (each.type === "macro_rule" ? (fieldOf(each, "right") ?? []) : []));
  const tokens = [...node.children.filter(isTokens), ...rules];
  return {
    kind: node.type.replace(/_(signature_item|item|declaration)$/, ""),
    name: nameOf(source, node),
    code: pieceOf(source, given),
    imports: used ? importsIn(source, used) : [],
    body: list?.type.endsWith("_list") ? bodyOf(source, list) : bodyOfTokens(source, tokens),
  };
}

const inside = ({ start, end }: Span): Body => ({
  start: start + 1,
  end: end - 1,
  items: [],
  attributes: [],
  docs: [],
});

/** Gives each declaration that is added the attributes and documentation that came before it. */
function collector(source: string, body: Body) {
  let [attributes, docs]: [Piece[], Piece[]] = [[], []];
  return {
    note(span: Span): void {
      // A line of documentation takes the next line's indentation along, so that it can be replaced neatly.
      const indent = source[span.end - 1] === "\n" ? source.slice(span.end, span.end + 80).search(/[^ \t]|$/) : 0;
      const piece = pieceOf(source, { start: span.start, end: span.end + indent });
      if (/^(\/\/!|\/\*!|#\s*!\s*\[\s*doc\s*=)/.test(piece.text)) body.docs.push(piece);
      else if (/^(\/\/\/(?!\/)|\/\*\*(?![*/])|#\s*\[\s*doc\s*=)/.test(piece.text)) docs.push(piece);
      else if (/^#\s*!/.test(piece.text)) body.attributes.push(piece);
      else if (piece.text.startsWith("#")) attributes.push(piece);
    },
    add(declaration: Declaration): void {
      const start = Math.min(...[declaration.code, ...attributes, ...docs].map((each) => each.start));
      body.items.push({ ...declaration, ...pieceOf(source, { start, end: declaration.code.end }), attributes, docs });
      [attributes, docs] = [[], []];
    },
  };
}

function bodyOf(source: string, list: SyntaxNode, body = inside(list)): Body {
  const { note, add } = collector(source, body);
  for (const [at, node] of list.children.entries()) {
    const next = list.children[at + 1];
    // The semicolon after a macro's brackets is a node of its own.
    const end = node.type === "macro_invocation" && next?.type === "empty_statement" ? next.end : node.end;
    if (isComment(node) || node.type.endsWith("attribute_item")) note(node);
    else if (/^(?!empty_statement|shebang)\w/.test(node.type)) add(declarationOf(source, { ...node, end }));
  }
  return body;
}

const DECLARES = /^[^{]*?\b(fn|mod|const(?! +fn)|static|struct|enum|type)\s+(\$?\w+)/;

/** `last` is its last token. */
function declarationOfTokens(source: string, start: number, last: SyntaxNode): Declaration {
  const code = pieceOf(source, { start, end: last.end });
  const [, keyword = "tokens", name = ""] = (last.type !== "token_repetition" && DECLARES.exec(code.text)) || [];
  const body = keyword === "fn" ? null : bodyOfTokens(source, [last].filter(isTokens));
  return { kind: keyword === "fn" ? "function" : keyword, name, code, imports: [], body };
}

/** The tokens between the brackets. A repetition also has a sign before those, and one or two after them. */
function tokensIn({ children }: SyntaxNode): SyntaxNode[] {
  const end = children.findLastIndex(({ type }) => /^[)\]}]$/.test(type));
  return children.slice(children[0]?.type === "$" ? 2 : 1, end);
}

/** A macro takes tokens in no fixed grammar. An item among them ends with its braces or a semicolon. */
function bodyOfTokens(source: string, trees: SyntaxNode[]): Body | null {
  const last = trees.at(-1);
  if (!last) return null;
  const body = inside(last);
  const { note, add } = collector(source, body);
  for (const tokens of trees.map(tokensIn)) {
    let start: number | null = null;
    for (const [at, token] of tokens.entries()) {
      const [text, before] = [textOf(source, token), tokens[at - 1]];
      if (isComment(token)) note(token);
      else if (start === null && before && textOf(source, before) === "#")
        note({ start: before.start, end: token.end });
      else if (start !== null || text !== "#") {
        const repeatsItems = start === null && token.type === "token_repetition" && /[{;]/.test(text);
        start ??= token.start;
        if (!repeatsItems && !/^[{;]/.test(text) && at < tokens.length - 1) continue;
        add(declarationOfTokens(source, start, token));
        start = null;
      }
    }
  }
  return body;
}

export function itemsOfFile(source: string, parse: ParseRust): Body {
  return bodyOf(source, parse(source), inside({ start: -1, end: source.length + 1 }));
}
