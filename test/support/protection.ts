// Applies the rules of protection to two sets of files, with no git.
import { rustParser } from "#rust-parser";
import { dependenciesOf } from "../../src/kernel/protected/behind.ts";
import { protectedIn } from "../../src/kernel/protected/changes.ts";
import { parseYaml } from "../../src/process/yaml.ts";

/** A change to a file: its new text, null to delete it, or pairs of a text in it and what takes its place. */
export function changed(files, changes) {
  const after = { ...files };
  for (const [path, change] of Object.entries(changes)) {
    if (change === null) delete after[path];
    else if (typeof change === "string") after[path] = change;
    else
      for (let at = 0; at < change.length; at += 2) {
        if (!after[path].includes(change[at])) throw new Error(`${path} has no ${change[at]}`);
        after[path] = after[path].replaceAll(change[at], () => change[at + 1]);
      }
  }
  return after;
}

/** Returns the text that each protected file is reset to, or null if it is removed. */
export async function resets(owners, changes, check = "true") {
  const agents = changed(owners, changes);
  const versionOf = (files, path) => ({ path, mode: path in files ? "100644" : "000000", oid: "" });
  const statusOf = (path) => (path in owners ? (path in agents ? "modified" : "deleted") : "added");
  const comparison = {
    files: Object.keys(changes).map((path) => ({
      ...versionOf(agents, path),
      status: statusOf(path),
      before: versionOf(owners, path),
    })),
    approved: async (path) => owners[path] ?? null,
    proposed: async (path) => agents[path] ?? null,
    search: async (pattern, glob) =>
      Object.keys(owners).filter((path) => path.endsWith(glob.slice(1)) && new RegExp(pattern).test(owners[path])),
    exists: async (path) => Object.keys(owners).some((each) => `${each}/`.startsWith(`${path}/`)),
    isOlder: async () => false,
    parseYaml: async (text) => parseYaml(text),
    rustParser,
  };
  const found = await protectedIn(
    comparison,
    { protect: [], scope: [] },
    await dependenciesOf([check], "", comparison),
  );
  return Object.fromEntries(found.map(({ file, text }) => [file.path, text ?? owners[file.path] ?? null]));
}

export const guarded = async (...given) => Object.keys(await resets(...given));
