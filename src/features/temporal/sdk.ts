// Temporal's SDK is 275 MB, so it is an optional install. Its worker package brings the rest.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ifPossible } from "../../kernel/if-possible.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { saveCache } from "../../process/files.ts";
import { commandToInstall } from "../../process/installation.ts";

export interface Sdk {
  worker: typeof import("@temporalio/worker");
  client: typeof import("@temporalio/client");
  activity: typeof import("@temporalio/activity");
  bundleWorkflows(): Promise<{ code: string }>;
}

const PACKAGE = "@temporalio/worker";

export function loadSdk(): Sdk {
  const own = createRequire(import.meta.url);
  let path: string;
  try {
    path = own.resolve(PACKAGE);
  } catch {
    const hint = `Install it where LoopX is: ${commandToInstall(`${PACKAGE}@^1.28`, own.resolve("#loopx"))}`;
    throw new Refusal("not_installed", "This needs Temporal's SDK, which is not installed.", hint);
  }
  const its = createRequire(path);
  const worker: Sdk["worker"] = own(path);
  // A global install keeps the SDK's other packages inside the worker's folder.
  const modules = ["node_modules", ...(its.resolve.paths("@temporalio/workflow") ?? [])];
  return {
    worker,
    client: its("@temporalio/client"),
    activity: its("@temporalio/activity"),
    // Bundling takes over a second, so the result is cached for these workflows and this version of the SDK.
    async bundleWorkflows() {
      const workflowsPath = own.resolve("#bundle/temporal");
      const hash = createHash("sha256").update(readFileSync(workflowsPath)).digest("hex").slice(0, 12);
      const cache = `${workflowsPath}-${hash}-${its(`${PACKAGE}/package.json`).version}.cache`;
      const cached = ifPossible(() => readFileSync(cache, "utf8"));
      if (cached) return { code: cached };
      const { code } = await worker.bundleWorkflowCode({
        workflowsPath,
        logger: new worker.DefaultLogger("ERROR"),
        webpackConfigHook: (config) => ({ ...config, resolve: { ...config.resolve, modules } }),
      });
      ifPossible(() => saveCache(cache, code));
      return { code };
    },
  };
}
