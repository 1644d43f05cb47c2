// Imports run down this list only. Folders on one row may import each other.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const LAYERS = [
  ["cli", "server", "mcp", "index.ts"],
  ["app"],
  ["presentation"],
  ["inside", "recipes", "benchmark", "extensions", "plans", "canary", "upgrade"],
  ["controller"],
  ["operations"],
  ["turn"],
  ["ledger"],
  ["hosts"],
  ["store", "git", "process", "boundary"],
  ["kernel"],
];
const IMPURE = /from "node:|Date\.now|new Date\(\)|Math\.random|\bprocess\.\w|performance\.|setTimeout/;

const root = process.argv[2] ?? "src";
const folderOf = (file) => file.split(sep)[0];
const rankOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

const faults = [];
for (const file of readdirSync(root, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name))) {
  const source = readFileSync(join(root, file), "utf8");
  if (rankOf(file) < 0) faults.push(`${file} is in no layer`);
  if (folderOf(file) === "kernel" && IMPURE.test(source)) faults.push(`${file} is not pure: ${IMPURE.exec(source)[0]}`);
  for (const [, specifier] of source.matchAll(/(?:from|import)\s*\(?"(\.[^"]+\.ts)"/g)) {
    const target = relative(root, join(root, dirname(file), specifier));
    if (rankOf(target) < rankOf(file)) faults.push(`${file} imports ${target}, which is above it`);
  }
}
console.log(faults.join("\n") || "Imports run down the layers only.");
process.exitCode = faults.length > 0 ? 1 : 0;
