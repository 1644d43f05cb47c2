// Copies of other people's packages. One may be added, removed or replaced by another version, but not edited.
import type { ChangedFile } from "../../change.ts";
import { joinPath } from "../../command-line.ts";
import { type Comparison, textsOf } from "../comparison.ts";
import { entriesAt, stringsAt, tableOf } from "../tables.ts";
import { requiredBy } from "./go.ts";

/** `other`: no package manager's records cover the file, so it is judged like any other. */
export type Vendoring = "edited" | "updated" | "other";

type Judge = (path: string, status: ChangedFile["status"]) => Vendoring;

const VENDOR = /^(?:.*?\/)??(?:_?vendor(?:ed)?|third[-_]?party)(?=\/)/i;
const ARCHIVE = /\.(tgz|whl|gem|crate)$/;
const CHECKSUMS = ".cargo-checksum.json";
const TEST_LIBRARY =
  /(^|\/)(catch2?|doctest|g(oogle)?(test|mock)|unity|cmocka|bats(-\w+)?|(sh|lua|min|m|c|cpp|php)unit2?|acutest|greatest|utest)([./]|$)/i;

/** The vendor folder, if this file is a package manager's record of it. */
export const vendorListedBy = (path: string): string | undefined =>
  /^(.*\/)?vendor\/(?=(modules\.txt|[^/]+\/\.cargo-checksum\.json|composer\/installed\.json)$)/.exec(path)?.[0];

const folderOf = (path: string): string => joinPath(path, "..");

/** For each folder of a package, the line of its module, with the version and any replacement. */
function goPackages(modulesTxt: string): Map<string, string> {
  let module = "";
  const packages = new Map<string, string>();
  for (const line of modulesTxt.split(/\r?\n/)) {
    if (line.startsWith("# ")) module = line.trim().split(/\s+/).slice(1).join(" ");
    else if (/^[^#\s]/.test(line)) packages.set(line.trim(), module);
  }
  return packages;
}

function goJudge([owners, proposed]: [string, string], goMod: string): Judge {
  const [before, after] = [goPackages(owners), goPackages(proposed)];
  const required = requiredBy(goMod);
  // A first vendor folder takes the place of modules that were fetched, and checked against go.sum.
  const takesOver =
    owners === "" &&
    [...after.values()].some((module) => required.get(module.split(" ")[0] ?? "") === module.split(" ")[1]);
  return (path, status) => {
    if (takesOver) return "edited";
    let folder = folderOf(path);
    // A folder that is no package holds files that the one above it embeds.
    while (folder !== "" && !before.has(folder) && !after.has(folder)) folder = folderOf(folder);
    const [was, is] = [before.get(folder), after.get(folder)];
    if (was === undefined) return is !== undefined && status === "added" ? "updated" : "other";
    // The copy of a module of the project's own follows its source.
    if (/ => \.\.?(\/|$)/.test(was)) return "updated";
    return was === is || (is === undefined && status !== "deleted") ? "edited" : "updated";
  };
}

function composerJudge(texts: [string, string]): Judge {
  const [before, after] = texts.map((text) => {
    const packages = entriesAt(tableOf("installed.json", text), "packages").map(([, each]) => each);
    return new Map(
      packages.map((each) => [
        stringsAt(each, "name")[0],
        [...stringsAt(each, "version"), ...stringsAt(each, "dist", "reference")].join(),
      ]),
    );
  });
  return (path, status) => {
    const name = path.split("/", 2).join("/");
    if (before?.has(name)) return before.get(name) === after?.get(name) ? "edited" : "updated";
    return after?.has(name) && status === "added" ? "updated" : "other";
  };
}

/** Cargo checks a crate's files against the list in its folder, so an edit shows there. */
async function crateIn(folder: string, comparison: Comparison): Promise<Vendoring> {
  const [manifests, [list]] = await Promise.all([
    textsOf(comparison, joinPath(folder, "Cargo.toml")),
    textsOf(comparison, joinPath(folder, CHECKSUMS)),
  ]);
  const [owners, proposed] = manifests.map((text) => stringsAt(tableOf("Cargo.toml", text), "package", "version")[0]);
  // A list that is added must not free the project's own files.
  if (list === "") return VENDOR.test(folder) && !(await comparison.exists(folder)) ? "updated" : "other";
  // A crate from git has no checksum of its own, and changes with no new version.
  return owners === proposed && stringsAt(tableOf(CHECKSUMS, list), "package").length > 0 ? "edited" : "updated";
}

/** Without records, only a version in the path tells an edit from an update. A test library is protected regardless. */
const byName: Judge = (path, status) =>
  status === "modified" && (/[-@]v?\d+\.\d+/.test(path) || TEST_LIBRARY.test(path)) ? "edited" : "other";

async function judgeOf(vendor: string, comparison: Comparison): Promise<Judge> {
  const [modules, installed, goMod] = await Promise.all([
    textsOf(comparison, `${vendor}/modules.txt`),
    textsOf(comparison, `${vendor}/composer/installed.json`),
    comparison.approved(joinPath(vendor, "../go.mod")),
  ]);
  if (goMod !== null && modules.some(Boolean)) return goJudge(modules, goMod);
  return installed[0] ? composerJudge(installed) : byName;
}

/** Says what each change is, for the files that may be vendored. */
export async function vendoringOf(comparison: Comparison): Promise<(file: ChangedFile) => Vendoring> {
  const paths = comparison.files.map(({ path }) => path);
  const judged = async <Result>(
    folders: string[],
    judge: (folder: string, comparison: Comparison) => Promise<Result>,
  ) =>
    new Map(
      await Promise.all(
        [...new Set(folders)].map(async (folder) => [folder, await judge(folder, comparison)] as const),
      ),
    );
  const [crates, vendors] = await Promise.all([
    judged(paths.filter((path) => path.endsWith(`/${CHECKSUMS}`)).map(folderOf), crateIn),
    judged(
      paths.flatMap((path) => VENDOR.exec(path)?.[0] ?? []),
      judgeOf,
    ),
  ]);
  return ({ path, status }) => {
    for (let folder = path; crates.size > 0 && folder !== ""; folder = folderOf(folder)) {
      const crate = crates.get(folder);
      if (crate) return crate;
    }
    const vendor = VENDOR.exec(path)?.[0] ?? "";
    // A package's archive is a copy too, wherever it is. Another version has another name.
    if (status === "modified" && ARCHIVE.test(path)) return "edited";
    return vendors.get(vendor)?.(path.slice(vendor.length + 1), status) ?? "other";
  };
}
