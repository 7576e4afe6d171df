// A row of tiles with its best words as bars under it. Each tile carries its own piece of every
// bar, so the bars wrap with the row at any width.
import type { VNode } from "preact";
import type { Bag } from "../../../pipeline/rules/bag.ts";
import { coversTile, type RowWord, type ScoredRow } from "../../../pipeline/rules/row.ts";
import { maskedIn, maskedPositions } from "../../components/masking/masked-tiles.ts";
import { messages } from "../../messages/messages.ts";
import { input, isMaskedOrRude } from "../../prerender/results.ts";
import { capitals, WORDS_LANG } from "../../setup.ts";
import { Tiles } from "../tiles/Tiles.tsx";
import { intoLanes } from "./spans.ts";

const t = messages("home");
const shared = messages("shared");

export function SpannedRow({ record, bag }: { record: ScoredRow; bag: Bag }): VNode {
  const { row, words } = record;
  const hidden = maskedPositions(record, maskedIn(row, input.masked));
  const showsHidden = (word: RowWord): boolean => [...hidden].some((at) => coversTile(word, at));
  const lanes = intoLanes(words.filter((one) => !isMaskedOrRude(one.word) && !showsHidden(one)));
  const drawn = lanes.flat().sort((a, b) => a.start - b.start);
  const most = Math.max(
    ...[...row].map((_, at) => words.filter((one) => coversTile(one, at)).length),
  );
  const piecesUnder = (at: number): VNode[] => {
    const through = lanes.map((lane) => lane.find((word) => coversTile(word, at)));
    return through.slice(0, through.findLastIndex(Boolean) + 1).map((word) => piece(word, at));
  };
  const spoken = drawn.map(({ word, points }) => `${capitals(word)} ${points}`).join(", ");
  return (
    <figure class="spanned-row">
      {drawn.length > 0 && <figcaption>{t.overlaps({ most })}</figcaption>}
      <Tiles row={row} bag={bag} hidden={hidden} under={piecesUnder} />
      <p class="note">
        {drawn.length > 0 && t.spans({ count: drawn.length })}{" "}
        <span class="visually-hidden" lang={WORDS_LANG}>
          {spoken}
        </span>{" "}
        {hidden.size > 0 && shared.maskNote()}
      </p>
    </figure>
  );
}

/** One letter of a bar, or a gap in its lane. */
function piece(through: RowWord | undefined, at: number): VNode {
  if (!through) return <i />;
  const { word, start, points } = through;
  return (
    <b
      class={at === start ? "first" : undefined}
      data-points={at === start + word.length - 1 ? points : undefined}
    >
      {capitals(word[at - start])}
    </b>
  );
}
