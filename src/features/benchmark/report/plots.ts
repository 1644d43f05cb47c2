// X is in percent and Y is in pixels, so a plot fits any width with no script and its text keeps its size.

import { type Html, html } from "../../../presentation/html/parts.ts";
import type { Interval } from "../statistics.ts";
import { figure } from "./words.ts";

export type Scale = readonly [low: number, high: number];

interface Estimate {
  name: string;
  value: number | null;
  interval: Interval | null;
  words: string;
}

const HEIGHT = 110;
/** Columns are sized as if there were at least this many, so that one or two do not fill the plot. */
const FEWEST_COLUMNS = 12;

/** Returns a scale that covers every value, and at least `least` to 1. */
export function scaleOf(values: (number | null | undefined)[], least = 0): Scale {
  const known = values.filter((value) => typeof value === "number");
  return [known.reduce((a, b) => Math.min(a, b), least), known.reduce((a, b) => Math.max(a, b), 1)];
}

const share = (value: number, [low, high]: Scale): number => (value - low) / (high - low);
const percent = (part: number): string => `${(100 * part).toFixed(2)}%`;

/** Draws each estimate as a dot on its interval. A scale that starts below 0 has a line at 0. */
export function intervalPlot(estimates: Estimate[], least: number): Html {
  const scale = scaleOf(
    estimates.flatMap(({ value, interval }) => [value, interval?.low, interval?.high]),
    least,
  );
  const x = (value: number): string => percent(share(value, scale));
  const ticks = [0, 1, 2, 3, 4].map((at) => scale[0] + ((scale[1] - scale[0]) * at) / 4);
  const grid = ticks.map((tick) => html`<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y2="22"/>`);
  const zero = scale[0] < 0 && html`<line x1="${x(0)}" x2="${x(0)}" y2="22"/>`;
  const rows = estimates.map(
    ({ name, value, interval, words }) => html`<p class="label"><b>${name}</b> <span class="quiet">${words}</span></p>
<svg width="100%" height="22" role="img" aria-label="${name}: ${words}">${grid}${zero}${
      interval && html`<line class="range" x1="${x(interval.low)}" x2="${x(interval.high)}" y1="11" y2="11"/>`
    }${value !== null && html`<circle cx="${x(value)}" cy="11" r="6"/>`}</svg>`,
  );
  const labels = ticks.map((tick) => html`<text x="${x(tick)}" y="14" text-anchor="middle">${figure(tick)}</text>`);
  return html`<div class="plot estimates">${rows}<svg width="100%" height="18" aria-hidden="true">${labels}</svg></div>`;
}

/** A column for each task. A zero is a stub on the axis, and a task with no value is a gap. */
export function columnPlot(name: string, tasks: [task: string, value: number | null][], scale: Scale): Html {
  const y = (value: number): number => Number((HEIGHT * (1 - share(value, scale))).toFixed(1));
  const width = 1 / Math.max(tasks.length, FEWEST_COLUMNS);
  const filled = tasks.length > 60 ? 1 : 0.8;
  const columns = tasks.map(([task, value], at) => {
    if (value === null) return null;
    const tone = value === 0 ? "quiet" : value < 0 ? "bad" : scale[0] < 0 ? "good" : "busy";
    const [top, height] = value === 0 ? [y(0) - 1.5, 3] : [Math.min(y(0), y(value)), Math.abs(y(0) - y(value))];
    return html`<rect class="${tone}" x="${percent(at * width)}" width="${percent(width * filled)}" y="${top}" height="${Math.max(1, height).toFixed(1)}"><title>${task}: ${figure(value)}</title></rect>`;
  });
  const axis = [...new Set([...scale, 0])].map(
    (tick) =>
      html`<line class="grid" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text x="-6" y="${y(tick) + 4}" text-anchor="end">${figure(tick)}</text>`,
  );
  return html`<div class="plot columns"><p class="label"><b>${name}</b></p>
<svg width="100%" height="${HEIGHT + 4}" role="img" aria-label="${name}, by task; the table below has the values">${axis}${columns}</svg></div>`;
}
