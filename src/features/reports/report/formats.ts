import type { ReportFormat } from "../operations.ts";
import type { PublicState } from "../public/project.ts";
import { csvReport } from "./csv.ts";
import { htmlReport } from "./html.ts";
import { markdownReport } from "./markdown.ts";

export const REPORTS: Record<ReportFormat, (state: PublicState) => string> = {
  markdown: markdownReport,
  html: htmlReport,
  csv: csvReport,
};
