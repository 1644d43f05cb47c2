// Adds what is new to test/release/surface.txt. It drops no line: what was released stays promised.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fromSource } from "./from-source.mjs";

await import("./ready.mjs");
const { breaches, currentSurface, linesOf, withAdditions } = await fromSource(
  new URL("../test/release/surface.ts", import.meta.url),
);
const file = new URL("../test/release/surface.txt", import.meta.url);
const recorded = existsSync(file) ? linesOf(readFileSync(file, "utf8")) : [];
const current = currentSurface();
const all = withAdditions(recorded, current);
writeFileSync(file, `${all.join("\n")}\n`);
console.log(`Added ${all.length - recorded.length} lines.`);
for (const breach of breaches(recorded, current)) {
  console.error(`Still promised: ${breach}`);
  process.exitCode = 1;
}
