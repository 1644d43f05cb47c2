// Parses Rust with tree-sitter. This is a bundle of its own, and the build puts the two WebAssembly files beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import type { ParseRust, SyntaxNode } from "../kernel/protected/rust/syntax.ts";

/** No real item lies deeper, and a file of brackets alone must not overflow the stack. */
const DEEPEST = 200;

function nodeAt(cursor: TreeCursor, depth = 0): SyntaxNode {
  const { nodeType: type, currentFieldName: field, startIndex: start, endIndex: end } = cursor;
  const children: SyntaxNode[] = [];
  // Most of a file is in the bodies of functions, where no test can be declared.
  if (depth < DEEPEST && type !== "block" && !type.endsWith("_expression") && cursor.gotoFirstChild()) {
    do children.push(nodeAt(cursor, depth + 1));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return { type, field, start, end, children };
}

async function load(): Promise<ParseRust> {
  await Parser.init({ locateFile: (name: string) => join(__dirname, name) });
  const parser = new Parser().setLanguage(await Language.load(readFileSync(join(__dirname, "tree-sitter-rust.wasm"))));
  return (source) => {
    const tree = parser.parse(source);
    if (!tree) throw new Error("The Rust parser gave no tree.");
    const cursor = tree.walk();
    try {
      return nodeAt(cursor);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

let loaded: Promise<ParseRust> | undefined;

export function rustParser(): Promise<ParseRust> {
  loaded ??= load();
  return loaded;
}
