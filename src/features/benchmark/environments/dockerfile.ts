// Interprets the parts of a Dockerfile that need no container engine: WORKDIR, COPY and ENV.

import { posix } from "node:path";
import { oneLine, plural } from "../../../kernel/text.ts";
import { taskError } from "./environment.ts";

export interface Copy {
  /** Paths or patterns in the context. */
  sources: string[];
  /** The destination ends in a slash if it must be a folder. */
  to: string;
  mode: number | undefined;
}

export interface Layout {
  workdir: string;
  env: Record<string, string>;
  copies: Copy[];
  warnings: string[];
}

/** Returns each instruction as one line, without comments or the bodies of here-documents. */
function instructionsIn(text: string): { verb: string; rest: string }[] {
  const lines = text.split(/\r?\n/);
  const found: { verb: string; rest: string }[] = [];
  for (let at = 0, joined = ""; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (/^\s*(#|$)/.test(line)) continue;
    joined += line.replace(/\\\s*$/, "");
    if (/\\\s*$/.test(line) && at + 1 < lines.length) continue;
    const [, verb = "", rest = ""] = /^\s*(\S+)\s*(.*)$/s.exec(joined) ?? [];
    found.push({ verb: verb.toUpperCase(), rest: rest.trim() });
    for (const [, end] of rest.matchAll(/(?<!<)<<-?["']?([A-Za-z_]\w*)/g)) {
      const last = lines.findIndex((each, index) => index > at && each.trim() === end);
      if (last >= 0) at = last;
    }
    joined = "";
  }
  return found;
}

const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s\\])+/g;
const VARIABLE = /\\(.)|\$\{(\w+)(?::?([-+])([^}]*))?\}|\$(\w+)/g;

function expand(word: string, variables: Record<string, string>): string {
  const substitute = (text: string): string =>
    text.replace(VARIABLE, (_, escaped?: string, braced?: string, sign?: string, other = "", bare?: string) => {
      const name = braced ?? bare ?? "";
      const value = Object.hasOwn(variables, name) ? (variables[name] ?? "") : "";
      return escaped ?? (sign === "-" ? value || other : sign === "+" ? value && other : value);
    });
  return word.replace(
    /"((?:\\.|[^"\\])*)"|'([^']*)'|(?:\\.|[^"'\\])+/g,
    (bare, double?: string, single?: string) => single ?? substitute(double ?? bare),
  );
}

function assignments(rest: string, variables: Record<string, string>): Record<string, string> {
  const [, name, value] = /^([^\s=]+)\s+(.*)$/s.exec(rest) ?? [];
  if (name) return { [name]: expand(value ?? "", variables) };
  const pairs = (rest.match(WORD) ?? []).flatMap((word) => {
    const [, key, given] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    return key ? [[key, expand(given ?? "", variables)]] : [];
  });
  return Object.fromEntries(pairs);
}

/** Returns null if the sources are not files in the build context. */
function copyOf(verb: string, rest: string, { workdir }: Layout, variables: Record<string, string>): Copy | null {
  const flags = /^(--\S+\s+)*/.exec(rest)?.[0] ?? "";
  const paths = rest.slice(flags.length);
  const words = (paths.startsWith("[") ? paths.match(/"(?:\\.|[^"\\])*"/g) : paths.match(WORD)) ?? [];
  const sources = words.map((word) => expand(word, variables));
  const to = sources.pop() ?? "";
  const isForeign = (source: string): boolean =>
    /^<</.test(source) || (verb === "ADD" && /:\/\/|\.(tar(\.\w+)?|tgz)$/.test(source));
  if (flags.includes("--from") || sources.length === 0 || sources.some(isForeign)) return null;
  const mode = /--chmod=([0-7]+)/.exec(flags)?.[1];
  const slash = sources.length > 1 || /(^|\/)\.?$/.test(to) ? "/" : "";
  return { sources, to: posix.resolve(workdir, to) + slash, mode: mode ? Number.parseInt(mode, 8) : undefined };
}

/** `inherited` stands for the base image's variables. Only the last stage counts, with the stages that it is built on. */
export function layoutOf(dockerfile: string, inherited: Record<string, string>): Layout {
  const fresh = (): Layout & { runs: number } => ({
    workdir: "/",
    env: { ...inherited },
    copies: [],
    warnings: [],
    runs: 0,
  });
  const stages = new Map<string, ReturnType<typeof fresh>>();
  const args: Record<string, string> = {};
  let layout = fresh();
  const instructions = instructionsIn(dockerfile);
  if (!instructions.some(({ verb }) => verb === "FROM")) throw taskError("The Dockerfile has no FROM line.");
  for (const { verb, rest } of instructions) {
    const variables = { ...args, ...layout.env };
    const copy = verb === "COPY" || verb === "ADD" ? copyOf(verb, rest, layout, variables) : undefined;
    if (verb === "FROM") {
      const [image = "", , name] = rest
        .replace(/^(--\S+\s+)*/, "")
        .toLowerCase()
        .split(/\s+/);
      layout = structuredClone(stages.get(image)) ?? fresh();
      if (name) stages.set(name, layout);
    } else if (verb === "ARG") Object.assign(args, rest.includes("=") ? assignments(rest, variables) : {});
    else if (verb === "ENV") Object.assign(layout.env, assignments(rest, variables));
    else if (verb === "WORKDIR") layout.workdir = posix.resolve(layout.workdir, expand(rest, variables));
    else if (verb === "RUN") layout.runs++;
    else if (copy) layout.copies.push(copy);
    else if (copy === null || ["USER", "ENTRYPOINT"].includes(verb))
      layout.warnings.push(`The Dockerfile's line was skipped: ${oneLine(`${verb} ${rest}`, 80)}`);
  }
  if (layout.runs > 0)
    layout.warnings.unshift(
      `The Dockerfile's ${plural(layout.runs, "RUN line")} ${layout.runs === 1 ? "was" : "were"} skipped.`,
    );
  return layout;
}
