// The kinds of input that operations take. Each error message is worded to follow the name of its flag.

import * as v from "valibot";
import {
  parseCount,
  parseDollarsAsMicros,
  parseDurationAsMs,
  parseMinutesAsMs,
  parseSizeAsBytes,
} from "../kernel/amounts.ts";
import { joinPath } from "../kernel/command-line.ts";
import { DEFAULTS, LIMITS } from "../kernel/limits.ts";
import { parsePrice } from "../kernel/price.ts";
import { CAPABILITY } from "../kernel/routing.ts";
import { oneLine } from "../kernel/text.ts";

export type FlagsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** `placeholder` stands for the value in help. */
export function required<Schema extends v.GenericSchema>(schema: Schema, placeholder: string, description: string) {
  return { ...schema, placeholder, description };
}

export function optional<Schema extends v.GenericSchema>(schema: Schema, placeholder: string, description: string) {
  return required(v.optional(schema), placeholder, description);
}

export function repeated<Schema extends v.GenericSchema>(schema: Schema, placeholder: string, description: string) {
  return optional(v.array(schema), placeholder, description);
}

/** A list in which `none` is no item, so that the word alone gives an empty list. */
export function repeatedOrNone<Schema extends v.GenericSchema<string>>(
  schema: Schema,
  placeholder: string,
  description: string,
) {
  const withoutNone = v.transform((items: v.InferOutput<Schema>[]) => items.filter((item) => item !== "none"));
  return optional(v.pipe(v.array(schema), withoutNone), placeholder, description);
}

export function toggle(description: string) {
  return optional(v.boolean(), "", description);
}

export const anyText = v.pipe(
  v.string("must be text"),
  v.maxBytes(LIMITS.textBytes, "is over the limit of 64 KB for a text"),
  v.check((value) => !value.includes("\0"), "holds a NUL character"),
);

export const text = v.pipe(
  anyText,
  v.check((value) => value.trim() !== "", "is empty"),
);

export const id = v.pipe(text, v.trim());

/** An empty command, or `none`, is no command. */
export const command = v.pipe(
  anyText,
  v.transform((value) => (["", "none"].includes(value.trim()) ? null : value)),
);

/** An id that is also valid in the name of a branch and of a folder. */
export const newId = v.pipe(
  v.string(),
  v.regex(
    /^[A-Za-z0-9](?!.*\.\.)[\w.-]{0,63}(?<!\.|\.lock)$/,
    "must be 1 to 64 letters, digits or ._-, starting with a letter or digit",
  ),
);

export const commitId = v.pipe(id, v.regex(/^[\da-f]{7,64}$/, "must be a commit's id, or at least 7 digits of one"));

export const capability = v.pipe(
  id,
  v.regex(CAPABILITY, "must be one word, such as gpu; repeat the flag for more"),
  v.toLowerCase(),
);

export const instanceId = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z0-9][\w.:-]{0,127}$/, "must be 1 to 128 letters, digits or ._:-, starting with a letter or digit"),
);

export const glob = v.pipe(
  id,
  v.check(
    (value) => !/^[/~!]|(^|\/)\.\.(\/|$)/.test(value),
    "must be a path or glob from the project's root, such as src/**",
  ),
);

/** A plain path inside the project, without its leading `./` or closing `/`. */
export const projectPath = v.pipe(
  id,
  v.check(
    (value) => !/^[/~]|(^|\/)\.\.(\/|$)|\*/.test(value),
    "must be a path from the project's root, such as .env or data, and no glob",
  ),
  v.transform((value) => joinPath("", value)),
  v.check((value) => !/^$|^\.(git|loopx)(\/|$)/.test(value), "cannot be the project itself, .git or .loopx"),
);

/** A path inside the project, or one beside it such as `../lib`. */
export const linkPath = v.pipe(
  id,
  v.check(
    (value) => v.is(projectPath, value.replace(/^\.\.\//, "")),
    "must be a path from the project's root, such as data, or one beside it, such as ../lib, and no glob",
  ),
  v.transform((value) => joinPath("", value)),
);

export function choice<const Options extends readonly string[]>(options: Options) {
  return v.picklist(options, (issue) => `must be one of ${options.join(", ")}, not ${issue.received}`);
}

function parsed<Value>(parse: (text: string) => Value | undefined, expected: string) {
  return v.pipe(
    v.union([v.string(), v.number()], `must be ${expected}`),
    v.rawTransform(({ dataset, addIssue, NEVER }): Value => {
      const value = parse(String(dataset.value));
      if (value !== undefined) return value;
      addIssue({ message: `must be ${expected}, not "${oneLine(String(dataset.value), 40)}"` });
      return NEVER;
    }),
  );
}

function amount(parse: (text: string) => number | null, expected: string) {
  return {
    positive: parsed((value) => parse(value) || undefined, `${expected}, above zero`),
    orNone: parsed((value) => (/^none$/i.test(value) ? null : (parse(value) ?? undefined)), `${expected}, or none`),
  };
}

export const count = amount(parseCount, "a whole number such as 50 or 500k");
export const dollars = amount(parseDollarsAsMicros, "dollars such as 5 or '$2.50'");
export const minutes = amount(parseMinutesAsMs, "minutes such as 90 or 2h");
export const duration = amount(parseDurationAsMs, "a duration such as 90s, 30m or 1h30m");

export const size = amount(parseSizeAsBytes, "a size such as 512MB or 2GB");

export const price = parsed(
  (value) => (/^none$/i.test(value) ? null : (parsePrice(value) ?? undefined)),
  "three amounts of dollars, for a million input, cached and output tokens, such as 3,0.30,15",
);

/** A line of a file in the project, or `none`. */
export const place = parsed((value) => {
  const [, path = "", line] = /^(.+):([1-9]\d{0,8})$/s.exec(value.trim()) ?? [];
  const checked = v.safeParse(projectPath, path);
  return value === "none" ? null : checked.success ? { path: checked.output, line: Number(line) } : undefined;
}, "a path from the project's root and a line, such as src/rule.js:61");

export const number = parsed(
  (value) => (value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : undefined),
  "a plain number such as 0.93",
);

export function between(least: number, most: number) {
  return parsed((value) => {
    const number = parseCount(value);
    return number !== null && number >= least && number <= most ? number : undefined;
  }, `a whole number from ${least} to ${most}`);
}

const cursor = parsed((value) => (/^\d{1,15}$/.test(value) ? Number(value) : undefined), "the next_cursor of a page");

export const PAGING = {
  limit: required(v.optional(between(1, LIMITS.pageSize), DEFAULTS.pageSize), "N", "The most to list (100)"),
  cursor: optional(cursor, "CURSOR", "Where the last page ended"),
};
