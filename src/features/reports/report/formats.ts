import { markdownReport } from "../../../presentation/public/markdown.ts";
import type { PublicState } from "../../../presentation/public/project.ts";
import { csvReport } from "../csv.ts";
import { htmlReport } from "../html.ts";
import type { ReportFormat } from "../index.ts";

export const REPORTS: Record<ReportFormat, (state: PublicState) => string> = {
  markdown: markdownReport,
  html: htmlReport,
  csv: csvReport,
};
