// Bundles the product with the simulator, on virtual timers and with a fault planted if one is given, and runs that.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Left outside the bundle, so that its timers are real ones. */
const realDriver = {
  name: "the built pg",
  setup: ({ onResolve }) => onResolve({ filter: /^#pg$/ }, () => ({ path: join(root, "dist/pg.cjs"), external: true })),
};

function planting({ file, replace, by }) {
  return {
    name: "plant a fault",
    setup({ onLoad }) {
      onLoad({ filter: new RegExp(`/${file}$`) }, ({ path }) => {
        const parts = readFileSync(path, "utf8").split(replace);
        if (parts.length !== 2) throw new Error(`To plant this fault, ${file} must hold this just once: ${replace}`);
        return { contents: parts.join(by), loader: "ts" };
      });
    },
  };
}

/** Returns the `Report` of main.ts. */
export async function run({ seed, hours, fault }) {
  const folder = mkdtempSync(join(tmpdir(), "loopx-sim-"));
  const outfile = join(folder, "simulator.cjs");
  try {
    await build({
      absWorkingDir: root,
      entryPoints: ["test/simulator/main.ts"],
      inject: ["test/simulator/timers.ts"],
      outfile,
      bundle: true,
      platform: "node",
      alias: {
        "#text-file": "./src/process/text-file.ts",
        "#test-readers": "./test/simulator/reader.ts",
        "#github": "./test/simulator/forge.ts",
      },
      external: ["#*"],
      define: { "import.meta.url": JSON.stringify(pathToFileURL(join(root, "package.json"))) },
      // A real import() takes real time, in which virtual time would move on by an amount that no seed decides.
      supported: { "dynamic-import": false },
      plugins: [realDriver, ...(fault ? [planting(fault)] : [])],
      logLevel: "silent",
    });
    const { stdout } = await promisify(execFile)(process.execPath, [outfile, seed, hours], { maxBuffer: 2 ** 28 });
    return JSON.parse(stdout);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
