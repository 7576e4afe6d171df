// Chooses letters for the blanks that a row leaves unnamed. It tries all letters for two blanks at
// a time, with the others held as they are, until no pair can do better. With up to two unnamed
// blanks, that is the best choice there is.

import { BLANK } from "./bag.ts";
import { capitalOf, lowerCase } from "./letters.ts";
import { blankLetters, MIN_ROW_WORD_LENGTH, type RowWord, tilePoints } from "./row.ts";
import { type TileGame, wordAtOrAfter } from "./tile-game.ts";

/** Replaces each `?` in a row. Among equal choices, the first in the alphabet wins. */
export function chooseBlanks(row: string, game: TileGame): string {
  const { alphabet } = game;
  const choices = blankLetters(alphabet);
  const places = [...row].flatMap((tile, place) => (tile === BLANK ? [place] : []));
  const blankFor = (letter: string): string => capitalOf(letter, alphabet) as string;
  const tiles = Array.from(row, (tile) => (tile === BLANK ? blankFor(choices[0]) : tile));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [first, second] of pairs(places)) {
      const open = tiles.with(first, BLANK).with(second, BLANK);
      const gainOf = weighChoices(possibleWords(open, choices, game), first, second);
      let best = gainOf(lowerCase(tiles[first], alphabet), lowerCase(tiles[second], alphabet));
      for (const a of choices) {
        for (const b of first === second ? [a] : choices) {
          const gain = gainOf(a, b);
          if (gain <= best) continue;
          best = gain;
          improved = true;
          tiles[first] = blankFor(a);
          tiles[second] = blankFor(b);
        }
      }
    }
  }
  return tiles.join("");
}

/** Neighbors only, as blanks further apart seldom share a word. A lone blank pairs with itself. */
function pairs(places: number[]): [number, number][] {
  if (places.length === 1) return [[places[0], places[0]]];
  return places.slice(1).map((place, index) => [places[index], place]);
}

/** Every word, at every place in the row, that some choice of letters would make. */
function possibleWords(
  row: string[],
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
  return found;
}

/** Gives a function for what two letters at these places add to the score of the other words. */
function weighChoices(
  possible: RowWord[],
  first: number,
  second: number,
): (a: string, b: string) => number {
  // An appearance is filed under the letters that it needs at the two places, with ? for any.
  const byNeed = new Map<string, RowWord[]>();
  for (const found of possible) {
    const need = [first, second].map((at) => found.word[at - found.start] ?? BLANK).join("");
    if (!byNeed.has(need)) byNeed.set(need, []);
    byNeed.get(need)?.push(found);
  }
  const needing = (a: string, b: string): RowWord[] => byNeed.get(a + b) ?? [];
  const certain = new Map<string, number>();
  for (const { word, points } of needing(BLANK, BLANK)) {
    certain.set(word, Math.max(points, certain.get(word) ?? 0));
  }
  return (a, b) => {
    const gains = new Map<string, number>();
    for (const { word, points } of [...needing(a, b), ...needing(a, BLANK), ...needing(BLANK, b)]) {
      gains.set(word, Math.max(points - (certain.get(word) ?? 0), gains.get(word) ?? 0));
    }
    return [...gains.values()].reduce((sum, gain) => sum + gain, 0);
  };
}
