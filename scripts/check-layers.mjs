// Checks the structure of the source: imports run down the layers, never in a cycle, and some things have one home.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** Folders on one row may import each other. */
const LAYERS = [
  ["cli", "server", "mcp", "index.ts"],
  ["app"],
  ["features"],
  ["presentation"],
  ["controller"],
  ["operations"],
  ["delivery"],
  ["turn"],
  ["checks"],
  ["project"],
  ["ledger"],
  ["hosts"],
  ["store", "git", "process", "boundary", "forge"],
  ["kernel"],
];
const IMPURE = /from "node:|Date\.now|new Date\(\)|Math\.random|\bprocess\.\w|performance\.|setTimeout/;

/** What may be written only in the files whose paths match. */
const CONFINED = [
  {
    what: "SQL",
    code: /["'`](SELECT|INSERT INTO|UPDATE|DELETE FROM|WHERE|ORDER BY) /,
    home: /^store\/|^features\/[^/]+\/store\.ts$/,
  },
  {
    what: "a test of the platform",
    code: /\bprocess\.platform\b/,
    home: /^process\/platform\/index\.ts$|^cli\/start\.ts$/,
  },
  { what: "a push of commits", code: /remote\??\.push\(/, home: /^project\/(commits|remotes)\.ts$/ },
  {
    what: "a test of in_place",
    code: /\.in_place\b(?!,| \?\?)|\bin_place (\? |&&|\|\|)/,
    home: /^kernel\/isolation\.ts$|^project\/isolation\/index\.ts$/,
  },
];

const root = process.argv[2] ?? "src";
const folderOf = (file) => file.split(sep)[0];
const rankOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));
const featureOf = (file) => /^features\/([^/]+)\//.exec(file)?.[1];

const faults = [];
const imports = new Map();
for (const file of readdirSync(root, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name))) {
  const source = readFileSync(join(root, file), "utf8");
  if (rankOf(file) < 0) faults.push(`${file} is in no layer`);
  if (folderOf(file) === "kernel" && IMPURE.test(source)) faults.push(`${file} is not pure: ${IMPURE.exec(source)[0]}`);
  for (const { what, code, home } of CONFINED)
    if (code.test(source) && !home.test(file)) faults.push(`${file} holds ${what}: ${code.exec(source)[0]}`);

  const specifiers = [...source.matchAll(/(?:from|import)\s*\(?"(\.[^"]+\.ts)"/g)];
  imports.set(file, new Set(specifiers.map(([, path]) => relative(root, join(root, dirname(file), path)))));
  for (const target of imports.get(file)) {
    if (rankOf(target) < rankOf(file)) faults.push(`${file} imports ${target}, which is above it`);
    if (featureOf(target) && featureOf(target) !== featureOf(file) && file !== "app/features.ts")
      faults.push(`${file} imports ${target}, and only app/features.ts may name a feature`);
  }
}

// Imports of types count too, since they tie files together for a reader as much as any other.
const finished = new Set();
function findCycles(path) {
  for (const target of imports.get(path.at(-1)) ?? []) {
    if (path.includes(target))
      faults.push(`import cycle: ${[...path.slice(path.indexOf(target)), target].join(" → ")}`);
    else if (!finished.has(target)) findCycles([...path, target]);
  }
  finished.add(path.at(-1));
}
for (const file of imports.keys()) if (!finished.has(file)) findCycles([file]);

console.log(faults.join("\n") || "Imports run down the layers only, with no cycle.");
process.exitCode = faults.length > 0 ? 1 : 0;
