// Reads enough of a Makefile to tell what its targets run. Make itself is never started.

export interface Recipes {
  /** Each has a shell of its own. `text` is what that shell gets, and `written` is what the Makefile says. */
  lines: { text: string; written: string }[];
  /** The targets, and all the targets and files that they need. */
  needs: string[];
  /** Those of them whose recipes make would skip if it found a file of that name, and whether a recipe makes one. */
  skippable: { name: string; isBuilt: boolean }[];
}

const RULE = /^([^\s#:=][^\n:=]*):(?!:?=)([^\n#]*).*\n?((?:\t.*\n?|\n)*)/gm;
const ASSIGNMENT = /^ *(?:export +|override +)?(\w+)[ \t]*(:{0,2}|[?+!])=([^\n#]*)/gm;
const INNERMOST_REFERENCE = /(?<!\$)\$(?:\(([^()]*)\)|\{([^{}]*)\})/g;
/** Variables may refer to themselves, or multiply. */
const MOST_EXPANSIONS = 200;

/** A variable that is set twice, added to, or set by a command has no one value. */
function variablesOf(makefile: string, overrides: string[]): Map<string, string | null> {
  const assigned = new Map<string, string | null>();
  for (const [, name = "", operator = "", value = ""] of makefile.matchAll(ASSIGNMENT))
    assigned.set(name, assigned.has(name) || /[+!]/.test(operator) ? null : value.trim());
  for (const [name = "", value = ""] of overrides.map((word) => word.split(/=(.*)/s))) assigned.set(name, value);
  return new Map([["MAKE", "make"], ["CURDIR", "."], ["HOME", "$HOME"], ...assigned]);
}

/** What has no known value becomes a shell variable, which may stand for anything. */
function expand(written: string, variables: Map<string, string | null>): string {
  let [text, left] = [written, MOST_EXPANSIONS];
  while (text.search(INNERMOST_REFERENCE) >= 0)
    text = text.replace(INNERMOST_REFERENCE, (_, a, b) => (left-- > 0 ? variables.get(a ?? b) : null) ?? "$UNKNOWN");
  return text.replaceAll("$$", "$");
}

/** The files that `include` lines name, as paths or globs. One whose name cannot be worked out is left out. */
export function includesOf(source: string, words: string[]): string[] {
  const makefile = source.replaceAll("\\\n", " ");
  const variables = variablesOf(
    makefile,
    words.filter((word) => word.includes("=")),
  );
  return [...makefile.matchAll(/^ *[-s]?include[ \t]+([^\n#]*)/gm)]
    .flatMap(
      ([, names = ""]) =>
        expand(names.replace(/\$\(wildcard ((?:[^()]|\(\w+\))*)\)/g, "$1"), variables).match(/\S+/g) ?? [],
    )
    .filter((name) => !name.includes("$"));
}

/** `words` are make's targets and its `NAME=value` arguments. Null if a target has no rule. */
export function recipesOf(source: string, words: string[]): Recipes | null {
  const makefile = source.replaceAll("\\\n", " ");
  const overrides = words.filter((word) => word.includes("="));
  const variables = variablesOf(makefile, overrides);
  const namesIn = (list = ""): string[] => expand(list, variables).match(/[^\s|]+/g) ?? [];
  const rules = [...makefile.matchAll(RULE)].map(([, targets, needs, recipe = ""]) => {
    const lines = recipe.replace(/^\t[@+-]*/gm, "");
    return { targets: namesIn(targets), needs: namesIn(needs), lines };
  });
  const rulesFor = (target: string) => rules.filter(({ targets }) => targets.includes(target));
  const wanted = words.filter((word) => !overrides.includes(word));
  const first = rules.flatMap(({ targets }) => targets).find((target) => !target.startsWith("."));
  const needs = new Set(wanted.length > 0 ? wanted : [first ?? ""]);
  if ([...needs].some((target) => rulesFor(target).length === 0)) return null;

  const lines: string[] = [];
  for (const target of needs) {
    for (const rule of rulesFor(target)) {
      for (const each of rule.needs) needs.add(each);
      lines.push(...(rulesFor(".ONESHELL").length > 0 ? [rule.lines] : rule.lines.split("\n")));
    }
  }
  const withText = (written: string) => ({ written, text: expand(written, variables).replace(/^[@+-]+/, "") });
  const phony = rulesFor(".PHONY").flatMap((rule) => rule.needs);
  const skippable = [...needs].flatMap((name) => {
    const recipe = expand(
      rulesFor(name)
        .map((rule) => rule.lines)
        .join(""),
      variables,
    );
    const isBuilt =
      recipe.includes("$@") ||
      recipe.split(/[\s>;]+/).some((word) => word.replace(/^\.\//, "") === name) ||
      /\.\w+$/.test(name);
    return recipe.trim() === "" || phony.includes(name) ? [] : [{ name, isBuilt }];
  });
  return { lines: lines.filter(Boolean).map(withText), needs: [...needs], skippable };
}
