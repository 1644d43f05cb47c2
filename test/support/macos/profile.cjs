// Reads a profile for sandbox-exec, as far as its rules on files go. This is a model of Seatbelt, not Seatbelt.
const { existsSync, lstatSync, readlinkSync } = require("node:fs");

/** Returns the profile's expressions as nested arrays. */
function parse(profile) {
  const open = [[]];
  for (const [token] of profile.matchAll(/"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/gs)) {
    if (token === "(") open.push([]);
    else if (token === ")") open.at(-2).push(open.pop());
    else open.at(-1).push(token.startsWith('"') ? token.slice(1, -1).replace(/\\(.)/gs, "$1") : token);
  }
  if (open.length !== 1) throw new Error("The profile's parentheses do not match.");
  return open[0];
}

function matches([kind, ...values], path) {
  if (kind === "subpath") return `${path}/`.startsWith(`${values[0]}/`);
  if (kind === "literal") return path === values[0];
  if (kind === "regex") return new RegExp(values[0]).test(path);
  if (kind === "require-all") return values.every((filter) => matches(filter, path));
  if (kind === "require-not") return !matches(values[0], path);
  if (kind === "extension") return false;
  throw new Error(`Unknown filter: ${kind}`);
}

/** The last rule that matches decides. */
function allows(profile, operation, path) {
  const covers = (name) => name === "default" || name === operation || operation.startsWith(name.replace(/\*$/, "-"));
  const decisive = parse(profile).findLast(([, ...rest]) => {
    const filters = rest.filter(Array.isArray);
    const isAbout = rest.some((name) => !Array.isArray(name) && covers(name));
    return isAbout && (filters.length === 0 || filters.some((filter) => matches(filter, path)));
  });
  return decisive[0] === "allow";
}

const subpathsIn = (node) => (node[0] === "subpath" ? [node[1]] : node.filter(Array.isArray).flatMap(subpathsIn));

/** Bubblewrap's flags for the same access. Processes stay in sight of the outside, as they do under Seatbelt. */
function bubblewrapFlagsFor(profile) {
  const paths = [...new Set(subpathsIn(parse(profile)))]
    .filter((path) => existsSync(path) && path !== "/dev/fd")
    .sort((a, b) => a.length - b.length);
  const refused = paths.filter((path) => !allows(profile, "file-read-data", path));
  const linuxOwn = ["/bin", "/sbin", "/lib", "/lib64"].filter(existsSync);
  return [
    ...["--dev", "/dev"],
    ...linuxOwn.flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
    ),
    ...paths.flatMap((path) => {
      if (refused.includes(path)) return ["--tmpfs", path];
      return [allows(profile, "file-write-data", path) ? "--bind" : "--ro-bind", path, path];
    }),
    ...[...refused, "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
  ];
}

module.exports = { allows, bubblewrapFlagsFor };
