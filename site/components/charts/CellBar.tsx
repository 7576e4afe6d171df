import type { VNode } from "preact";

/** A bar behind a table cell's number. It is an SVG, as a page may have no style attribute. */
export function CellBar({ value, best }: { value: number; best: number }): VNode {
  const width = `${((100 * value) / Math.max(best, 1)).toFixed(1)}%`;
  return <svg class="cell-bar" width={width} aria-hidden="true" />;
}
