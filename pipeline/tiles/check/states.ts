// The checker's own graph. A state is the beginning of a word, with the places of up to two blanks
// in it. Places are counted back from the last tile, which is 1; a place of 0 means no blank.
import type { TileGame } from "../../rules/tile-game.ts";

/** State 0 is the empty beginning. A state's parent and link come before it. */
export interface States {
  size: number;
  /** The state without its last tile, and its longest proper ending that is a state. */
  parent: Int32Array;
  link: Int32Array;
  /** The last tile, as a character code: its letter, or `?` for a blank. */
  tile: Uint16Array;
  /** The word that the state spells, as an index in the list, or -1; and its tiles' points. */
  word: Int32Array;
  points: Int32Array;
  /** How many of the state's lettered tiles the bag lacks. */
  lacking: Uint16Array;
}

export function listStates(game: TileGame, blanks: number): States {
  const { words, bag } = game;
  const beginnings = listBeginnings(game);
  const wordIndex = new Map(words.map((word, index) => [word, word.length < 2 ? -1 : index]));

  /** Numbers the ways to place the blanks, at `far` and at a lesser `near`, from 0. */
  const rank = (far: number, near: number): number =>
    blanks < 2 || far === 0 ? far : 1 + (far * (far - 1)) / 2 + near;
  const first = new Map<string, number>();
  let size = 0;
  for (const text of beginnings) {
    first.set(text, size);
    size += blanks === 0 ? 1 : rank(text.length + 1, 0);
  }

  const [parent, link, word, points] = [0, 0, -1, 0].map((fill) => new Int32Array(size).fill(fill));
  const [tile, lacking] = [new Uint16Array(size), new Uint16Array(size)];
  for (const text of beginnings.slice(1)) {
    let ending = text.slice(1);
    while (!first.has(ending)) ending = ending.slice(1);
    const [own, shorter, ends] = [text, text.slice(0, -1), ending].map((t) => first.get(t) ?? 0);
    const [letter, spelled] = [text.slice(-1), wordIndex.get(text) ?? -1];
    const { points: value = 0, count = 0 } = bag.tiles[letter] ?? {};
    const surplus = text.split(letter).length - 1 - count;
    const covers = (place: number): number => (text[text.length - place] === letter ? 1 : 0);
    const add = (far: number, near: number): void => {
      const state = own + rank(far, near);
      const endsInBlank = far === 1 || near === 1;
      const nearKept = near <= ending.length ? near : 0;
      parent[state] = shorter + rank(Math.max(0, far - 1), Math.max(0, near - 1));
      link[state] = ends + (far <= ending.length ? rank(far, near) : rank(nearKept, 0));
      tile[state] = (endsInBlank ? "?" : letter).charCodeAt(0);
      word[state] = spelled;
      points[state] = points[parent[state]] + (endsInBlank ? 0 : value);
      const isLacking = surplus > 0 && !endsInBlank && surplus > covers(far) + covers(near);
      lacking[state] = lacking[parent[state]] + (isLacking ? 1 : 0);
    };
    add(0, 0);
    for (let far = 1; blanks > 0 && far <= text.length; far++) {
      for (let near = 0; near < (blanks === 2 ? far : 1); near++) add(far, near);
    }
  }
  return { size, parent, link, tile, word, points, lacking };
}

/** Every letter, and every beginning of a word, the shortest first. */
function listBeginnings({ words, alphabet, bag }: TileGame): string[] {
  const found = new Set(["", ...alphabet, ...Object.keys(bag.tiles)]);
  for (const word of words) {
    for (let end = word.length; end > 1 && !found.has(word.slice(0, end)); end--) {
      found.add(word.slice(0, end));
    }
  }
  return [...found].sort((a, b) => a.length - b.length);
}

/** State 0 and these others, which include their parents and links, side by side for speed. */
export function renumber(states: States, others: Int32Array): States {
  const kept = [0, ...others];
  const numbers = new Int32Array(states.size);
  kept.forEach((state, index) => {
    numbers[state] = index;
  });
  return {
    size: kept.length,
    parent: Int32Array.from(kept, (state) => numbers[states.parent[state]]),
    link: Int32Array.from(kept, (state) => numbers[states.link[state]]),
    tile: Uint16Array.from(kept, (state) => states.tile[state]),
    word: Int32Array.from(kept, (state) => states.word[state]),
    points: Int32Array.from(kept, (state) => states.points[state]),
    lacking: Uint16Array.from(kept, (state) => states.lacking[state]),
  };
}
