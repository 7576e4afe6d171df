// Labeled bars as SVG text. Widths are percentages and there is no viewBox, so the chart fills any
// screen while its letters keep their size.
import { formatNumber } from "../../../pipeline/rules/wording.ts";

export interface Bar {
  /** A letter, or a number of one or two digits. */
  label: string;
  value: number;
}

const ROW_HEIGHT = 26;
const BAR_HEIGHT = 18;
const LABEL_WIDTH = 24;
/** The rest of the width is for the label and the figure. */
const LONGEST_PERCENT = 72;

/** The title must be plain words. A screen reader hears it, then every bar's figure. */
export function barChartSvg(title: string, bars: readonly Bar[]): string {
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  const spoken = bars.map(({ label, value }) => `${label} ${formatNumber(value)}`).join("; ");
  const rows = bars.map(({ label, value }, row) => {
    const [top, baseline] = [row * ROW_HEIGHT + 4, row * ROW_HEIGHT + 18];
    const width = `${((LONGEST_PERCENT * value) / highest).toFixed(1)}%`;
    const best = value === highest ? ' class="best"' : "";
    return (
      `<text y="${baseline}" class="label">${label}</text>` +
      `<rect x="${LABEL_WIDTH}" y="${top}" width="${width}" height="${BAR_HEIGHT}" rx="3"${best}/>` +
      `<text x="${width}" dx="${LABEL_WIDTH + 6}" y="${baseline}">${formatNumber(value)}</text>`
    );
  });
  const size = `width="100%" height="${bars.length * ROW_HEIGHT}"`;
  return `<svg class="chart" ${size} role="img" aria-label="${title}: ${spoken}">${rows.join("")}</svg>`;
}
