// Widths are percentages and there is no viewBox, so the chart fills any screen while its letters
// keep their size.
import type { VNode } from "preact";
import { formatNumber } from "../../setup.ts";

const ROW_HEIGHT = 26;
const LABEL_WIDTH = 24;
/** The rest of the width is for the label and the figure. */
const LONGEST_PERCENT = 72;

/** A label is a letter, or a number of one or two digits. */
export function BarChart(props: {
  title: string;
  bars: { label: string; value: number }[];
}): VNode {
  const { title, bars } = props;
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  const spoken = bars.map(({ label, value }) => `${label} ${formatNumber(value)}`).join("; ");
  return (
    <svg
      class="chart"
      width="100%"
      height={bars.length * ROW_HEIGHT}
      role="img"
      aria-label={`${title}: ${spoken}`}
    >
      {bars.map(({ label, value }, row) => {
        const top = row * ROW_HEIGHT;
        const width = `${((LONGEST_PERCENT * value) / highest).toFixed(1)}%`;
        const best = value === highest ? "best" : undefined;
        return (
          <>
            <text y={top + 18} class="label">
              {label}
            </text>
            <rect x={LABEL_WIDTH} y={top + 4} width={width} height="18" rx="3" class={best} />
            <text x={width} dx={LABEL_WIDTH + 6} y={top + 18}>
              {formatNumber(value)}
            </text>
          </>
        );
      })}
    </svg>
  );
}
