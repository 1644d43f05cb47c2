import { flagOf } from "../app/input.ts";
import { argumentsOf, type Declared, flagsOf, GLOBAL_FLAGS, type Parameter, termOf } from "./parameters.ts";
import { aboutGroup, byTask, commandsUnder, wordsAfter } from "./topics.ts";

const COLUMNS = 80;

/** Fills lines with pieces that are never broken. */
function fill(pieces: string[], width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + piece.length < width) lines[lines.length - 1] = `${last} ${piece}`;
    else lines.push(piece);
  }
  return lines;
}

const paragraph = (text: string): string => fill(text.split(" "), COLUMNS).join("\n");
const section = (title: string, lines: string[]): string => (lines.length > 0 ? [title, ...lines].join("\n  ") : "");
const page = (...sections: string[]): string => sections.filter(Boolean).join("\n\n");

function table(rows: [term: string, text: string][]): string[] {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 2;
  return rows.flatMap(([term, text]) =>
    fill(text.split(" "), COLUMNS - 2 - indent).map((line, at) => (at === 0 ? term : "").padEnd(indent) + line),
  );
}

export function exampleOf({ name, example = "" }: Declared): string {
  return `loopx ${name} ${example}`.trim();
}

/** A long example is broken before a flag, in a way that can be pasted. */
function exampleLines(op: Declared): string[] {
  const lines = fill(exampleOf(op).split(/ (?=--)(?=(?:[^"]*"[^"]*")*[^"]*$)/), COLUMNS - 6);
  return lines.map((line, at) => `${at > 0 ? "  " : ""}${line}${at < lines.length - 1 ? " \\" : ""}`);
}

/** The usage line, with the required flags and all positional arguments. */
export function usageOf(op: Declared): string {
  const terms = [...flagsOf(op).filter(({ isRequired }) => isRequired), ...argumentsOf(op)].map((parameter) => {
    // Arguments for a host come after `--`, because they may be flags themselves.
    const term = `${parameter.name === "args" ? "-- " : ""}${termOf(parameter)}`;
    const place = parameter.name === "args" ? 2 : Number(!parameter.isPositional);
    return { place, text: parameter.isRequired ? term : `[${term}]` };
  });
  return ["loopx", op.name, ...terms.sort((a, b) => a.place - b.place).map(({ text }) => text)].join(" ");
}

export function meaningOf({ description, isList, isPositional, choices = [] }: Parameter): string {
  const unnamed = choices.some((choice) => !description.includes(choice));
  return `${description}${unnamed ? `: ${choices.join(", ")}` : ""}${isList && !isPositional ? " (repeatable)" : ""}`;
}

const described = (parameters: Parameter[]): string[] =>
  table(parameters.map((each) => [termOf(each), meaningOf(each)]));

function overview(commands: Declared[]): string {
  const tasks = byTask(commands).map(([task, words]): [string, string] => [task, words.join(", ")]);
  const flags = GLOBAL_FLAGS.map(termOf).map((term, at, all) => (at < all.length - 1 ? `${term},` : term));
  return page(
    "LoopX keeps AI agent work that lasts days checked, bounded and on record.",
    section("Usage: loopx COMMAND", table(tasks)),
    section("Example:", [
      'loopx start-goal "Get the tests passing" --check "npm test" --agent claude',
      "loopx run",
      "loopx goal merge",
    ]),
    [
      ...fill(["Every command takes", ...flags], COLUMNS),
      "More: loopx COMMAND --help, loopx help flags, loopx --version",
    ].join("\n"),
  );
}

function groupHelp(commands: Declared[], group: string): string {
  const all = commandsUnder(commands, group);
  const examples = [...all.filter(({ example }) => example), ...all.filter(({ example }) => !example)].slice(0, 2);
  return page(
    `Usage: loopx ${group} COMMAND`,
    `${aboutGroup(commands, group)}.`,
    section("Commands:", table(wordsAfter(commands, group))),
    section("Example:", examples.flatMap(exampleLines)),
    `More: loopx ${group} COMMAND --help`,
  );
}

function commandHelp(op: Declared): string {
  return page(
    paragraph(`Usage: ${usageOf(op)}`),
    paragraph(`${op.summary}.`),
    section("Arguments:", described(argumentsOf(op))),
    section("Flags:", described(flagsOf(op))),
    section("Example:", exampleLines(op)),
    paragraph(`Every command takes ${GLOBAL_FLAGS.map(({ name }) => flagOf(name)).join(", ")}. See: loopx help flags`),
  );
}

/** `topic` is a command, a group, `flags`, or empty for the whole program. */
export function helpOn(commands: Declared[], topic: string): string {
  if (topic === "") return overview(commands);
  if (topic === "flags") return section("Every command takes:", described(GLOBAL_FLAGS));
  const op = commands.find(({ name }) => name === topic);
  return op ? commandHelp(op) : groupHelp(commands, topic);
}
