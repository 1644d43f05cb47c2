// Says what is wrong with a command line, and what was probably meant.

import { flagOf } from "../app/input.ts";
import { UsageError } from "../kernel/refusal.ts";
import { oneLine } from "../kernel/text.ts";
import type { Mistake } from "./commands.ts";
import { usageOf } from "./help.ts";
import { argumentsOf, type Declared, flagsOf, GLOBAL_FLAGS, termOf } from "./parameters.ts";
import { isGroup, wordsAfter } from "./topics.ts";

/** What other tools call these commands. A guess that shares a word with its command needs no entry. */
const OTHER_NAMES: Record<string, string[]> = {
  "start-goal": ["init", "new", "start", "create", "goal add", "goal new", "goal create", "goal start"],
  connect: ["init", "setup"],
  status: ["ls", "info", "goal status"],
  history: ["log", "events"],
  dashboard: ["ui", "web", "serve", "workspace"],
  upgrade: ["update"],
  "--version": ["version"],
  "goal edit": ["config"],
  "goal pause": ["stop", "goal stop"],
  "turn log": ["logs"],
  "todo list": ["task", "tasks"],
  "todo complete": ["done", "todo done", "todo finish"],
  "gate list": ["inbox", "questions"],
  "gate approve": ["accept", "gate accept"],
  "gate reject": ["deny", "gate deny"],
  "quota show": ["budget", "cost", "usage"],
  "run --detach": ["worker start"],
};

/** Verbs that stand for each other, in whichever group. */
const LIKE_VERBS = [
  ["list", "ls"],
  ["add", "new", "create", "open"],
  ["show", "get", "view", "status"],
  ["edit", "update", "set"],
  ["remove", "cancel", "rm", "delete"],
];

const MOST_SUGGESTED = 4;

/** Swapping two neighbours counts as one edit. */
function editsBetween(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : a.length + b.length;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]), swap));
    }
  }
  return at(a.length, b.length);
}

/** The names that are one typo away from the word, or else those that contain it. */
function nearest(typed: string, names: string[]): string[] {
  const word = typed.slice(0, 40).toLowerCase();
  const edits = names.map((name) => editsBetween(word, name));
  const least = Math.min(...edits);
  const close = names.filter((_, at) => edits[at] === least);
  const containing = names.filter((name) => word.length > 1 && `-${name}`.includes(`-${word}`));
  if (least <= 1 && word.length > 1) return close;
  return containing.length === 0 && least === 2 && word.length > 5 ? close : containing;
}

function likelyCommands(commands: Declared[], [first = "", second = ""]: string[]): string[] {
  const names = commands.map(({ name }) => name);
  const existing = (...guesses: string[]): string[] => guesses.filter((guess) => names.includes(guess));
  const wordsOf = (group?: string): string[] => wordsAfter(commands, group).map(([word]) => word);
  const knownAs = (typed: string): string[] =>
    Object.keys(OTHER_NAMES).filter((name) => OTHER_NAMES[name]?.includes(typed));
  const inGroup = (group: string): string[] => {
    const likeVerbs = LIKE_VERBS.find((verbs) => verbs.includes(second)) ?? [];
    const tries = [
      existing(`${group} ${second}`),
      knownAs(`${group} ${second}`),
      existing(...likeVerbs.map((verb) => `${group} ${verb}`)),
      nearest(second, wordsOf(group)).map((verb) => `${group} ${verb}`),
      /\d/.test(second) ? existing(`${group} show`) : [],
    ];
    return tries.find((found) => found.length > 0) ?? [];
  };
  if (isGroup(commands, first)) return inGroup(first);

  const asVerb = (verb: string): string[] => names.filter((name) => name.endsWith(` ${verb}`));
  const idGroup = Object.entries({ todo: /^t\d+$/, gate: /^g\d+$/ }).find(([, id]) => id.test(second))?.[0];
  const tries = [
    existing(`${second.replace(/s$/, "")} ${first}`, `${idGroup} ${first}`, `${first}-${second}`),
    existing(first.replace(/[-_:]/, " ")),
    [...knownAs(first), ...asVerb(first)],
    nearest(first, wordsOf()).flatMap((word) => {
      if (!isGroup(commands, word)) return word;
      return [...inGroup(word), ...existing(`${word} list`), `${word} --help`].slice(0, 1);
    }),
    nearest(first, [...new Set(names.flatMap((name) => name.split(" ")[1] ?? []))]).flatMap(asVerb),
  ];
  return tries.find((found) => found.length > 0) ?? [];
}

