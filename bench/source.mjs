import { createRequire } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";

const ROOT = join(import.meta.dirname, "..");

/** Loads a file of `source/`, which uses LoopX's own. It is bundled inside `node_modules`, to share the packages there. */
export function loadSource(name) {
  const outfile = join(ROOT, `node_modules/.cache/bench-${name}.cjs`);
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: [`bench/source/${name}.ts`],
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
