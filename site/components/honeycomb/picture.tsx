// The honeycomb or the wheel as a file that stands alone, for a newsletter or a handout.
import { render } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { capitals } from "../../setup.ts";
import { download } from "../download.ts";
import { puzzleName } from "../wording.ts";
import { IS_WHEEL } from "./Honeycomb.tsx";

const HEXAGON = "M-50 0-25-43.3h50L50 0 25 43.3h-50z";

export function downloadPicture({ letters, center }: Puzzle): void {
  const spokes = letters.length - 1;
  /** The point "x y" at this distance from the middle, and this many cells clockwise from the top. */
  const at = (radius: number, cells: number): string => {
    const angle = (2 * Math.PI * cells) / spokes;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const sector = (cell: number): string =>
    `M${at(52, cell - 0.5)}L${at(132, cell - 0.5)}A132 132 0 0 1 ${at(132, cell + 0.5)}L${at(52, cell + 0.5)}A52 52 0 0 0 ${at(52, cell - 0.5)}z`;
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
      <title>{puzzleName({ letters, center })}</title>
      {IS_WHEEL ? <circle r="50" fill="#f4bd3a" /> : <path d={HEXAGON} fill="#f4bd3a" />}
      <text y="14" fill="#26211a">
        {capitals(center)}
      </text>
      {[...letters.replace(center, "")].map((letter, cell) => {
        const shift = `translate(${at(92.5, cell)})`;
        return (
          <>
            <path
              d={IS_WHEEL ? sector(cell) : HEXAGON}
              transform={IS_WHEEL ? undefined : shift}
              fill="#ebe2cc"
              stroke="#fff"
              stroke-width={IS_WHEEL ? 3 : 0}
            />
            <text transform={shift} y="14" fill="#26211a">
              {capitals(letter)}
            </text>
          </>
        );
      })}
    </svg>,
    root,
  );
  const svg = new XMLSerializer().serializeToString(root.children[0]);
  download(`${letters}-${center}.svg`, new Blob([svg], { type: "image/svg+xml" }));
}