function likelyFlags(op: Declared | undefined, flag: string): string[] {
  const names = [...(op ? flagsOf(op) : []), ...GLOBAL_FLAGS].map(({ name }) => flagOf(name).slice(2));
  const typed = flag.replace(/^-+/, "");
  const all = [...new Set([...names, "help", "version"])];
  const found = typed.length === 1 ? all.filter((name) => name.startsWith(typed)) : nearest(typed, all);
  return found.map((name) => `--${name}`);
}

/** A word may be a database URL, so any password in it is removed. */
const quoted = (word: string): string => `"${oneLine(word.replace(/(:\/\/[^\s:@]*):\S*@/g, "$1@"), 60)}"`;

function suggesting(found: string[]): string {
  const listed = [...new Set(found)].slice(0, MOST_SUGGESTED).join(", ");
  return listed && ` Did you mean ${listed.replace(/, (?!.*,)/, " or ")}?`;
}

function unknownCommand(commands: Declared[], words: string[]): UsageError {
  const [first, second] = words;
  if (first === undefined) return new UsageError("A command is missing.", "See: loopx --help");
  const meant = suggesting(likelyCommands(commands, words).map((name) => `loopx ${name}`));
  if (!isGroup(commands, first))
    return new UsageError(`There is no command ${quoted(first)}.${meant}`, "See: loopx --help");
  const fault = second === undefined ? "needs a command" : `has no command ${quoted(second)}`;
  const verbs = wordsAfter(commands, first).map(([verb]) => verb);
  return new UsageError(
    `loopx ${first} ${fault}.${meant || ` It has ${verbs.join(", ")}.`}`,
    `See: loopx ${first} --help`,
  );
}

function unknownFlag(op: Declared | undefined, word: string): string {
  if (/^[^=]*\s/.test(word)) return `${quoted(word)} reads as a flag. Put -- before a text that starts with a dash.`;
  const [flag = ""] = word.split("=");
  const meant = likelyFlags(op, flag);
  if (meant.includes(flag)) return `${flag} takes no value.`;
  if (!op) return `The command must come before ${quoted(flag)}.${suggesting(meant)}`;
  const byPosition = argumentsOf(op).some(({ name }) => flag === flagOf(name) || flag === flagOf(`${name}_id`));
  return `loopx ${op.name} has no flag ${quoted(flag)}.${byPosition ? ` Give it by position: ${usageOf(op)}` : suggesting(meant)}`;
}

export function explain(commands: Declared[], mistake: Mistake): UsageError {
  if (mistake.fault === "command") return unknownCommand(commands, mistake.words);
  const refusal = (message: string): UsageError =>
    new UsageError(message, `See: loopx ${mistake.op ? `${mistake.op.name} ` : ""}--help`);
  switch (mistake.fault) {
    case "flag":
      return refusal(unknownFlag(mistake.op, mistake.flag));
    case "value":
      return refusal(`${mistake.flag} needs a value.`);
    case "twice":
      return refusal(`${mistake.flag} takes one value, and was given two.`);
    case "missing":
      return refusal(`${termOf(mistake.parameter)} is missing: ${usageOf(mistake.op)}`);
    case "excess": {
      const takesText = argumentsOf(mistake.op).some(({ name }) => ["text", "question"].includes(name));
      const usage = `: ${usageOf(mistake.op)}${mistake.op.fields.goal_id && !mistake.op.positional ? " [--goal-id ID]" : ""}`;
      const advice = takesText ? ". Put quotes around a text of several words." : usage;
      return refusal(`${quoted(mistake.word)} is one argument too many${advice}`);
    }
  }
}
