import { frame, type Html, html, row, rows } from "../../presentation/html/parts.ts";
import { type Outline, outlineOf, remarkOn, type Section } from "../../presentation/public/outline.ts";
import type { PublicState, ReportData } from "../../presentation/public/project.ts";
import { dollarsOf, periodOf, timeOf } from "../../presentation/public/words.ts";

export function figures({ sections, spent }: Outline): Html {
  const { decision, verified, done, failed } = sections;
  const figure = (label: string, value: string | number, tone = ""): Html =>
    html`<div><dt>${label}</dt><dd class="${value ? tone : ""}">${value}</dd></div>`;
  return html`<dl class="figures">${[
    figure("To decide", decision.total, "warn"),
    figure("Todos done", verified.total + done.total),
    figure("Verified", verified.total, "good"),
    figure("Failed turns", failed.total, "bad"),
    figure("Cost", dollarsOf(spent)),
  ]}</dl>`;
}

export function sectionOf(section: Section, manyGoals: boolean): Html {
  const items = section.entries.map(({ goal, id, text, detail, at }) =>
    row({ title: text, detail, facts: [(manyGoals || !id) && goal, id, at && timeOf(at)] }),
  );
  return html`<section class="${section.key}"><h2>${section.title}</h2>${rows(items, remarkOn(section))}</section>`;
}

export function reportBody(state: ReportData): Html {
  const outline = outlineOf(state);
  const [decisions, ...rest] = Object.values(outline.sections).map((each) => sectionOf(each, state.goals.length > 1));
  const added = state.goals.map((goal) => state.recipes.map((each) => each.htmlSection(goal, state.since)));
  return html`<h1>Report</h1><p class="facts">${periodOf(state)}</p><p class="lead">${outline.summary}</p>
${figures(outline)}${decisions}${added}${rest}`;
}

export function htmlReport(state: ReportData): string {
  return page(state, "Report", null, reportBody(state));
}

export function page({ generated_at }: PublicState, title: string, nav: Html | null, body: Html): string {
  const footer = html`As of ${timeOf(generated_at)}; this page does not update. “Verified” means that the owner's check failed
before the work and passed after it. Logs, check output and diffs are left out.`;
  return frame({ title, nav, body, footer });
}
