// Works out what a half-typed line wants next.

import { flagOf } from "../../app/input.ts";
import { commandIn } from "../commands.ts";
import { argumentsOf, type Declared, flagsOf, GLOBAL_FLAGS, type Parameter } from "../parameters.ts";
import { isGroup, wordsAfter } from "../topics.ts";

export type Candidate = [value: string, note: string];

export interface Position {
  /** The part of the last word that is being completed, and the `--flag=` before it, if any. */
  typed: string;
  lead: string;
  /** The candidates that are known without opening the project. */
  candidates: Candidate[];
  /** The command, and the parameter whose value is due. */
  command?: string | undefined;
  parameter?: Parameter | undefined;
  /** The flags so far, by their fields' names. */
  given: Map<string, string>;
}

const HELP: Parameter = { name: "help", placeholder: "", description: "Show the flags and an example" };

function flagsFor(op: Declared | undefined): Parameter[] {
  const own = op ? flagsOf(op) : [];
  return [...own, ...GLOBAL_FLAGS.filter(({ name }) => !own.some((flag) => flag.name === name)), HELP];
}

/** `words` are the words after `loopx`. */
export function positionIn(commands: Declared[], words: string[]): Position {
  const operands: string[] = [];
  const given = new Map<string, string>();
  const flagNamed = (word: string) => flagsFor(commandIn(commands, operands)).find(({ name }) => flagOf(name) === word);
  let due: Parameter | undefined;
  let isPastFlags = false;
  for (const word of words.slice(0, -1)) {
    if (due) {
      given.set(due.name, word);
      due = undefined;
    } else if (isPastFlags || !word.startsWith("--")) operands.push(word);
    else if (word === "--") isPastFlags = true;
    else {
      const [name = "", value] = word.split(/=(.*)/s);
      const flag = flagNamed(name);
      if (flag?.placeholder && value === undefined) due = flag;
      else if (flag) given.set(flag.name, value ?? "");
    }
  }

  const last = words.at(-1) ?? "";
  const isHelp = operands[0] === "help";
  const [first, second] = isHelp ? operands.slice(1) : operands;
  const op = commandIn(commands, operands);
  const offer = (candidates: Candidate[]): Position => ({ typed: last, lead: "", candidates, given });
  const values = (parameter: Parameter | undefined, lead = ""): Position => {
    const choices = [...(parameter?.choices ?? []), ...(parameter?.name === "format" ? ["text", "json"] : [])];
    const candidates = [...new Set(choices)].map((choice): Candidate => [choice, ""]);
    return { typed: last.slice(lead.length), lead, candidates, command: op?.name, parameter, given };
  };
  const flags = (): Position => {
    const unused = flagsFor(op).filter(({ name, isList }) => isList || !given.has(name));
    return offer(isPastFlags ? [] : unused.map(({ name, description }) => [flagOf(name), description]));
  };

  if (due) return values(due);
  const joined = isPastFlags ? undefined : /^(--[\w-]+)=/.exec(last);
  if (joined) return values(flagNamed(joined[1] ?? ""), joined[0]);
  if (last.startsWith("-")) return flags();
  if (first === undefined) return offer(wordsAfter(commands));
  if (isGroup(commands, first) && second === undefined) return offer(wordsAfter(commands, first));
  if (!op) return offer([]);
  const positional = argumentsOf(op);
  const next = positional[operands.length - op.name.split(" ").length] ?? positional.find(({ isList }) => isList);
  return next ? values(next) : flags();
}
