// A row and the words that it scores. Pointing at a word, tapping it or moving the focus to it
// lights its tiles, and pointing at a tile lights the best word through it.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Bag } from "../../../pipeline/rules/bag.ts";
import { coversTile, type RowWord, type ScoredRow } from "../../../pipeline/rules/row.ts";
import { maskedPositions } from "../../components/masking/masked-tiles.ts";
import { MaskNote, useRevealed, Word } from "../../components/masking/Word.tsx";
import { Rich } from "../../components/Rich.tsx";
import { messages } from "../../messages/messages.ts";
import { Tiles } from "./Tiles.tsx";

interface Props {
  scored: ScoredRow;
  bag: Bag;
  /** The masked words that the row spells. */
  masked: string[];
}

const t = messages("tiles");

const ARROW_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  End: Infinity,
  Home: -Infinity,
};

export function RowExplorer({ scored, bag, masked }: Props): JSX.Element {
  const [litWord, setLitWord] = useState<string>();
  const revealed = useRevealed();
  const isMasked = (word: string): boolean => !revealed && masked.includes(word);
  const words = useMemo(() => scored.words.toSorted((a, b) => b.points - a.points), [scored]);
  const hidden = useMemo(() => maskedPositions(scored, revealed ? [] : masked), [scored, revealed]);
  const pickable = words.filter(({ word }) => !isMasked(word));
  const lit = pickable.find(({ word }) => word === litWord);
  const bestThrough = (position: number): RowWord | undefined =>
    pickable.find((word) => coversTile(word, position));

  return (
    <div class="row-explorer">
      <Tiles
        row={scored.row}
        bag={bag}
        hidden={hidden}
        lit={lit}
        onPoint={(position) => setLitWord(bestThrough(position)?.word)}
      />
      <p class="row-caption needs-script" hidden={pickable.length === 0}>
        {lit ? (
          <Rich
            text={t.wordScores({ points: lit.points })}
            tags={{
              word: () => (
                <b>
                  <Word word={lit.word} />
                </b>
              ),
            }}
          />
        ) : (
          t.pick()
        )}
      </p>
      {words.length > 0 && (
        // One stop for Tab, as there may be hundreds of words. The arrow keys move among them.
        <div class="row-words" role="toolbar" aria-label={t.words()} onKeyDown={moveFocus}>
          {words.map((entry) =>
            isMasked(entry.word) ? (
              <span key={entry.word}>
                <Word word={entry.word} masked /> <small>{entry.points}</small>
              </span>
            ) : (
              <button
                key={entry.word}
                type="button"
                class={entry === lit ? "lit" : undefined}
                tabIndex={entry === (lit ?? pickable[0]) ? 0 : -1}
                aria-label={t.wordAt({
                  word: entry.word,
                  points: entry.points,
                  tile: entry.start + 1,
                })}
                onMouseMove={() => setLitWord(entry.word)}
                onFocus={() => setLitWord(entry.word)}
                onClick={() => setLitWord(entry.word)}
              >
                <Word word={entry.word} /> <small>{entry.points}</small>
              </button>
            ),
          )}
        </div>
      )}
      {masked.length > 0 && <MaskNote />}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const next = buttons.indexOf(event.target as HTMLButtonElement) + step;
  buttons[Math.max(0, Math.min(buttons.length - 1, next))].focus();
}
