// The honeycomb as a file that stands alone, for a newsletter or a handout.
import { render } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { capitals } from "../../setup.ts";
import { download } from "../download.ts";

const HEXAGON = "M-50 0-25-43.3h50L50 0 25 43.3h-50z";

/** The middle of each cell: the center, then clockwise from the top, as in honeycomb.css. */
const CELLS = ["0 0", "0 -92.5", "80 -46.2", "80 46.2", "0 92.5", "-80 46.2", "-80 -46.2"];

export function downloadPicture({ letters, center }: Puzzle): void {
  const root = document.createElement("div");
  render(
    <svg
      viewBox="-135 -140 270 280"
      width="540"
      height="560"
      role="img"
      font-family="Georgia,serif"
      font-size="40"
      font-weight="600"
      text-anchor="middle"
    >
      <title>{`${capitals(letters)}, center ${capitals(center)}`}</title>
      {[...(center + letters.replace(center, ""))].map((letter, index) => (
        <g transform={`translate(${CELLS[index]})`}>
          <path d={HEXAGON} fill={index === 0 ? "#f4bd3a" : "#ebe2cc"} />
          <text y="14" fill="#26211a">
            {capitals(letter)}
          </text>
        </g>
      ))}
    </svg>,
    root,
  );
  const svg = new XMLSerializer().serializeToString(root.children[0]);
  download(`${letters}-${center}.svg`, new Blob([svg], { type: "image/svg+xml" }));
}
