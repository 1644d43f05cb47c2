// Makes a runner's names and messages safe to store, and the same in every workspace.

import { LIMITS } from "../../kernel/limits.ts";
import type { TestResult } from "../../kernel/tests/results.ts";
import { bytesOf, clip, clipStart, plain } from "../../kernel/text.ts";
import { tooManyResults } from "./reader.ts";

/** The name of an entry that stands for a whole file. */
export const WHOLE_FILE = "(whole file)";

/** A frame of a JavaScript or Java stack. The Python hooks write theirs in the same way. */
const FRAME = /^\s+at \S/;
const FOREIGN_FRAME =
  /node_modules|site-packages|node:|\(<anonymous>\)|[( ]\/|file:\/\/|\bat (org\.junit|org\.opentest4j|java\.|jdk\.)/;

/** What was asserted, then the first frame that lies in the project. */
function tellingPart(message: string): string {
  const lines = message.split("\n");
  const frame = lines.find((line) => FRAME.test(line) && !FOREIGN_FRAME.test(line));
  const place = frame ? `\n${clip(frame.trim(), LIMITS.testNameBytes)}` : "";
  const text = lines.filter((line) => !FRAME.test(line)).join("\n");
  return (clip(text.replace(/\n{3,}/g, "\n\n").trim(), LIMITS.testMessageBytes - bytesOf(place)) + place).trim();
}

/** Names often differ only at their ends, so a long one loses its middle. */
function asName(text: string): string {
  const line = text.replace(/\s{2,}|[^\S ]/g, " ").trim();
  const half = LIMITS.testNameBytes / 2;
  return bytesOf(line) <= LIMITS.testNameBytes ? line : clip(line, half) + clipStart(line, half).slice(1);
}

/** A substring keeps the whole of a large report in memory, and a copy does not. */
const copyOf = (text: string): string => Buffer.from(text).toString();

/** `roots` are the spellings of the workspace's root. */
export function tidier(roots: string[], redact: (text: string) => string): (raw: TestResult) => TestResult {
  const prefixes = roots.flatMap((root) => [`file://${encodeURI(root)}`, root]).sort((a, b) => b.length - a.length);
  const relative = (text: string, root: string): string => text.replaceAll(`${root}/`, "").replaceAll(root, ".");
  const safe = (text: string): string =>
    redact(text.includes("/") ? prefixes.reduce(relative, plain(text)) : plain(text));
  const files = new Map<string, string>();
  let count = 0;
  return ({ file: rawFile, name, status, message }) => {
    if (++count > LIMITS.testResults) throw tooManyResults();
    const file = files.get(rawFile) ?? copyOf(asName(safe(rawFile)) || ".");
    files.set(rawFile, file);
    const hasMessage = message && status !== "passed" && status !== "skipped";
    return {
      file,
      name: copyOf(asName(safe(name))) || WHOLE_FILE,
      status,
      message: (hasMessage && copyOf(tellingPart(safe(message)))) || null,
    };
  };
}

/** Numbers the second and later uses of a name in a file, and keeps one `unloadable` entry for each file. */
export function withUniqueNames(tests: TestResult[]): TestResult[] {
  const files = new Map<string, Map<string, number>>();
  const unloadable = new Set<string>();
  return tests.flatMap((test) => {
    if (test.status === "unloadable") {
      if (unloadable.has(test.file)) return [];
      unloadable.add(test.file);
    }
    const uses = files.get(test.file) ?? new Map<string, number>();
    files.set(test.file, uses);
    let count = uses.get(test.name) ?? 1;
    let name = test.name;
    while (uses.has(name)) name = `${test.name} #${++count}`;
    uses.set(name, 1).set(test.name, count);
    return name === test.name ? test : { ...test, name };
  });
}
