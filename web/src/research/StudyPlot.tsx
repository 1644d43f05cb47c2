import { MARKS, type Mark, plotOf, summaryOf } from "../../../src/features/research/plot.ts";
import type { Output } from "../api/types.ts";
import { firstLine } from "../lib/text.ts";
import { AxisLabel, Key, Plot } from "../ui/Plot.tsx";

function Shape({ mark, scale = 1 }: { mark: Mark; scale?: number }) {
  return <path className={mark} d={MARKS[mark].path} transform={`scale(${scale})`} />;
}

export function StudyPlot({ study }: { study: Output<"research status"> }) {
  const plot = plotOf(study);
  if (!plot) return null;
  const keys = (
    <>
      {plot.marks.map((mark) => (
        <Key key={mark} label={MARKS[mark].label}>
          <Shape mark={mark} />
        </Key>
      ))}
      {plot.points.length > 0 && (
        <Key label="Built on">
          <line className="edge" x1={-9} y1={4} x2={9} y2={-4} />
        </Key>
      )}
    </>
  );
  return (
    <Plot axes={plot} summary={`The metric over the experiments. ${summaryOf(study)}`} keys={keys}>
      {plot.apart && <AxisLabel y={plot.apart} label="none" />}
      {plot.points.map(
        ({ from, x, y, mark, experiment }) =>
          from && <line key={experiment.turn_id} className={`edge ${mark}`} x1={from.x} y1={from.y} x2={x} y2={y} />,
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
    </Plot>
  );
}
