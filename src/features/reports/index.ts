// Reports and static pages that are safe to share.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { Refusal } from "../../kernel/refusal.ts";
import { plural } from "../../kernel/text.ts";
import { choice, duration, optional, required, text } from "../../operations/fields.ts";
import { type Context, operation, query } from "../../operations/operation.ts";
import { lines } from "../../presentation/layout.ts";
import type { ReportData, Selection } from "../../presentation/public/project.ts";
import { type Feature, type RecipeFeature, withRenderer } from "../feature.ts";
import type { SiteChanges } from "./site/folder.ts";

const FORMATS = ["markdown", "html", "csv"] as const;
const WRITERS = {
  markdown: async () => (await import("../../presentation/public/markdown.ts")).markdownReport,
  html: async () => (await import("./html.ts")).htmlReport,
  csv: async () => (await import("./csv.ts")).csvReport,
};

const BY_EXTENSION: Record<string, keyof typeof WRITERS> = { ".html": "html", ".htm": "html", ".csv": "csv" };

function reportFile({ caller, cwd }: Context, output: string | undefined): string | null {
  if (output === undefined) return null;
  if (caller.kind === "owner") return resolve(cwd, output);
  throw new Refusal("forbidden", "Only the owner may have a report written to a file.", "Leave out --output.");
}

function showSite({ path, files, removed }: Omit<SiteChanges, "apply">): string {
  return lines(
    `Wrote ${plural(files.length, "page")}${removed.length > 0 ? `, and removed ${plural(removed.length, "old one")}` : ""}.`,
    `Open ${resolve(path, "index.html")}`,
  );
}

export function reports(recipes: readonly RecipeFeature[]) {
  const stateOf = async (context: Context, selection: Selection): Promise<ReportData> =>
    (await import("../../presentation/public/project.ts")).projectState(context, recipes, selection);

  async function siteChanges(context: Context, input: Selection & { output: string }) {
    const pages = (await import("./site/pages.ts")).pagesOf(await stateOf(context, input));
    return (await import("./site/folder.ts")).planSite(resolve(context.cwd, input.output), pages);
  }

  const report = query({
    name: "presentation report",
    summary: "What was done, verified and failed, what it cost, and what needs a decision",
    example: "--since 24h --format html --output report.html",
    writesWith: ["output"],
    input: {
      since: optional(duration.positive, "DURATION", "Only this far back"),
      format: optional(choice(FORMATS), "FORMAT", "markdown, html or csv (by the file's ending, or else markdown)"),
      output: optional(text, "FILE", "Write it to this file"),
    },
    async plan(context, input) {
      const path = reportFile(context, input.output);
      const { goals } = await stateOf(context, input);
      return [`${path ? `Write ${path}, a` : "Print a"} report on ${plural(goals.length, "goal")}`];
    },
    async run(context, input) {
      const path = reportFile(context, input.output);
      const format = input.format ?? BY_EXTENSION[extname(path ?? "").toLowerCase()] ?? "markdown";
      const { recipes: sections, ...state } = await stateOf(context, input);
      const content = (await WRITERS[format]())({ ...state, recipes: sections });
      if (path) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, content);
      }
      return { format, content, path, state };
    },
  });

  const staticSite = operation({
    name: "presentation static-site",
    summary: "Write goals, todos, turns and the graph as pages that open from disk",
    example: "--output site",
    callers: "owner",
    input: { output: required(text, "DIR", "The folder for the pages") },
    async plan(context, input) {
      const { path, files, removed } = await siteChanges(context, input);
      return [
        `Write ${plural(files.length, "page")} to ${path}`,
        ...removed.map((name) => `Remove the old page ${name}`),
      ];
    },
    async run(context, input) {
      const { apply, ...changes } = await siteChanges(context, input);
      apply();
      return changes;
    },
  });

  return {
    operations: [
      withRenderer(report, { content: ({ content, path }) => (path ? `Wrote ${path}\n` : content), empty: "" }),
      withRenderer(staticSite, showSite),
    ],
    before: "check",
    help: { presentation: { task: "Follow it", about: "Write reports and pages that are safe to share" } },
  } satisfies Feature;
}
