// The honeycomb or the wheel as a picture that stands alone, for a printed sheet or a newsletter.
import { render, type VNode } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { capitals } from "../../setup.ts";
import { download } from "../download.ts";
import { puzzleName } from "../wording.ts";
import { IS_WHEEL } from "./Honeycomb.tsx";

const HEXAGON = "M-50 0-25-43.3h50L50 0 25 43.3h-50z";

/** Only a browser can draw it, as it takes its colors from the page. The rest is black on white. */
export function Picture({ letters, center }: Puzzle): VNode {
  const style = getComputedStyle(document.body);
  const spokes = letters.length - 1;
  /** The point "x y" at this distance from the middle, and this many cells clockwise from the top. */
  const at = (radius: number, cells: number): string => {
    const angle = (2 * Math.PI * cells) / spokes;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const sector = (cell: number): string =>
    `M${at(52, cell - 0.5)}L${at(132, cell - 0.5)}A132 132 0 0 1 ${at(132, cell + 0.5)}L${at(52, cell + 0.5)}A52 52 0 0 0 ${at(52, cell - 0.5)}z`;
  const middle = { fill: style.getPropertyValue("--accent"), stroke: "#000" };
  return (
    <svg
      viewBox="-135 -140 270 280"
      width="540"
      height="560"
      role="img"
      font-family={style.getPropertyValue("--heading-font")}
      font-size="40"
      font-weight="600"
      text-anchor="middle"
    >
      <title>{puzzleName({ letters, center })}</title>
      {IS_WHEEL ? <circle r="52" {...middle} /> : <path d={HEXAGON} {...middle} />}
      <text y="14" fill={style.getPropertyValue("--on-accent")}>
        {capitals(center)}
      </text>
      {[...letters.replace(center, "")].map((letter, cell) => {
        const shift = `translate(${at(92.5, cell)})`;
        return (
          <>
            <path
              d={IS_WHEEL ? sector(cell) : HEXAGON}
              transform={IS_WHEEL ? undefined : shift}
              fill="#fff"
              stroke="#000"
            />
            <text transform={shift} y="14">
              {capitals(letter)}
            </text>
          </>
        );
      })}
    </svg>
  );
}

export function downloadPicture({ letters, center }: Puzzle): void {
  const root = document.createElement("div");
  render(<Picture letters={letters} center={center} />, root);
  const svg = new XMLSerializer().serializeToString(root.children[0]);
  download(`${letters}-${center}.svg`, new Blob([svg], { type: "image/svg+xml" }));
}
