// Reads from each kind of lockfile where it fetches every package from.
import { parse as parseToml } from "smol-toml";
import type { Comparison } from "../comparison.ts";
import { entriesAt, stringsAt, valueAt } from "../tables.ts";

export interface Locked {
  name: string;
  version: string;
  /** A URL, a path, or the name of another package. Empty for the registry that the package manager is set to use. */
  source: string;
  /** Empty if there is none. */
  hash: string;
}

type Format = (text: string, parseYaml: Comparison["parseYaml"]) => Locked[] | Promise<Locked[]>;

/** Stands for every folder of the project, since its own packages may move. */
export const OWN_FOLDER = "a folder";

const textAt = (table: unknown, ...key: string[]): string => stringsAt(table, ...key)[0] ?? "";

/** `reference` is what follows a name: a version, or something like `file:a.tgz` or `npm:other@1.0.0`. */
function referred(name: string, reference: string, hash = ""): Locked {
  const bare = reference.replace(/\(.*/, "").replace(/^npm:(?=\d)/, "");
  if (/^(link|workspace|portal):/.test(bare)) return { name, version: "", source: OWN_FOLDER, hash: "" };
  return /^\d[\w.+@-]*$/.test(bare)
    ? { name, version: bare, source: "", hash }
    : { name, version: "", source: bare, hash };
}

const split = (id: string): [name: string, reference: string] => {
  const [, name = id, reference = ""] = /^\/?(@?[^@]+)@(.*)$/.exec(id) ?? [];
  return [name, reference];
};

function npm(text: string): Locked[] {
  const lock: unknown = JSON.parse(text);
  const nested = (table: unknown): [string, unknown][] =>
    entriesAt(table, "dependencies").flatMap((entry) => [entry, ...nested(entry[1])]);
  const installed = entriesAt(lock, "packages").filter(([path]) => path.includes("node_modules/"));
  return [...installed, ...nested(lock)].map(([path, entry]) => {
    const name = path.replace(/^.*node_modules\//, "");
    if (valueAt(entry, ["link"])) return referred(name, "link:");
    const locked = referred(
      name,
      textAt(entry, "version").replace(/^file:(?!.*\.(tgz|tar|gz)$)/, "link:"),
      textAt(entry, "integrity"),
    );
    const alias = textAt(entry, "name");
    return {
      ...locked,
      source: textAt(entry, "resolved") || (alias && alias !== name ? `npm:${alias}` : locked.source),
    };
  });
}

function yarn(text: string): Locked[] {
  return text.split(/^(?=[^\s#])/m).flatMap((block) => {
    const fields = (name: string): string[] =>
      [...block.matchAll(new RegExp(`^ +"?(?:${name})"?:? +"?([^"\\r\\n]+)`, "gm"))].map(([, value = ""]) => value);
    const [[version = ""], [hash = ""]] = [fields("version"), fields("integrity|checksum")];
    const names = new Set(
      block
        .match(/^.*/)?.[0]
        .split(",")
        .map((id) => split(id.replace(/[" ]/g, ""))[0]),
    );
    return [...names].flatMap((name) => [
      ...fields("resolved").map((source) => ({ name, version, source, hash })),
      // A newer Yarn's checksums change with its own version, and it patches some packages by itself.
      ...fields("resolution")
        .filter((id) => !/@patch:[^#]*@npm%3A[^#]*#[\w!~]*builtin</.test(id))
        .map((id) => referred(name, split(id)[0] === name ? split(id)[1] : id)),
    ]);
  });
}

async function pnpm(text: string, parseYaml: Comparison["parseYaml"]): Promise<Locked[]> {
  // The file may begin with a document about pnpm's own version.
  const lock = await parseYaml(text.split(/^---\r?$/m).at(-1) ?? "");
  const packages = entriesAt(lock, "packages").map(([id, entry]) => {
    const [name, reference] = split(id.replace(/^(\/(?:@[^/]+\/)?[^/@]+)\/(?=\d)/, "$1@"));
    const locked = referred(textAt(entry, "name") || name, reference, textAt(entry, "resolution", "integrity"));
    const [place] = ["tarball", "repo", "directory"].flatMap((field) => stringsAt(entry, "resolution", field));
    return { ...locked, source: place ?? locked.source };
  });
  const users = [
    lock,
    ...["importers", "packages", "snapshots"].flatMap((part) => entriesAt(lock, part).map(([, user]) => user)),
  ];
  const uses = users
    .flatMap((user) =>
      ["dependencies", "devDependencies", "optionalDependencies"].flatMap((group) => entriesAt(user, group)),
    )
    .map(([name, use]) => referred(name, textAt(use, "version") || textAt(use)));
  return [...packages, ...uses.filter(({ source }) => source !== "")];
}

function bun(text: string): Locked[] {
  return entriesAt(JSON.parse(text.replace(/,(?=\s*[\]}])/g, "")), "packages").map(([path, entry]) => {
    const name = /(@[^/]+\/)?[^/]+$/.exec(path)?.[0] ?? path;
    const [id, url, hash] = ["0", "1", "3"]
      .map((at) => valueAt(entry, [at]))
      .map((each) => (typeof each === "string" ? each : ""));
    const [real, reference] = split(id ?? "");
    const locked = referred(name, real === name ? reference : `npm:${id}`, hash);
    return { ...locked, source: url || locked.source };
  });
}

/** Cargo, uv, Poetry and PDM. */
function toml(text: string): Locked[] {
  return entriesAt(parseToml(text), "package").flatMap(([, entry]) => {
    const [name, version, hash] = [textAt(entry, "name"), textAt(entry, "version"), textAt(entry, "checksum")];
    const source = valueAt(entry, ["source"]);
    const isOwn = ["editable", "virtual", "directory"].some(
      (kind) => textAt(source, kind) || textAt(source, "type") === kind,
    );
    const place = isOwn
      ? OWN_FOLDER
      : textAt(source, "url") || textAt(source) || textAt(entry, "git") || textAt(entry, "path");
    // A file's own path on its server is a hash, or holds the version.
    const files = [valueAt(entry, ["sdist"]), ...entriesAt(entry, "wheels").map(([, wheel]) => wheel)];
    const servers = files
      .flatMap((file) => [...stringsAt(file, "url"), ...stringsAt(file, "path")])
      .map((url) => /^https?:\/\/[^/]+/.exec(url)?.[0] ?? url);
    return [...new Set([place, ...servers])].map((each) => ({ name, version, source: each, hash }));
  });
}

function composer(text: string): Locked[] {
  const lock: unknown = JSON.parse(text);
  return [...entriesAt(lock, "packages"), ...entriesAt(lock, "packages-dev")].map(([, entry]) => {
    const url = textAt(entry, "dist", "url") || textAt(entry, "source", "url");
    return {
      name: textAt(entry, "name"),
      version: textAt(entry, "version"),
      source: textAt(entry, "dist", "type") === "path" ? OWN_FOLDER : url,
      hash: "",
    };
  });
}

/** In the order in which they stand in for each other, as the owner's lockfile of a folder. */
export const NODE_LOCKFILES = new Map<string, Format>([
  ["npm-shrinkwrap.json", npm],
  ["package-lock.json", npm],
  ["yarn.lock", yarn],
  ["pnpm-lock.yaml", pnpm],
  ["bun.lock", bun],
]);

export const LOCKFILES = new Map<string, Format>([
  ...NODE_LOCKFILES,
  ...["cargo.lock", "uv.lock", "poetry.lock", "pdm.lock"].map((name): [string, Format] => [name, toml]),
  ["composer.lock", composer],
]);
