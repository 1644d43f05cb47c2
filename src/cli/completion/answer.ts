// `loopx tab-complete`, which the scripts call. The line is in a variable, since other users can read arguments.

import { execute } from "../../app/execute.ts";
import { CATALOGUE } from "../../hosts/catalogue.ts";
import { MANUAL_HOST } from "../../kernel/records.ts";
import { oneLine, plain } from "../../kernel/text.ts";
import { operation } from "../../operations/operation.ts";
import type { Declared } from "../parameters.ts";
import type { Terminal } from "../terminal.ts";
import { lookupFor } from "./ids.ts";
import { type Candidate, type Position, positionIn } from "./position.ts";
import { wordsOf } from "./words.ts";

/** An unreachable database must not hold up the shell's prompt. */
const TIMEOUT_MS = 3000;
const NOTE_LENGTH = 58;

function hostsFor({ command, parameter, candidates }: Position): Candidate[] {
  if (candidates.length > 0) return [];
  if (command === "todo handoff" && parameter?.name === "to") return [["owner", "You"]];
  const hosts = Object.entries(CATALOGUE);
  if (parameter?.name === "host")
    return [...hosts.map(([name, { label }]): Candidate => [name, label]), [MANUAL_HOST, ""]];
  // A host that needs a command is left out, because only `agent add` can give it one.
  const named = ["agent", "review", "planner", "inspector"].includes(parameter?.name ?? "");
  return hosts.flatMap(([name, { label, needsCommand }]): Candidate[] =>
    named && !needsCommand ? [[name, label]] : [],
  );
}

async function idsFor({ command, parameter, typed, given }: Position, terminal: Terminal): Promise<Candidate[]> {
  const lookup = parameter && lookupFor(command, parameter.name);
  if (!lookup) return [];
  const read = operation({
    ...({ name: "tab-complete", summary: "", callers: "anyone", reads: true, input: {} } as const),
    run: ({ db }) => db.read((sql) => lookup(sql, typed, given.get("goal_id"))),
  });
  setTimeout(() => process.exit(), TIMEOUT_MS).unref();
  // Outside a project, or in one that cannot be read, there is nothing to offer.
  // The same goes for a project that needs migrating, because pressing Tab must not start a migration.
  const session = { ...terminal.session(false), project: given.get("project"), readOnly: true };
  return execute(read, {}, session).catch(() => []);
}

export async function answerTab(commands: Declared[], terminal: Terminal): Promise<void> {
  const words = wordsOf(process.env.LOOPX_LINE ?? "", process.env);
  const program = words.slice(0, -1).findIndex((word) => /(^|\/)loopx$/.test(word));
  const position = positionIn(commands, words.slice(Math.max(program, 0) + 1));
  const { parameter, lead, typed, candidates } = position;
  if (/^(FILE|DIR|PATH|GLOB|SOURCE|CMD)/.test(parameter?.placeholder ?? "")) return terminal.say(":files\n");
  const all = new Map([...candidates, ...hostsFor(position), ...(await idsFor(position, terminal))]);
  // A value goes on the command line as it is, so it may hold nothing that a shell would read.
  const fitting = [...all].filter(([value]) => value.startsWith(typed) && /^[\w.-]+$/.test(value));
  terminal.say(fitting.map(([value, note]) => `${lead}${value}\t${oneLine(plain(note), NOTE_LENGTH)}\n`).join(""));
}
