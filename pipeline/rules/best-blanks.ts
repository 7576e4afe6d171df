// Chooses letters for the blanks that a row leaves unnamed. It lists once every word that some
// choice would spell, then tries all letters for two blanks at a time until no pair can do better.
// With up to two unnamed blanks, that is the best choice there is.

import { BLANK } from "./bag.ts";
import { capitalOf, lowerCase } from "./letters.ts";
import { blankLetters, MIN_ROW_WORD_LENGTH, type RowWord, rowLetters, tilePoints } from "./row.ts";
import { type TileGame, wordAtOrAfter } from "./tile-game.ts";

/** Replaces each `?` in a row. Among equal choices, the first in the alphabet wins. */
export function chooseBlanks(row: string, game: TileGame): string {
  const { alphabet } = game;
  const choices = blankLetters(alphabet);
  const places = [...row].flatMap((tile, place) => (tile === BLANK ? [place] : []));
  if (places.length === 0) return row;

  const possible = possibleWords(row, choices, game);
  let letters = [...rowLetters(row, alphabet).replaceAll(BLANK, choices[0])];
  let best = scoreSpelling(letters.join(""), possible);
  const trials = choices.flatMap((a) => choices.map((b) => [a, b]));
  for (let before = -1; best > before; ) {
    before = best;
    for (const [first, second] of pairs(places)) {
      for (const [a, b] of trials) {
        const trial = letters.with(first, a).with(second, b);
        const score = scoreSpelling(trial.join(""), possible);
        if (score > best) [best, letters] = [score, trial];
      }
    }
  }
  return Array.from(row, (tile, at) =>
    tile === BLANK ? capitalOf(letters[at], alphabet) : tile,
  ).join("");
}

/** Neighbors only, as blanks further apart seldom share a word. A lone blank pairs with itself. */
function pairs(places: number[]): [number, number][] {
  if (places.length === 1) return [[places[0], places[0]]];
  return places.slice(1).map((place, index) => [places[index], place]);
}

/** Every appearance that some choice of letters allows, those with the most points first. */
function possibleWords(
  row: string,
  choices: string[],
  { words, bag, alphabet }: TileGame,
): RowWord[] {
  const found: RowWord[] = [];
  const extend = (start: number, prefix: string, points: number): void => {
    const tile = row[start + prefix.length];
    if (tile === undefined) return;
    const total = points + (tile === BLANK ? 0 : tilePoints(tile, bag));
    for (const letter of tile === BLANK ? choices : [lowerCase(tile, alphabet)]) {
      const word = prefix + letter;
      const next = wordAtOrAfter(words, word);
      if (next === word && word.length >= MIN_ROW_WORD_LENGTH) {
        found.push({ word, points: total, start });
      }
      if (next?.startsWith(word)) extend(start, word, total);
    }
  };
  for (let start = 0; start < row.length; start++) extend(start, "", 0);
  return found.sort((a, b) => b.points - a.points);
}

function scoreSpelling(letters: string, possible: RowWord[]): number {
  const counted = new Set<string>();
  let score = 0;
  for (const { word, points, start } of possible) {
    if (!letters.startsWith(word, start) || counted.has(word)) continue;
    counted.add(word);
    score += points;
  }
  return score;
}
