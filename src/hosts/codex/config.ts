// Reads the owner's configuration as Codex would in the checkout, and writes settings for its command line.

import { join } from "node:path";
import { parse } from "smol-toml";
import { ifPossible } from "../../kernel/if-possible.ts";
import { contentOf } from "../../process/files.ts";
import { userHome } from "../../process/user-home.ts";
import { flagsIn, lastValueIn } from "../arguments.ts";
import { foldersToStart, type Places, projectKeys } from "../checkout.ts";

export type Table = Record<string, unknown>;
export type Setting = string | boolean | { [key: string]: Setting };

export interface CodexConfig {
  /** From the lowest precedence to the highest. */
  layers: Table[];
  merged: Table;
  /** Codex's `trust_level` for the checkout, if the owner has chosen one. */
  trust: string | undefined;
}

const SYSTEM_CONFIG = "/etc/codex/config.toml";
/** Codex does not let a project choose where its requests go. */
const NOT_FOR_PROJECTS = ["model_provider", "model_providers"];

export const codexHome = (env: NodeJS.ProcessEnv): string => env.CODEX_HOME || join(userHome(env), ".codex");

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The table under these keys, or an empty one. */
export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((table, key) => (isTable(table) ? table[key] : undefined), value);
  return isTable(found) ? found : {};
}

export const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export function merge(lower: Table, higher: Table): Table {
  const merged = Object.entries(higher).map(([key, value]) => [
    key,
    isTable(value) ? merge(tableAt(lower, key), value) : value,
  ]);
  return { ...lower, ...Object.fromEntries(merged) };
}

/** Codex refuses to start with a file that is not valid, and says why. */
const parseOrSkip = (toml: string): Table => ifPossible(() => parse(toml, { integersAsBigInt: "asNeeded" })) ?? {};

const readLayer = (path: string): Table => parseOrSkip(contentOf(path)?.bytes.toString().trim() ?? "");

/** A value that is not TOML is text, as in `-c sandbox_mode=read-only`. */
function layerOfOverride(override: string): Table {
  const [key = "", ...rest] = override.split("=");
  const text = rest.join("=").trim();
  const value = parseOrSkip(`value = ${text}`).value ?? text;
  return tableAt(
    key
      .trim()
      .split(".")
      .reduceRight((inner, name) => ({ [name]: inner }), value as unknown),
  );
}

/** Without `places`, as in a benchmark's task, Codex's files are not this machine's and only the arguments are read. */
export function readConfig(args: string[], env: NodeJS.ProcessEnv, places: Places | null): CodexConfig {
  const profile = lastValueIn(args, "--profile", "-p");
  const names = [
    ...(args.includes("--ignore-user-config") ? [] : ["config.toml"]),
    ...(profile ? [`${profile}.config.toml`] : []),
  ];
  const user = places ? [SYSTEM_CONFIG, ...names.map((name) => join(codexHome(env), name))].map(readLayer) : [];
  const sandbox = lastValueIn(args, "--sandbox", "-s");
  const given = [
    ...flagsIn(args, "--config", "-c").map(({ value }) => layerOfOverride(value)),
    ...(sandbox ? [{ sandbox_mode: sandbox }] : []),
  ];

  const projects = tableAt([...user, ...given].reduce(merge, {}), "projects");
  const levels = (places ? projectKeys(places) : []).map((key) => textOf(tableAt(projects, key).trust_level));
  const trust = levels.find(Boolean) ?? (args.includes("--trust") ? "trusted" : undefined);
  const project = places && trust === "trusted" ? projectLayers(places) : [];
  const layers = [...user, ...project, ...given];
  return { layers, merged: layers.reduce(merge, {}), trust };
}

function projectLayers(places: Places): Table[] {
  return foldersToStart(places)
    .map((folder) => Object.entries(readLayer(join(places.checkout, folder, ".codex/config.toml"))))
    .map((settings) => Object.fromEntries(settings.filter(([key]) => !NOT_FOR_PROJECTS.includes(key))));
}

/** Codex splits a flag's key at every dot, so paths and other names of the owner's go inside the value. */
export function settingArgs(settings: Record<string, Setting>): string[] {
  return Object.entries(settings).flatMap(([key, value]) => ["-c", `${key}=${tomlOf(value)}`]);
}

function tomlOf(value: Setting): string {
  // JSON's strings are TOML's, except that TOML also escapes DEL.
  if (typeof value !== "object") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  return `{${Object.entries(value).map(([key, inner]) => `${tomlOf(key)}=${tomlOf(inner)}`)}}`;
}
