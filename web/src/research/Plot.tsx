import type { ReactNode } from "react";
import { MARKS, type Mark, plotOf, summaryOf } from "../../../src/features/research/plot.ts";
import type { Output } from "../api/types.ts";
import { firstLine } from "../lib/text.ts";

function Shape({ mark, scale = 1 }: { mark: Mark; scale?: number }) {
  return <path className={mark} d={MARKS[mark].path} transform={`scale(${scale})`} />;
}

function Key({ label, children }: { label: string; children: ReactNode }) {
  return (
    <li>
      <svg width="20" height="16" viewBox="-10 -8 20 16" aria-hidden="true">
        {children}
      </svg>
      {label}
    </li>
  );
}

/** Screen readers and the keyboard treat the plot as one image. The table beside it has the figures and links. */
export function Plot({ study }: { study: Output<"research status"> }) {
  const plot = plotOf(study);
  if (!plot) return null;
  const left = (label: string, y: number) => (
    <text x={-8} y={y + 4} textAnchor="end">
      {label}
    </text>
  );
  return (
    <div className={plot.crowded ? "plot crowded" : "plot"}>
      <div style={{ paddingLeft: `${plot.gutter}ch` }}>
        <svg
          width="100%"
          height={plot.height}
          role="img"
          aria-label={`The metric over the experiments. ${summaryOf(study)}`}
        >
          {plot.ticks.map(({ y, label }) => (
            <g key={label}>
              <line className="grid" x2="100%" y1={y} y2={y} />
              {left(label, y)}
            </g>
          ))}
          {plot.apart && left("none", plot.apart)}
          {plot.numbers.map(({ x, y, number }) => (
            <text key={number} x={x} y={y} textAnchor="middle">
              {number}
            </text>
          ))}
          {plot.guides.map(({ kind, y }) => (
            <line key={kind} className={kind} x2="100%" y1={y} y2={y} />
          ))}
          {plot.points.map(
            ({ from, x, y, mark, experiment }) =>
              from && (
                <line key={experiment.turn_id} className={`edge ${mark}`} x1={from.x} y1={from.y} x2={x} y2={y} />
              ),
          )}
          <svg {...plot.origin} aria-hidden="true">
            <Shape mark="baseline" />
          </svg>
          {plot.points.map(({ x, y, mark, scale, title, experiment }) => (
            <svg key={experiment.turn_id} x={x} y={y}>
              <title>{`${title}\n${firstLine(experiment.hypothesis)}`}</title>
              <Shape mark={mark} scale={scale} />
            </svg>
          ))}
        </svg>
      </div>
      <ul className="meta" aria-label="Legend">
        {plot.marks.map((mark) => (
          <Key key={mark} label={MARKS[mark].label}>
            <Shape mark={mark} />
          </Key>
        ))}
        {plot.guides.map(({ kind, label }) => (
          <Key key={kind} label={label}>
            <line className={kind} x1={-10} x2={10} />
          </Key>
        ))}
        {plot.points.length > 0 && (
          <Key label="Built on">
            <line className="edge" x1={-9} y1={4} x2={9} y2={-4} />
          </Key>
        )}
      </ul>
    </div>
  );
}
