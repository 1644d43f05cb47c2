// A research goal's part of reports. This module is a `RecipeReport`.

import type { Goal } from "../../kernel/records.ts";
import { plural } from "../../kernel/text.ts";
import { badge, facts, type Html, html, type Part } from "../../presentation/html/parts.ts";
import type { Line } from "../../presentation/layout.ts";
import { literal } from "../../presentation/public/markdown.ts";
import type { PublicGoal } from "../../presentation/public/project.ts";
import type { Sql } from "../../store/database.ts";
import { figure, MARKS, type Mark, plotOf, RESULTS, summaryOf } from "./plot.ts";
import { RESEARCH } from "./study.ts";
import { type PublicStudy, publicStudy } from "./view.ts";

declare module "../../presentation/public/project.ts" {
  interface RecipeFields {
    research: PublicStudy | null;
  }
}

export async function publicFields(sql: Sql, goal: Goal): Promise<{ research: PublicStudy | null }> {
  return { research: goal.recipe?.name === RESEARCH ? await publicStudy(sql, goal.id) : null };
}

export function findings({ research }: PublicGoal): [string, string][] {
  return (research?.experiments ?? []).map(({ todo_id, result, value }) => [
    todo_id,
    `${RESULTS[result].label}${value === null ? "" : `: LoopX measured ${figure(value)}`}.`,
  ]);
}

const COLUMNS = ["No.", "Todo", "Built on", "Value", "Result", "Hypothesis"];

/** With a period, only its experiments are listed. The figures and the plot are always of the whole study. */
function studyOutline({ id, research: study, turns }: PublicGoal, since: string | null) {
  if (!study) return null;
  const known = new Set(turns.map((turn) => turn.id));
  const rows = study.experiments
    .map((each, at) => ({
      ...RESULTS[each.result],
      number: study.left_out + at + 1,
      todo: each.todo_id,
      /** This is null if the public state has left the turn out. */
      turn: known.has(each.turn_id) ? each.turn_id : null,
      parent: each.parent_id ?? "baseline",
      value: figure(each.value),
      hypothesis: each.hypothesis,
    }))
    .filter(({ turn }) => since === null || turn !== null);
  const earlier = study.left_out + study.experiments.length - rows.length;
  const remark =
    earlier > 0
      ? `Not listed: ${plural(earlier, "earlier experiment")}.`
      : rows.length === 0 && "No experiment has ended yet.";
  return { title: `Experiments of ${id}`, summary: summaryOf(study), study, rows, remark };
}

export function markdownSection(goal: PublicGoal, since: string | null): Line[] {
  const outline = studyOutline(goal, since);
  if (!outline) return [];
  const { title, summary, study, rows, remark } = outline;
  const cells = rows.map(({ number, todo, parent, value, label, hypothesis }) =>
    [String(number), todo, parent, value, label, hypothesis].map(literal),
  );
  const table = [COLUMNS, COLUMNS.map(() => "---"), ...cells].map((row) => `| ${row.join(" | ")} |`).join("\n");
  return [`## ${literal(title)}`, `${summary} The metric: ${literal(study.metric)}`, rows.length > 0 && table, remark];
}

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

export function htmlSection(goal: PublicGoal, since: string | null, turnsFile?: string): Part {
  const outline = studyOutline(goal, since);
  if (!outline) return null;
  const { title, summary, study, rows, remark } = outline;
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
