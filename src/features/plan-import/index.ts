import { type Feature, withRenderer } from "../feature.ts";
import { todoExport, todoImport } from "./operations.ts";
import { showExported, showImported } from "./terminal.ts";

export const planImport = {
  operations: [
    withRenderer(todoImport, showImported),
    withRenderer(todoExport, { content: showExported, empty: "No todos." }),
  ],
  before: "gate list",
} satisfies Feature;
