// Parses a command line from the declarations. Only the named command gets a parser, which saves 0.2 of `node -e 0`.

import { Command, Option } from "commander";
import * as v from "valibot";
import { flagOf } from "../app/input.ts";
import { UsageError } from "../kernel/refusal.ts";
import { argumentsOf, type Declared, flagsOf, GLOBAL_FLAGS, type Parameter } from "./parameters.ts";

export interface Globals {
  project?: string;
  dryRun?: boolean;
  asAgent?: boolean;
}

/** What is wrong with a command line. `mistakes.ts` puts it in words. */
export type Mistake =
  | { fault: "command"; words: string[] }
  | { fault: "flag" | "value" | "twice"; op: Declared | undefined; flag: string }
  | { fault: "excess"; op: Declared; word: string }
  | { fault: "missing"; op: Declared; parameter: Parameter };

export type Reading<Op> =
  | { wants: "run"; op: Op; input: Record<string, unknown>; globals: Globals }
  | { wants: "help"; topic: string }
  | { wants: "version" }
  | { wants: "correction"; mistake: Mistake };

const camel = (field: string): string => field.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/**
 * `--format` is one flag with two uses. Every command takes `text` and `json`, which say how its result is printed.
 * An operation with a `format` field gets any other value, and those two as well if the field has them.
 */
export function ownFormat({ name, fields }: Declared, given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  if (given === "text" || given === "json") return fields.format && v.is(fields.format, given) ? given : undefined;
  if (fields.format) return given;
  throw new UsageError(`--format must be one of text, json, not "${given}".`, `See: loopx ${name} --help`);
}

/** `operands` come before the first flag that is not one of these, and `unknown` is all from that flag on. */
function takeFlags(flags: Parameter[], argv: string[]) {
  const parser = new Command().exitOverride().configureOutput({ outputError: () => {} });
  for (const { name, placeholder } of flags) {
    const option = new Option(placeholder ? `${flagOf(name)} <${placeholder}>` : flagOf(name));
    // Commander would take --no-x for the opposite of --x, and not for a field of its own.
    option.negate = false;
    if (placeholder) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    parser.addOption(option);
  }
  try {
    const words = parser.parseOptions(argv);
    const values = parser.opts<Record<string, unknown>>();
    let twice: string | undefined;
    for (const { name, placeholder, isList } of flags) {
      const all = values[camel(name)];
      if (isList || !Array.isArray(all)) continue;
      // The last value wins, as scripts expect. A repeated command is refused, since a check would be lost silently.
      if (placeholder === "CMD" && new Set(all).size > 1) twice = flagOf(name);
      values[camel(name)] = all.at(-1);
    }
    return { ...words, values, twice };
  } catch {
    // Commander throws here only when the last word is a flag that needs a value.
    return null;
  }
}

/** The command that these words begin with. A bare `turn` is `turn run-once`. */
export function commandIn<Op extends Declared>(commands: Op[], [first, second]: string[]): Op | undefined {
  const both = first === "turn" ? `turn ${second ?? "run-once"}` : `${first} ${second}`;
  return commands.find(({ name }) => name === both || (name === first && !name.includes(" ")));
}

const wrong = (mistake: Mistake) => ({ wants: "correction", mistake }) as const;

function readHelp(commands: Declared[], [first, second]: string[]): Reading<never> {
  const words = [first, second].filter((word) => word !== undefined);
  const isGroup = second === undefined && commands.some(({ name }) => name.startsWith(`${first} `));
  const topic = first === undefined || first === "flags" || isGroup ? (first ?? "") : commandIn(commands, words)?.name;
  return topic === undefined ? wrong({ fault: "command", words }) : { wants: "help", topic };
}

function readInput<Op extends Declared>(op: Op, argv: string[], globals: Record<string, unknown>): Reading<Op> {
  const flags = flagsOf(op).filter(({ name }) => name !== "format");
  const own = takeFlags(flags, argv);
  if (!own) return wrong({ fault: "value", op, flag: argv.at(-1) ?? "" });
  if (own.twice) return wrong({ fault: "twice", op, flag: own.twice });
  if (own.unknown[0]) return wrong({ fault: "flag", op, flag: own.unknown[0] });

  const format = ownFormat(op, globals.format as string | undefined);
  const values: Record<string, unknown> = { ...globals, ...own.values, format };
  const positional = argumentsOf(op);
  for (const { name, isList } of positional) {
    // A positional goal may also be given as --goal-id.
    const flagged = values[camel(name)];
    const value = isList ? own.operands.splice(0) : (own.operands.shift() ?? flagged);
    if (flagged !== undefined && flagged !== value) return wrong({ fault: "twice", op, flag: flagOf(name) });
    values[camel(name)] = value;
  }
  if (own.operands[0] !== undefined) return wrong({ fault: "excess", op, word: own.operands[0] });
  const parameter = [...positional, ...flags].find(({ name, isRequired, isList }) => {
    const value = values[camel(name)];
    return isRequired && (value === undefined || (isList && String(value) === ""));
  });
  if (parameter) return wrong({ fault: "missing", op, parameter });

  const given = Object.keys(op.fields).map((name) => [name, values[camel(name)]]);
  return { wants: "run", op, input: Object.fromEntries(given.filter(([, value]) => value !== undefined)), globals };
}

/** Finds a flag whose value is another flag, as in `--check --dry-run`, where either reading could do harm. */
function flagWithoutValue(op: Declared | undefined, argv: string[]): string | undefined {
  const flags = [...GLOBAL_FLAGS, ...(op ? flagsOf(op) : [])];
  const named = (word?: string): Parameter | undefined => flags.find(({ name }) => flagOf(name) === word);
  const words = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined);
  return words.find((word, at) => {
    const next = words[at + 1] ?? "";
    return next[0] === "-" && named(word)?.placeholder && (named(next) || /^(-[hV]|--help|--version)$/.test(next));
  });
}

export function readCommandLine<Op extends Declared>(commands: Op[], argv: string[]): Reading<Op> {
  const common = takeFlags(GLOBAL_FLAGS, argv);
  if (!common) return wrong({ fault: "value", op: undefined, flag: argv.at(-1) ?? "" });
  const { operands, unknown, values } = common;
  const beforeDashes = unknown.includes("--") ? unknown.slice(0, unknown.indexOf("--")) : unknown;
  const has = (...flags: string[]): boolean => flags.some((flag) => beforeDashes.includes(flag));
  const op = commandIn(commands, operands);

  const flag = flagWithoutValue(op, argv);
  if (flag) return wrong({ fault: "value", op, flag });
  if (has("--version", "-V") || argv.join() === "-v") return { wants: "version" };
  if (!op && operands.slice(0, 2).includes("help"))
    return readHelp(commands, operands.toSpliced(operands.indexOf("help"), 1));
  if (has("--help", "-h") || argv.length === 0) return readHelp(commands, operands);
  if (operands.length === 0 && unknown[0]) return wrong({ fault: "flag", op, flag: unknown[0] });
  if (!op) return wrong({ fault: "command", words: operands });
  const rest = operands.slice(op.name.split(" ").length);
  // Commander has consumed any --, so it is put back to keep the words after it from being read as flags.
  return readInput(op, unknown.length > 0 ? [...rest, ...unknown] : ["--", ...rest], values);
}
