import { type Feature, type RecipeFeature, withRenderer } from "../feature.ts";
import { extensionDisable, extensionEnable, extensionInstall, extensionList, extensionTest } from "./operations.ts";
import { showDisabled, showExtension, showExtensions, showTested } from "./terminal.ts";

export function extensions(recipes: readonly RecipeFeature[]) {
  return {
    operations: [
      withRenderer(extensionList, showExtensions),
      withRenderer(extensionInstall, showExtension),
      withRenderer(extensionEnable, showExtension),
      withRenderer(extensionDisable, showDisabled),
      withRenderer(extensionTest, showTested),
    ],
    before: "check",
    help: { extension: { task: "Leave it alone", about: "Hear of gates, and decide them, in a chat or elsewhere" } },
    hooks: async () => (await import("./hooks.ts")).loopHooks(recipes),
  } satisfies Feature;
}
