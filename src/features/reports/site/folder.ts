// Puts the pages in a folder that may hold other people's files.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../../kernel/refusal.ts";
import { someOf } from "../../../kernel/text.ts";

export interface SiteChanges {
  path: string;
  files: string[];
  /** The earlier site's pages that this one lacks. They are removed, or they would show what is now left out. */
  removed: string[];
  apply(): void;
}

const GOAL_PAGE = /^goal-\d+(-[a-z]+)?\.html$/;

/** A page ends with a hash of its name and content, so one that was edited or copied is no longer taken for ours. */
function stampOf(name: string, content: string): string {
  return `<!-- loopx static-site ${createHash("sha256").update(`${name}\n${content}`).digest("hex")} -->\n`;
}

function isOurs(folder: string, name: string): boolean {
  if (!lstatSync(join(folder, name)).isFile()) return false;
  const found = readFileSync(join(folder, name), "utf8");
  return found.endsWith(stampOf(name, found.slice(0, -stampOf("", "").length)));
}

/** Refuses before anything is written. */
export function planSite(path: string, pages: Map<string, string>): SiteChanges {
  if (existsSync(path) && !statSync(path).isDirectory())
    throw new Refusal("already_exists", `${path} is a file, not a folder.`, "Choose another --output.");
  const files = [...pages.keys()];
  const there = files.filter((name) => lstatSync(join(path, name), { throwIfNoEntry: false }));
  const foreign = there.filter((name) => !isOurs(path, name));
  if (foreign.length > 0) {
    const message = `${path} holds ${someOf(foreign)}, which LoopX did not write, or which someone has changed since.`;
    throw new Refusal("already_exists", message, "Move that away, or choose another --output.");
  }
  const names = existsSync(path) ? readdirSync(path) : [];
  const removed = names.filter((name) => GOAL_PAGE.test(name) && !pages.has(name) && isOurs(path, name));
  const apply = (): void => {
    mkdirSync(path, { recursive: true });
    for (const name of [...there, ...removed]) rmSync(join(path, name));
    for (const [name, page] of pages) writeFileSync(join(path, name), page + stampOf(name, page), { flag: "wx" });
  };
  return { path, files, removed, apply };
}
