// The scan's settings: a project's own patterns, and the findings that it allows.
import * as v from "valibot";
import { matcher } from "../kernel/scope.ts";
import type { Pattern } from "./patterns.ts";
import { RULES } from "./rules/rule.ts";
import type { Secrets } from "./secrets.ts";
import { brokenSettings, globs, readSettings, sectionOf, tables, words } from "./settings.ts";

export interface ScanConfig {
  patterns: Pattern[];
  allow: { covers(path: string): boolean; rule: string; reason: string }[];
  /** The secrets in this machine's environment, which are found whatever they look like. */
  secrets?: Pick<Secrets, "hits">;
}

const regex = v.pipe(
  v.string("must be text in quotes"),
  v.nonEmpty("is empty"),
  // Between double quotes, TOML reads \b as a backspace, and the pattern would never match.
  v.excludes("\b", "has \\b between double quotes; put it in 'single quotes'"),
);

function compile({ name, regex: source }: { name: string; regex: string }): Pattern {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_. -]{0,63}$/u.test(name))
    throw brokenSettings(`the pattern "${name}" needs a name of up to 64 letters, digits, spaces or ._-`);
  if (Object.hasOwn(RULES, name)) throw brokenSettings(`the pattern "${name}" has the name of a built-in rule`);
  try {
    // JavaScript has no (?i), which is how other scanners' patterns ignore case.
    const flags = `gm${source.startsWith("(?i)") ? "i" : ""}${/\\p\{/i.test(source) ? "u" : ""}`;
    return { name, regex: new RegExp(source.replace(/^\(\?i\)/, ""), flags) };
  } catch (error) {
    throw brokenSettings(`the regex of the pattern "${name}" is broken: ${String(error).split(": ").at(-1)}`);
  }
}

export function parseScanConfig(tomlText: string | null): ScanConfig {
  const { patterns, allow } = sectionOf(tomlText, "boundary", {
    patterns: tables({ name: words, regex }),
    allow: tables({ path: globs, rule: words, reason: words }),
  });
  const rules = [...Object.keys(RULES), ...patterns.map(({ name }) => name)];
  const stray = allow.find(({ rule }) => !rules.includes(rule));
  if (stray) throw brokenSettings(`there is no rule "${stray.rule}" to allow; the rules are ${rules.join(", ")}`);
  return {
    patterns: patterns.map(compile),
    allow: allow.map(({ path, rule, reason }) => ({ covers: matcher(path), rule, reason })),
  };
}

export function loadScanConfig(root: string): ScanConfig {
  return parseScanConfig(readSettings(root));
}
