// A project that node:test checks, and an agent whose every turn the test spells out.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeProject } from "./project.ts";

/** A test file for `lib/MODULE.js`. Each test is an expression that must be true, in which `m` is that module. */
export function testFile(module, tests) {
  const cases = Object.entries(tests).map(
    ([name, holds]) => `test(${JSON.stringify(name)}, () => assert.ok(${holds}));`,
  );
  const head = `const { test } = require("node:test"), assert = require("node:assert"), m = require("../lib/${module}.js");`;
  return `${[head, ...cases].join("\n")}\n`;
}

export const exporting = (values) => `module.exports = ${JSON.stringify(values)};\n`;

/** Each run of the check is logged with the tree that it ran on. */
export const CHECK = 'git rev-parse "HEAD^{tree}" >> "$OUT/checks"; node --test test/*.test.js';

export const GREEN = {
  "lib/a.js": exporting({ one: 1, two: 2 }),
  "test/a.test.js": testFile("a", { one: "m.one === 1", two: "m.two === 2" }),
};

/** One of the four passes. */
export const RED = {
  "lib/a.js": exporting({ one: 1 }),
  "test/a.test.js": testFile("a", {
    one: "m.one === 1",
    two: "m.two === 2",
    three: "m.three === 3",
    four: "m.four === 4",
  }),
};

const SCRIPT = `cp -r "$OUT/next/." .; [ ! -e "$OUT/next.json" ] || cp "$OUT/next.json" "$LOOPX_RESULT"
  while read -r path; do rm "$path"; done < "$OUT/deleted"; rm -rf "$OUT/context"; cp -r "$LOOPX_CONTEXT" "$OUT/context"`;

export function suite(files, agents = ["a"], options = {}) {
  const p = makeProject(files, options);
  for (const id of agents) p.agent(SCRIPT, id);
  return Object.assign(p, {
    start: (...flags) => p.goal("--check", CHECK, ...flags),
    /** Takes a turn that writes these files, deletes those that are null, and gives this result. */
    step(changes, result = { summary: "Done." }) {
      rmSync(join(p.out, "next"), { recursive: true, force: true });
      const entries = Object.entries(changes);
      const deleted = entries.flatMap(([path, content]) => (content === null ? `${path}\n` : []));
      p.write({ "next/.gitignore": "", deleted: deleted.join(""), "next.json": JSON.stringify(result) }, p.out);
      rmSync(join(p.out, "next/.gitignore"));
      p.write(Object.fromEntries(entries.filter(([, content]) => content !== null)), join(p.out, "next"));
      return p.turn();
    },
    /** The trees that the check has run on since this was last called. */
    checked() {
      const trees = p.told("checks").split("\n").filter(Boolean);
      p.write({ checks: "" }, p.out);
      return trees;
    },
    tests: () => p.ok("goal", "tests").tests,
    review: () => p.ok("goal", "review").goal_review,
    criteria: () => p.ok("criterion", "list").criteria,
  });
}
