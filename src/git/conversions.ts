// How the owner's git converts files on their way into and out of a work tree: line endings, and filters such as LFS.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { shellWord } from "../kernel/text.ts";
import { readIfThere } from "../process/files.ts";
import type { Checkout } from "./checkout.ts";
import { isTrue, readConfig, type Setting } from "./config.ts";
import { line } from "./git.ts";
import { AS_OWNER } from "./variables.ts";

export interface Conversions {
  settings: Setting[];
  /** From `core.attributesFile`. Committed attributes outrank these. */
  personalAttributes: string;
  /** From `.git/info/attributes`. These outrank committed ones. */
  localAttributes: string;
  /** The folder of the owner's LFS objects. Null if they have none. */
  lfsObjects: string | null;
}

export const NO_CONVERSIONS: Conversions = {
  settings: [],
  personalAttributes: "",
  localAttributes: "",
  lfsObjects: null,
};

const CONVERTING = /^(filter\..*\.(clean|smudge|process|required)|core\.(autocrlf|eol))$/;

export const isAttributesFile = (path: string): boolean => /(^|\/)\.gitattributes$/.test(path);

/** Whether a filter is known to store something other than a file's text: a pointer, or encrypted bytes. */
export const isOpaque = (filter: string): boolean => /^lfs$|crypt|sops|strongbox/i.test(filter);

export async function conversionsOf(checkout: Checkout, config = readConfig(checkout)): Promise<Conversions> {
  const [found, paths] = await Promise.all([
    config,
    line(checkout.git(["rev-parse", "--absolute-git-dir", "--git-common-dir"])),
  ]);
  const [gitDir = "", common = ""] = paths.split("\n").map((path) => resolve(checkout.path, path));
  const personalAttributes = readIfThere(checkout.personalFile("attributes", found.get("core.attributesfile"))) ?? "";
  const localAttributes = readIfThere(resolve(common, "info/attributes")) ?? "";
  const lfsFolder = resolve(common, found.get("lfs.storage") ?? "lfs", "objects");
  const lfsObjects = existsSync(lfsFolder) ? lfsFolder : null;
  const converting = [...found].filter(([key]) => CONVERTING.test(key));
  const settings = converting.map(([key, value]): Setting => {
    const isCommand = /\.(clean|smudge|process)$/.test(key) && value !== "";
    return [key, isCommand ? `${preludeOf(key, checkout.path, gitDir)} ${value}` : value];
  });
  return { settings, personalAttributes, localAttributes, lfsObjects };
}

/**
 * A filter runs in the owner's checkout. There it finds their keys and their LFS objects, and no script of an agent's.
 * LFS runs in their git folder, because it would cut a file short if the checkout had a small one of the same name.
 */
function preludeOf(key: string, checkout: string, gitDir: string): string {
  const moved = `cd ${shellWord(key.startsWith("filter.lfs.") ? gitDir : checkout)} || exit;`;
  // Git expands %f and %% in the other two commands.
  return `${AS_OWNER} ${key.endsWith(".process") ? moved : moved.replaceAll("%", "%%")}`;
}

const settingOf = ({ settings }: Conversions, key: string): string | undefined =>
  settings.find(([name]) => name === key)?.[1];

export function isConfigured(conversions: Conversions, filter: string): boolean {
  return ["clean", "process"].some((command) => settingOf(conversions, `filter.${filter}.${command}`));
}

/** Such a filter may open the file itself, and would then find the one in the owner's checkout. */
export function isToldPaths(conversions: Conversions, filter: string): boolean {
  const [clean, process] = ["clean", "process"].map((command) => settingOf(conversions, `filter.${filter}.${command}`));
  return Boolean(process || clean?.includes("%f"));
}

/** Whether a file must be stored through this filter, or not at all. In a locked repository, git would skip it. */
export function isRequired(conversions: Conversions, filter: string): boolean {
  return isTrue(settingOf(conversions, `filter.${filter}.required`)) || isOpaque(filter);
}

export function filtersIn({ settings }: Conversions): string[] {
  return [...new Set(settings.flatMap(([key]) => /^filter\.(.*)\.\w+$/s.exec(key)?.[1] ?? []))];
}

/** The settings for LoopX's own git. Unless a filter is marked as required, git stores a file as it is when that fails. */
export function strictSettings(conversions: Conversions): Setting[] {
  const required = filtersIn(conversions).filter(
    (name) => isConfigured(conversions, name) && isRequired(conversions, name),
  );
  return [...conversions.settings, ...required.map((name): Setting => [`filter.${name}.required`, "true"])];
}
