// What Rust's attributes mean for tests.
import type { Item, Piece } from "./syntax.ts";

/** For `git grep`. It finds every file with tests inside, and a few more. */
export const RUST_TEST_PATTERN = String.raw`#!?\[(cfg\((all\(([^()]*, *)?)?test[,)]|([a-z_]+::)*([a-z_]+_|rs)?test|quickcheck)`;

/** The attribute without its brackets, spaces and strings. */
const bare = ({ text }: Piece): string =>
  text.replace(/"(\\.|[^"\\])*"|\/\*.*?\*\/|\/\/[^\n]*|\s/gs, "").replace(/^#!?\[|\]$/g, "");

/** The arguments of `name(a, b(c, d))`. */
function argumentsOf(call: string): string[] {
  const found = [""];
  let depth = 0;
  for (const sign of call.slice(call.indexOf("(") + 1, -1)) {
    depth += Number(sign === "(") - Number(sign === ")");
    if (sign === "," && depth === 0) found.push("");
    else found[found.length - 1] += sign;
  }
  return found.filter(Boolean);
}

/** The value of a condition when tests are not being built. Null if it depends on something else. */
function outsideTests(condition: string): boolean | null {
  if (/^(doc)?test$/.test(condition)) return false;
  const operator = /^(not|all|any)\(/.exec(condition)?.[1];
  const values = operator ? argumentsOf(condition).map(outsideTests) : [];
  if (values.length === 0) return null;
  const decisive = operator !== "all";
  const value = values.includes(decisive) ? decisive : values.includes(null) ? null : !decisive;
  return operator === "not" && value !== null ? !value : value;
}

const MARKS_TEST = /^(\w+::)*(\w+_test|test|test_case|rstest|quickcheck|proptest)(\(|$)/;

/** What the attribute may come to, since `cfg_attr` holds others. */
function meaningsOf(attribute: string): string[] {
  return attribute.startsWith("cfg_attr(") ? argumentsOf(attribute).slice(1).flatMap(meaningsOf) : [attribute];
}

const means = (attribute: Piece, pattern: RegExp): boolean =>
  meaningsOf(bare(attribute)).some((each) => pattern.test(each));

export const isTestFunction = ({ kind, attributes }: Item): boolean =>
  kind === "function" && attributes.some((attribute) => means(attribute, MARKS_TEST));

export const needsTests = (attributes: Piece[]): boolean =>
  attributes.map(bare).some((text) => text.startsWith("cfg(") && outsideTests(argumentsOf(text)[0] ?? "") === false);

export const excludesTests = (attribute: Piece): boolean => /^cfg\(.*not\(test\)/.test(bare(attribute));

/** Whether it decides if the tests below it are built, or from which file, or what runs them. */
export const isSwitch = (attribute: Piece): boolean =>
  means(attribute, /^(cfg\(|path=|no_main$|test_runner|reexport_test_harness_main)/);
