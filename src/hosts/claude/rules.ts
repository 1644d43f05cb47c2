// Claude Code's permission rules name files by gitignore patterns, and a turn works in another folder than the owner.
import { join } from "node:path";
import { isIn } from "../../kernel/paths.ts";
import { type Places, realPathOf, startInCheckout } from "../checkout.ts";

const PATH_RULE = /^(Read|Edit|Write|NotebookEdit|Glob|Grep)\(([^!].*)\)$/s;

const literal = (path: string): string => path.replace(/[\\*?[\]]/g, "\\$&");

/** A rule for `pattern` under a folder. A leading `//` makes a path absolute. */
export const ruleUnder = (tool: string, folder: string, pattern: string): string =>
  `${tool}(/${join(literal(folder), pattern)})`;

export const namesPath = (rule: string): boolean => PATH_RULE.test(rule);

/** Writes out the folder from which a `/path` starts, so that the rule means the same in another settings file. */
export function anchored(rule: string, anchor: string): string {
  const [, tool = "", pattern = ""] = PATH_RULE.exec(rule) ?? [];
  return /^\/(?!\/)/.test(pattern) ? ruleUnder(tool, anchor, pattern) : rule;
}

/** A rule with the absolute path that it has in the checkout, and then its twin for the workspace, if it has one. */
export function inBothPlaces(rule: string, anchor: string, places: Places, home: string): string[] {
  const [, tool = "", pattern] = PATH_RULE.exec(anchored(rule, anchor)) ?? [];
  if (pattern === undefined) return [];
  const absolute = absolutePattern(pattern, startInCheckout(places), home);
  const checkout = [places.checkout, realPathOf(places.checkout)].map(literal).find((each) => isIn(each, absolute));
  const twin = checkout ? [ruleUnder(tool, places.root, absolute.slice(checkout.length))] : [];
  return [`${tool}(/${absolute})`, ...twin];
}

function absolutePattern(pattern: string, start: string, home: string): string {
  if (pattern.startsWith("//")) return pattern.slice(1);
  if (pattern.startsWith("~/")) return join(literal(home), pattern.slice(2));
  // A name with no folder matches at any depth.
  const isName = !pattern.replace(/^\.\/|\/$/g, "").includes("/");
  return join(literal(start), isName ? "**" : "", pattern);
}
