// Columns over a gridded axis. All positions are percentages, so the stylesheet sets the size.
import { ticks } from "d3-array";
import type { VNode } from "preact";

interface Column {
  value: number;
  /** A value to compare with, drawn as a wider column behind. */
  behind?: number;
  /** Written under the column. */
  tick?: string;
  isMarked: boolean;
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export function ColumnChart(props: {
  label: string;
  columns: Column[];
  /** Roughly how many lines the grid has, and how their values are written. */
  lineCount: number;
  format(value: number): string;
}): VNode {
  const { label, columns, lineCount, format } = props;
  const highest = Math.max(...columns.flatMap(({ value, behind = 0 }) => [value, behind])) || 1;
  const step = 1 / Math.max(columns.length, 12);
  const bar = (at: number, value: number, width: number, kind?: string): VNode => {
    // A column that stands for one puzzle must still be seen.
    const height = value > 0 ? Math.max(0.01, value / highest) : 0;
    const x = percent((at + (1 - width) / 2) * step);
    const size = { width: percent(width * step), height: percent(height) };
    return <rect class={kind} x={x} y={percent(1 - height)} {...size} />;
  };
  return (
    <div class="column-chart">
      <svg class="chart" width="100%" role="img" aria-label={label}>
        {ticks(0, highest, lineCount).map((tick) => {
          const y = percent(1 - tick / highest);
          return (
            <>
              <line x2="100%" y1={y} y2={y} />
              <text class="axis" x="-6" y={y} dy="4" text-anchor="end">
                {tick > 0 && format(tick)}
              </text>
            </>
          );
        })}
        {columns.map(({ value, behind, tick, isMarked }, at) => (
          <>
            {behind !== undefined && bar(at, behind, 1, "behind")}
            {bar(at, value, behind === undefined ? 0.8 : 0.55, isMarked ? "best" : undefined)}
            {tick && (
              <text
                class="axis"
                x={percent((at + 0.5) * step)}
                y="100%"
                dy="14"
                text-anchor="middle"
              >
                {tick}
              </text>
            )}
          </>
        ))}
      </svg>
    </div>
  );
}
