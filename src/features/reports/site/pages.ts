// The whole site, by file name.

import { oneLine, plural } from "../../../kernel/text.ts";
import { badge, facts, type Html, html, type Part, row, rows } from "../../../presentation/html/parts.ts";
import { outlineOf } from "../../../presentation/public/outline.ts";
import type { PublicGoal, ReportData } from "../../../presentation/public/project.ts";
import { costOf, goalLabel, progressOf, timeOf } from "../../../presentation/public/words.ts";
import { figures, page, reportBody, sectionOf } from "../html.ts";
import { fileOf, progressBar, type Tab, todosOf, turnsOf } from "./goal.ts";
import { graphOf } from "./graph.ts";

const SITE: [string, string][] = [
  ["index.html", "Goals"],
  ["report.html", "Report"],
];

function links(name: string, all: [file: string, words: string][], current: string): Html {
  const each = all.map(
    ([file, words]) => html`<a href="${file}"${file === current && html` aria-current="page"`}>${words}</a>`,
  );
  return html`<nav aria-label="${name}">${each}</nav>`;
}

function index(state: ReportData): Html {
  const outline = outlineOf(state);
  const goals = state.goals.map((goal) =>
    row({
      title: html`<a href="${fileOf(goal)}">${oneLine(goal.objective, 200)}</a>`,
      label: goalLabel(goal),
      detail: [progressBar(goal), progressOf(goal)],
      facts: [goal.id, costOf(goal.period.spent)],
    }),
  );
  const older = state.goals_left_out > 0 && `Not listed: ${plural(state.goals_left_out, "older goal")}.`;
  return html`<h1>Goals</h1><p class="lead">${outline.summary}</p>${figures(outline)}
${outline.sections.decision.total > 0 && sectionOf(outline.sections.decision, goals.length > 1)}
<h2>All goals</h2>${rows(goals, goals.length === 0 ? "There is no goal yet." : older)}`;
}

function overview(state: ReportData, goal: PublicGoal): Html {
  const outline = outlineOf({ ...state, goals: [goal], goals_left_out: 0 });
  const { decision, verified, done, failed } = outline.sections;
  const sections = [decision, verified, done, failed].filter(({ total }) => total > 0);
  const added = state.recipes.map((each) => each.htmlSection(goal, state.since, fileOf(goal, "turns")));
  return html`<p class="lead">${progressOf(goal)} ${costOf(goal.period.spent)}</p>${progressBar(goal)}
${figures(outline)}${added}${sections.map((section) => sectionOf(section, false))}`;
}

function goalPages(state: ReportData, goal: PublicGoal): [string, string][] {
  const tabs: [Tab, string, Part][] = [
    ["", "Overview", overview(state, goal)],
    ["todos", "Todos", todosOf(goal)],
    ["turns", "Turns", turnsOf(goal)],
    ["graph", "Graph", graphOf(goal)],
  ];
  const files = tabs.map(([tab, words]): [string, string] => [fileOf(goal, tab), words]);
  const check = goal.check && html`Check: <code>${goal.check}</code>`;
  const about = facts([badge(goalLabel(goal)), goal.id, `Started ${timeOf(goal.created_at)}`, check]);
  return tabs.map(([tab, words, content]) => {
    const file = fileOf(goal, tab);
    const body = html`<h1>${oneLine(goal.objective, 200)}</h1>${about}${links("Goal", files, file)}${content}`;
    return [file, page(state, `${words} · ${goal.id}`, links("Site", SITE, ""), body)];
  });
}

export function pagesOf(state: ReportData): Map<string, string> {
  return new Map([
    ["index.html", page(state, "Goals", links("Site", SITE, "index.html"), index(state))],
    ["report.html", page(state, "Report", links("Site", SITE, "report.html"), reportBody(state))],
    ...state.goals.flatMap((goal) => goalPages(state, goal)),
  ]);
}
