// The public surface, one line an item. `node scripts/record-surface.mjs` records it.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { flagOf } from "../../src/app/input.ts";
import { COMMANDS } from "../../src/cli/catalogue.ts";
import type { Declared } from "../../src/cli/commands.ts";
import { argumentsOf, flagsOf, GLOBAL_FLAGS, type Parameter } from "../../src/cli/parameters.ts";
import { EVENT_TYPES } from "../../src/kernel/events.ts";
import { TOOLS } from "../../src/mcp/tools.ts";
import { createApp, type Site } from "../../src/server/app.ts";
import { typedSurface } from "./typed-surface.ts";

/** The one kind of line that promises an absence: nothing more than these is required. */
const REQUIRES = ": requires only";

function parameterLines(prefix: string, { placeholder, isList, choices = [] }: Parameter): string[] {
  const item = `${prefix}${placeholder ? " VALUE" : ""}`;
  return [item, ...(isList ? [`${item} repeats`] : []), ...choices.map((choice) => `${prefix} = ${choice}`)];
}

export function commandSurface(op: Declared & { callers?: string }): string[] {
  const prefix = `command ${op.name}`;
  const required = [...argumentsOf(op), ...flagsOf(op)].filter(({ isRequired }) => isRequired);
  return [
    [prefix + REQUIRES, ...required.map(({ name }) => name).sort()].join(" "),
    ...(op.callers === "anyone" ? [`${prefix}: agents may call it`] : []),
    ...flagsOf(op).flatMap((flag) => parameterLines(`${prefix}: ${flagOf(flag.name)}`, flag)),
    ...argumentsOf(op).flatMap((each, at) => parameterLines(`${prefix}: argument ${at + 1} ${each.name}`, each)),
  ];
}

function routes(): string[] {
  // No request is made, so it needs no project, and any folder will do for its pages.
  const app = createApp({ access: {}, session: {}, webFolder: fileURLToPath(new URL(".", import.meta.url)) } as Site);
  return app.routes.filter(({ path }) => !path.includes("*")).map(({ method, path }) => `route ${method} ${path}`);
}

/** Those that the manual names, and that the build still has. */
function variables(): string[] {
  const namesIn = (folder: string, ending: string): string[] =>
    readdirSync(new URL(`../../${folder}`, import.meta.url))
      .filter((name) => name.endsWith(ending))
      .flatMap(
        (name) =>
          readFileSync(new URL(`../../${folder}/${name}`, import.meta.url), "utf8").match(/LOOPX_[A-Z_]+/g) ?? [],
      );
  const built = new Set(namesIn("dist", ".cjs"));
  return namesIn("docs", ".md").flatMap((name) => (built.has(name) ? `variable ${name}` : []));
}

const sorted = (lines: string[]): string[] => [...new Set(lines)].sort();

export function currentSurface(): string[] {
  return sorted([
    ...COMMANDS.flatMap(commandSurface),
    ...GLOBAL_FLAGS.flatMap((flag) => parameterLines(`every command: ${flagOf(flag.name)}`, flag)),
    ...routes(),
    ...variables(),
    ...TOOLS.flatMap(({ name, fields }) => [`mcp ${name}`, ...fields.map((field) => `mcp ${name}: ${field}`)]),
    ...EVENT_TYPES.map((type) => `event ${type}`),
    ...typedSurface(),
  ]);
}

export const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);

export function lostFrom(recorded: string[], current: string[]): string[] {
  const present = new Set(current);
  return recorded.filter((line) => {
    const [command, allowed] = line.split(REQUIRES);
    if (allowed === undefined) return !present.has(line);
    const required = current.find((each) => each.startsWith(command + REQUIRES))?.split(REQUIRES)[1];
    return !required?.split(" ").every((name) => allowed.split(" ").includes(name));
  });
}

export const withAdditions = (recorded: string[], current: string[]): string[] => sorted([...recorded, ...current]);
