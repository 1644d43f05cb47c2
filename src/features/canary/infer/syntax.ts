// Checks that parse a file, and run nothing of it.
import { extname } from "node:path";
import type { SelectedCheck } from "../check.ts";
import type { Tree } from "../tree.ts";

const each = (command: string): string => `for f in {files}; do ${command} "$f" || exit; done`;
/** This prints its own message, since the parser's would quote the file. */
const PARSE_JSON =
  "node -e 'for (const f of process.argv.slice(1)) try { JSON.parse(fs.readFileSync(f, `utf8`).trim()) } " +
  "catch { console.log(f, `is not valid JSON`); process.exitCode = 1 }' {files}";
const PARSE_PYTHON = `python3 -c 'import ast, sys; [ast.parse(open(f, "rb").read(), f) for f in sys.argv[1:]]' {files}`;
/** These files are named .json, but may hold comments. */
const WITH_COMMENTS = /(?:^|\/)(?:[jt]sconfig[\w.-]*|\.?devcontainer|\.eslintrc|deno|turbo|\.vscode\/[\w.-]+)\.json$/;

function shellOf(path: string, tree: Tree): string | undefined {
  if (!["", ".sh", ".bash"].includes(extname(path))) return undefined;
  const start = tree.read(path).slice(0, 100);
  if (start.startsWith("#!")) return /^#!.*\b(bash|sh|dash|zsh|ksh)\b/.exec(start)?.[1];
  return extname(path) ? "bash" : undefined;
}

function checkOf(path: string, tree: Tree, isTested: boolean): [language: string, run: string] | undefined {
  if (path.endsWith(".json")) return WITH_COMMENTS.test(path) ? undefined : ["JSON", PARSE_JSON];
  if (path.endsWith(".py")) return isTested ? undefined : ["Python", PARSE_PYTHON];
  if (/\.[cm]?js$/.test(path)) return isTested ? undefined : ["JavaScript", each("node --check")];
  const shell = shellOf(path, tree);
  return shell === undefined ? undefined : ["shell", each(`${shell} -n`)];
}

export function syntax(changed: string[], tree: Tree, tested: Set<string>): SelectedCheck[] {
  const selected = new Map<string, SelectedCheck>();
  for (const path of changed) {
    const [language, run] = (tree.has(path) && checkOf(path, tree, tested.has(path))) || [];
    if (!run) continue;
    const check = selected.get(run) ?? { run, folder: "", args: [], why: `their ${language} syntax`, covers: [] };
    check.args.push(path);
    check.covers.push(path);
    selected.set(run, check);
  }
  return [...selected.values()];
}
