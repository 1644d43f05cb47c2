#!/usr/bin/env node
// Starts the bundle from V8's bytecode, kept beside it: compiling took a quarter of a short command's time.
import { readFileSync, renameSync, writeFileSync, writeSync } from "node:fs";
import { Script } from "node:vm";

/** The bundle's hash, which the build fills in. V8 itself compares only the source's length. */
declare const BUILD: string;

if (process.platform === "win32") {
  const error = {
    code: "unavailable",
    message: "LoopX does not run on native Windows.",
    hint: "Install it inside WSL 2.",
  };
  if (process.argv.includes("--json")) writeSync(1, `${JSON.stringify({ ok: false, error })}\n`);
  else writeSync(2, `Error: ${error.message}\n${error.hint}\n`);
  process.exit(1);
}

const filename = `${__dirname}/main.cjs`;
// One file a command, holding only the functions that it ran, so that no command pays for another's.
const command = process.argv.slice(2).find((word) => /^[a-z][a-z-]{0,20}$/.test(word));
const cache = `${__dirname}/${BUILD}-${process.version}-${process.arch}-${command}.bytecode`;

/** Without the bytecode, as in an installation that this user cannot write to, it only starts more slowly. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
const script = new Script(source, { filename, cachedData: ifPossible(() => readFileSync(cache)) });
if (script.cachedDataRejected !== false) {
  process.once("exit", (code) =>
    ifPossible(() => {
      if (code === 1 || code === 2) return;
      const draft = `${cache}.${process.pid}.bytecode`;
      writeFileSync(draft, script.createCachedData(), { flush: true });
      renameSync(draft, cache);
    }),
  );
}
script.runInThisContext()(exports, require, module, filename, __dirname);
