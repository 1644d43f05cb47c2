import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The exports of a module that imports TypeScript, which Node 20 cannot load by itself. */
export async function fromSource(url) {
  const require = createRequire(url);
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(url)],
    ...{ bundle: true, write: false, platform: "node", format: "cjs", packages: "external" },
    define: { "import.meta.url": JSON.stringify(url.href) },
  });
  const module = {};
  new Function("module", "require", outputFiles[0].text)(module, require);
  return module.exports;
}
