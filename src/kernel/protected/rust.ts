// Rust keeps tests inside source files, so the tests are protected and the rest of each file is not.

export const RUST_TEST_PATTERN = String.raw`#\[(cfg\(test\)|([a-z_]+::)*(rs)?test)`;

interface Item {
  /** Such as `mod tests` or `fn adds`. */
  name: string;
  start: number;
  end: number;
}

const COMMENT_OR_STRING =
  /\/\/[^\n]*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/gu;
const ITEM = /(#!\[\s*cfg[^\]]*\])|((?:#\[[^\]]*\]\s*)*)(?:pub\b(?:\([^)]*\))?\s*)?(?:async\s+)?\b(mod|fn)\s+(\w+)/g;

function endOfItem(code: string, from: number): number {
  let depth = 0;
  for (let at = from; at < code.length; at++) {
    if (code[at] === "{") depth++;
    if ((code[at] === "}" && --depth === 0) || (code[at] === ";" && depth === 0)) return at + 1;
  }
  return code.length;
}

/** Finds test modules and functions, `mod` lines that include files with tests, and file-level `cfg` attributes. */
function testItems(source: string, holdsTests: (module: string) => boolean): Item[] {
  const code = source.replace(COMMENT_OR_STRING, (text) => " ".repeat(text.length));
  const items: Item[] = [];
  for (const match of code.matchAll(ITEM)) {
    const [text, fileSwitch, attributes = "", keyword, name = ""] = match;
    const start = match.index;
    if (start < (items.at(-1)?.end ?? 0)) continue;
    const bringsTests =
      keyword === "mod" && /^\s*;/.test(code.slice(start + text.length, start + text.length + 20)) && holdsTests(name);
    if (fileSwitch) items.push({ name: "#!", start, end: start + text.length });
    else if (bringsTests || /\b(rs)?test\b/.test(attributes.replace(/not\(test\)/g, ""))) {
      items.push({ name: `${keyword} ${name}`, start, end: endOfItem(code, start + text.length) });
    }
  }
  return items;
}

/** The proposed source with exactly the approved tests. `tested` are the approved files that hold any. */
export function rustAsApproved(approved: string, proposed: string, tested: string[]): string {
  const holdsTests = (module: string): boolean =>
    tested.some((path) => new RegExp(`(^|/)${module}(\\.rs$|/)`).test(path));
  const owners = testItems(approved, holdsTests);
  const textOf = ({ start, end }: Item): string => approved.slice(start, end);
  let result = "";
  let from = 0;
  for (const item of testItems(proposed, holdsTests)) {
    const at = owners.findIndex(({ name }) => name === item.name);
    result +=
      proposed.slice(from, item.start) +
      owners
        .splice(at, at < 0 ? 0 : 1)
        .map(textOf)
        .join("");
    from = item.end;
  }
  const missing = owners.filter(({ name }) => name !== "#!").map((item) => `\n${textOf(item)}\n`);
  return result + proposed.slice(from) + missing.join("");
}
