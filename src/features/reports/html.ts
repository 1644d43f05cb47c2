import { type Html, html } from "../../presentation/html/markup.ts";
import { page, row, rows } from "../../presentation/html/parts.ts";
import { type Outline, outlineOf, remarkOn, type Section } from "../../presentation/public/outline.ts";
import type { PublicState } from "../../presentation/public/project.ts";
import { dollarsOf, periodOf, timeOf } from "../../presentation/public/words.ts";
import { studyOutline } from "../research/report.ts";
import { studySection } from "../research/report-html.ts";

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

export function reportBody(state: PublicState): Html {
  const outline = outlineOf(state);
  const [decisions, ...rest] = Object.values(outline.sections).map((each) => sectionOf(each, state.goals.length > 1));
  const studies = state.goals
    .flatMap((goal) => studyOutline(goal, state.since) ?? [])
    .map((each) => studySection(each));
  return html`<h1>Report</h1><p class="facts">${periodOf(state)}</p><p class="lead">${outline.summary}</p>
${figures(outline)}${decisions}${studies}${rest}`;
}

export function htmlReport(state: PublicState): string {
  return page(state, "Report", null, reportBody(state));
}
