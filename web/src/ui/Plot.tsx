// The frame of a plot. X is in percent and Y is in pixels, so a plot fits any width and its text keeps its size.
import type { ReactNode } from "react";

export function Key({ label, children }: { label: string; children: ReactNode }) {
  return (
    <li>
      <svg width="20" height="16" viewBox="-10 -8 20 16" aria-hidden="true">
        {children}
      </svg>
      {label}
    </li>
  );
}

export function AxisLabel({ y, label }: { y: number; label: string }) {
  return (
    <text x={-8} y={y + 4} textAnchor="end">
      {label}
    </text>
  );
}

export interface Axes {
  height: number;
  /** The room that the labels need on the left, in characters. */
  gutter: number;
  ticks: { y: number; label: string }[];
  numbers: { x: string; y: number; number: number }[];
  /** Lines across the plot. A line's `kind` is its class. */
  guides: { kind: string; y: number; label: string }[];
  crowded: boolean;
}

interface Props {
  axes: Axes;
  /** What the plot shows, for someone who cannot see it. */
  summary: string;
  /** The legend of the marks. The guides add their own. */
  keys: ReactNode;
  /** Links for the mouse, laid over the marks. */
  links?: ReactNode;
  children: ReactNode;
}

/** Screen readers and the keyboard treat a plot as one image, so a table beside it must have the figures and links. */
export function Plot({ axes, summary, keys, links, children }: Props) {
  return (
    <div className={axes.crowded ? "plot crowded" : "plot"}>
      <div className="canvas" style={{ marginLeft: `${axes.gutter}ch` }}>
        <svg width="100%" height={axes.height} role="img" aria-label={summary}>
          {axes.ticks.map((tick) => (
            <g key={tick.label}>
              <line className="grid" x2="100%" y1={tick.y} y2={tick.y} />
              <AxisLabel {...tick} />
            </g>
          ))}
          {axes.numbers.map(({ x, y, number }) => (
            <text key={number} x={x} y={y} textAnchor="middle">
              {number}
            </text>
          ))}
          {axes.guides.map(({ kind, y }) => (
            <line key={kind} className={kind} x2="100%" y1={y} y2={y} />
          ))}
          {children}
        </svg>
        {links && (
          <svg className="links" width="100%" height={axes.height} aria-hidden="true">
            {links}
          </svg>
        )}
      </div>
      <ul className="meta" aria-label="Legend">
        {keys}
        {axes.guides.map(({ kind, label }) => (
          <Key key={kind} label={label}>
            <line className={kind} x1={-10} x2={10} />
          </Key>
        ))}
      </ul>
    </div>
  );
}
