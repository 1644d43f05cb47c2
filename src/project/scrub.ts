// The one function that every public text passes through.

import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { PATH_START, withoutHomeFolders } from "../boundary/rules/home.ts";
import { loadScanConfig, redactFindings } from "../boundary/scan.ts";
import { Secrets } from "../boundary/secrets.ts";
import type { Goal } from "../kernel/records.ts";
import { clip, plain } from "../kernel/text.ts";
import { userHome } from "../process/user-home.ts";
import { stateHomes } from "./home.ts";
import { committedBy, environmentsOf, type ProjectEnvironment } from "./secrets.ts";

export type Scrub = (text: string) => string;

const TEXT_BYTES = 600;
/** Invisible characters could hide a secret from the scan, or reverse the text beside them. */
const INVISIBLE = /[\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;

/** Every way in which a shell, a URL or the file system may spell the path. */
function spellings(path: string): string[] {
  const paths = [path, existsSync(path) ? realpathSync(path) : path].map((each) => each.replace(/\/+$/, ""));
  return paths
    .filter((each) => each.length > 1)
    .flatMap((each) => [each.normalize("NFC"), each.normalize("NFD")])
    .flatMap((each) => [each, each.replaceAll(" ", "\\ "), encodeURI(each), encodeURIComponent(each)]);
}

/** Patterns for local paths, longest first, since the project and the state are usually in the home folder. */
function knownPaths({ project, env }: ProjectEnvironment): [RegExp, string][] {
  const named = Object.entries({
    "~": [userHome(env)],
    "[state]": [project.home, dirname(project.home), ...stateHomes(env)],
    "[project]": [project.root, project.checkout],
  }).flatMap(([name, paths]) => paths.flatMap(spellings).map((path) => [path, name] as const));
  return [...new Map(named)]
    .sort(([a], [b]) => b.length - a.length)
    .map(([path, name]) => {
      // A project at /app must not take a piece out of src/app.
      const start = path.lastIndexOf("/") === 0 ? PATH_START : "";
      return [new RegExp(`${start}${path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w-])`, "g"), name];
    });
}

/** Removes the secrets of all the goals, since one goal's text may quote another's `.env`. */
export function scrubberFor(source: ProjectEnvironment, goals: Goal[], maxBytes = TEXT_BYTES): Scrub {
  const environments = new Set([source.env, ...goals.flatMap((goal) => environmentsOf(source, goal))]);
  const secrets = new Secrets(...environments).sparing(committedBy(source));
  const config = { ...loadScanConfig(source.project.checkout), secrets };
  const redact = (text: string): string => redactFindings(text, config);
  const paths = knownPaths(source);
  return (text) => {
    // An escape may be all that sets a secret apart from a word, or may split it, so it is looked for both ways.
    const redacted = redact(text);
    const visible = plain(redacted).replace(INVISIBLE, "");
    const safe = visible === redacted ? visible : redact(visible);
    const placed = paths.reduce((result, [path, name]) => result.replace(path, name), safe);
    // The text is cut last, because half a secret would no longer be recognised.
    return clip(withoutHomeFolders(placed).trim(), maxBytes).toWellFormed();
  };
}
