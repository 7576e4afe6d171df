import type { JSX } from "preact";
import { type Bag, BLANK } from "../../../pipeline/rules/bag.ts";
import {
  coversTile,
  isBlank,
  type RowWord,
  rowLetters,
  tilePoints,
} from "../../../pipeline/rules/row.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE, WORDS_LANG } from "../../setup.ts";

const t = messages("tiles");

interface Props {
  row: string;
  bag: Bag;
  /** The positions whose letters are hidden. */
  hidden: ReadonlySet<number>;
  lit?: RowWord;
  /** Called with the position of a tile that is pointed at or tapped. */
  onPoint?(position: number): void;
  /** What to draw under the tile at a position. */
  under?(position: number): JSX.Element[];
}

/** A row drawn as tiles, wrapping like text. */
export function Tiles({ row, bag, hidden, lit, onPoint, under }: Props): JSX.Element {
  const tiles = [...row].map((tile, position) => ({
    tile,
    face: hidden.has(position) ? "•" : capitals(rowLetters(tile, SITE.alphabet)),
    isLit: lit !== undefined && coversTile(lit, position),
  }));
  return (
    <div
      class="tiles"
      dir="auto"
      role="img"
      aria-label={t.row({ letters: tiles.map(({ face }) => face).join("") })}
    >
      {tiles.map(({ tile, face, isLit }, position) => (
        <div key={position}>
          <span
            lang={WORDS_LANG}
            class={
              [isBlank(tile) && "blank", isLit && "lit"].filter(Boolean).join(" ") || undefined
            }
            data-points={tilePoints(tile, bag)}
            onPointerEnter={() => onPoint?.(position)}
          >
            {face}
          </span>
          {under?.(position)}
        </div>
      ))}
    </div>
  );
}

/** A kind of tile, in a list of them. */
export function TileName({ tile }: { tile: string }): JSX.Element {
  return tile === BLANK ? <b>{t.blank()}</b> : <b lang={WORDS_LANG}>{capitals(tile)}</b>;
}
