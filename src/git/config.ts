// Git's configuration, as lists of keys and values.
import { entries, type RunsGit } from "./git.ts";

export type Setting = [key: string, value: string];

export type Config = ReadonlyMap<string, string>;

/** The settings as git applies them: of two for one key, the later wins. */
export async function readConfig(repository: RunsGit): Promise<Config> {
  const found = await entries(repository.git(["config", "-z", "--list"]));
  // A key with no value means true.
  return new Map(found.map((entry) => (entry.includes("\n") ? entry.split(/\n(.*)/s, 2) : [entry, "true"]) as Setting));
}

export const isTrue = (value = ""): boolean => /^(true|yes|on|1)$/i.test(value);

/** Git reads this quoting in its configuration, and in lists of paths. */
export const quoted = (text: string): string => `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;

export function configFile(settings: Setting[]): string {
  const sections = settings.map(([key, value]) => {
    const [, section, subsection, name] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/s.exec(key) ?? [];
    return `[${section}${subsection === undefined ? "" : ` ${quoted(subsection)}`}]\n\t${name} = ${quoted(value)}\n`;
  });
  return sections.join("");
}
