// A research goal's plot and table.

import { type Html, html, type Part } from "../../presentation/html/markup.ts";
import { badge, facts } from "../../presentation/html/parts.ts";
import type { PublicStudy } from "../reports/public/study.ts";
import { MARKS, type Mark, plotOf } from "./plot.ts";
import { COLUMNS, type StudyOutline } from "./report.ts";

const shape = (mark: Mark, scale = 1): Html =>
  html`<path class="${mark}" d="${MARKS[mark].path}" transform="scale(${scale})"/>`;

const key = (drawing: Html, label: string): Html =>
  html`<svg width="20" height="16" viewBox="-10 -8 20 16" aria-hidden="true">${drawing}</svg> ${label}`;

function drawn(study: PublicStudy, summary: string): Part {
  const plot = plotOf(study, study.left_out);
  if (!plot) return null;
  const across = (kind: string, y: number): Html => html`<line class="${kind}" x2="100%" y1="${y}" y2="${y}"/>`;
  const left = (label: string, y: number): Html => html`<text x="-8" y="${y + 4}" text-anchor="end">${label}</text>`;
  const parts = [
    plot.ticks.map(({ y, label }) => [across("grid", y), left(label, y)]),
    plot.apart && left("none", plot.apart),
    plot.numbers.map(({ x, y, number }) => html`<text x="${x}" y="${y}" text-anchor="middle">${number}</text>`),
    plot.guides.map(({ kind, y }) => across(kind, y)),
    plot.points.map(
      ({ from, x, y, mark }) =>
        from && html`<line class="edge ${mark}" x1="${from.x}" y1="${from.y}" x2="${x}" y2="${y}"/>`,
    ),
    html`<svg x="${plot.origin.x}" y="${plot.origin.y}">${shape("baseline")}</svg>`,
    plot.points.map(
      ({ x, y, mark, scale, title }) => html`<svg x="${x}" y="${y}"><title>${title}</title>${shape(mark, scale)}</svg>`,
    ),
  ];
  const legend = [
    ...plot.marks.map((mark) => key(shape(mark), MARKS[mark].label)),
    ...plot.guides.map(({ kind, label }) => key(html`<line class="${kind}" x1="-10" x2="10"/>`, label)),
    plot.points.length > 0 && key(html`<line class="edge" x1="-9" y1="4" x2="9" y2="-4"/>`, "Built on"),
  ];
  return html`<div class="plot${plot.crowded && " crowded"}"><div style="padding-left:${plot.gutter}ch">
<svg width="100%" height="${plot.height}" role="img" aria-label="The metric over the experiments. ${summary}">${parts}</svg>
</div>${facts(legend)}</div>`;
}

/** `turnsFile` is the page that lists the goal's turns, where there is one. */
export function studySection({ title, summary, study, rows, remark }: StudyOutline, turnsFile?: string): Html {
  const body = rows.map(({ number, todo, turn, parent, value, label, tone, hypothesis }) => {
    const name = turnsFile && turn ? html`<a href="${turnsFile}#${turn}">${todo}</a>` : todo;
    const cells = [number, name, parent, value, badge([label, tone === "plain" ? "quiet" : tone]), hypothesis];
    return html`<tr>${cells.map((cell, at) => html`<td${at > 1 && at < 4 && html` data-name="${COLUMNS[at]}"`}>${cell}</td>`)}</tr>\n`;
  });
  const head = COLUMNS.map((name) => html`<th scope="col">${name}</th>`);
  return html`<section><h2>${title}</h2><p>${summary}</p>${facts([html`Metric: <code>${study.metric}</code>`])}
${drawn(study, summary)}
${rows.length > 0 && html`<div class="trials"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`}
${remark && facts([remark])}</section>`;
}
