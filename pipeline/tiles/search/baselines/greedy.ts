// A baseline to compare the full search with: Allen Ball's greedy method. A word's potential is
// what it scores as a row of its own. Lay the playable word with the most potential, overlapping
// the end of the row if it can, and repeat until no word can be played.
import { MIN_ROW_WORD_LENGTH, rowLetters } from "../../../rules/row.ts";
import { type TileGame, wordIndex } from "../../../rules/tile-game.ts";
import { Automaton } from "../../graph/automaton.ts";
import {
  BLANK_BIT,
  decodeRow,
  playableTiles,
  type TileSet,
  tileTotal,
  withUnusedTiles,
} from "../../graph/tile-set.ts";
import { buildTrie } from "../../graph/trie.ts";

export function greedyRow(game: TileGame): string {
  const { words } = game;
  const set = playableTiles(game);
  const potentials = findPotentials(words, set);
  const left = set.counts.slice();
  const row: number[] = [];
  for (;;) {
    const letters = rowLetters(decodeRow(row, set), set.alphabet);
    let best = { potential: 0, tiles: [] as number[] };
    for (let start = 0; start <= letters.length; start++) {
      const overlap = letters.slice(start);
      for (let at = wordIndex(words, overlap); words[at]?.startsWith(overlap); at++) {
        if (potentials[at] <= best.potential || letters.includes(words[at])) continue;
        const tiles = tilesFor(words[at].slice(overlap.length), left, set);
        if (tiles !== null) best = { potential: potentials[at], tiles };
      }
    }
    if (best.potential === 0) return decodeRow(withUnusedTiles(row, set), set);
    for (const tile of best.tiles) left[set.kindOf[tile]]--;
    row.push(...best.tiles);
  }
}

function findPotentials(words: readonly string[], set: TileSet): Int32Array {
  const automaton = new Automaton(buildTrie(words, set), set);
  const tiles = new Uint8Array(tileTotal(set));
  return Int32Array.from(words, (word) => {
    if (word.length < MIN_ROW_WORD_LENGTH || word.length > tiles.length) return 0;
    for (let at = 0; at < word.length; at++) tiles[at] = set.letters.indexOf(word[at]);
    return automaton.score(tiles.subarray(0, word.length));
  });
}

/**
 * The tiles for some letters, with blanks for those that have run out. Null if too few blanks are
 * left.
 */
function tilesFor(letters: string, left: Int32Array, set: TileSet): number[] | null {
  const tiles: number[] = [];
  let playable = true;
  for (let at = 0; at < letters.length && playable; at++) {
    const letter = set.letters.indexOf(letters[at]);
    const tile = left[letter] > 0 ? letter : letter | BLANK_BIT;
    tiles.push(tile);
    playable = left[set.kindOf[tile]]-- > 0 && (tile === letter || set.blankTiles.includes(tile));
  }
  for (const tile of tiles) left[set.kindOf[tile]]++;
  return playable ? tiles : null;
}
