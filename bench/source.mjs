import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

const ROOT = join(import.meta.dirname, "..");

/** Loads a file that imports LoopX's source. It is bundled inside `node_modules`, to share the packages there. */
export function loadSource(path) {
  const outfile = join(ROOT, `node_modules/.cache/bundled-${basename(path, ".ts")}.cjs`);
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: [path],
    outfile,
    bundle: true,
    platform: "node",
    alias: { "#pg": "./src/store/postgres/driver.ts" },
    define: { "import.meta.url": "__filename" },
    external: ["pg"],
    logLevel: "error",
  });
  return { file: outfile, exports: createRequire(import.meta.url)(outfile) };
}
