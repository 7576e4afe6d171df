// The checker's own graph. A state is the beginning of a word, spelled in tiles, some of which may
// be blanks. A step leads from a state's parent to it, and a drop from a state to its link.
import { blankLetters, MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import type { TileGame } from "../../rules/tile-game.ts";

/** State 0 is the empty beginning. Shorter states come first, and siblings are adjacent. */
export interface States {
  size: number;
  /** The state without its last tile, and its longest proper ending that is a state. */
  parent: Int32Array;
  link: Int32Array;
  /** The last tile: twice its letter's index, plus 1 for a blank. */
  tile: Uint8Array;
  /** The word that the state spells, as an index, or -1; and what it scores. */
  word: Int32Array;
  points: Int32Array;
  /** 0 where no row that matters steps into the state. */
  open: Uint8Array;
}

/** What the checker can hold in under 2 GB. */
export const MOST_STATES = 32_000_000;

export function lettersOf({ alphabet, bag }: TileGame): string[] {
  return [...new Set([...alphabet, ...Object.keys(bag.tiles)])];
}

/** The lost words are numbered after the list's. Gives null if there are too many states. */
export function listStates(game: TileGame, lostWords: string[], blanks: number): States | null {
  const { bag } = game;
  const letters = lettersOf(game);
  const { texts, first, ending, spelled } = listBeginnings([...game.words, ...lostWords], letters);
  const size = texts.reduce((sum, { length }) => sum + waysToPlace(blanks, length), 0);
  if (size > MOST_STATES) return null;

  const last = Uint8Array.from(texts, (text) => letters.indexOf(text.slice(-1)));
  const mayBeBlank = letters.map((letter) => blankLetters(game.alphabet).includes(letter));
  const held = letters.map((letter) => bag.tiles[letter] ?? { count: 0, points: 0 });
  const isScarce = texts.map(
    (text, at) => text.split(text.slice(-1)).length - 1 > held[last[at]]?.count,
  );

  const states = emptyStates(size);
  const { parent, link, tile, word, points, open } = states;
  /** By state: its beginning, first child, blanks, and lettered tiles that the bag lacks. */
  const [beginning, firstChild] = [new Int32Array(size), new Int32Array(size)];
  const [used, lacking] = [new Uint16Array(size), new Uint16Array(size)];
  const formsAfter = (state: number): number => (used[state] < blanks ? 2 : 1);
  const linkOf = (from: number, end: number, isBlank: number): number => {
    if (end === 0) return 0;
    let state = link[from];
    while (first[beginning[state]] > end) state = link[state];
    return firstChild[state] + (end - first[beginning[state]]) * formsAfter(state) + isBlank;
  };
  const isLacking = (state: number): boolean => {
    let count = 0;
    for (let at = state; at > 0; at = parent[at]) if (tile[at] === tile[state]) count++;
    return count > held[tile[state] >> 1].count;
  };
  const add = (state: number, from: number, next: number, isBlank: number): void => {
    beginning[state] = next;
    parent[state] = from;
    link[state] = linkOf(from, ending[next], isBlank);
    tile[state] = 2 * last[next] + isBlank;
    word[state] = spelled[next];
    points[state] = points[from] + (isBlank ? 0 : held[last[next]].points);
    used[state] = used[from] + isBlank;
    lacking[state] = lacking[from] + (!isBlank && isScarce[next] && isLacking(state) ? 1 : 0);
    const isSupplied = lacking[state] <= bag.blanks - blanks;
    open[state] = isSupplied && (!isBlank || mayBeBlank[last[next]]) ? 1 : 0;
  };
  for (let from = 0, state = 1; from < size; from++) {
    firstChild[from] = state;
    for (let next = first[beginning[from]]; next < first[beginning[from] + 1]; next++) {
      for (let isBlank = 0; isBlank < formsAfter(from); isBlank++)
        add(state++, from, next, isBlank);
    }
  }
  for (let state = 1; state < size; state++) {
    if (word[state] >= game.words.length) points[state] = 0;
  }
  return states;
}

/** Every letter and every beginning of a word, with each one's first child, link and word. */
function listBeginnings(
  words: string[],
  letters: string[],
): { texts: string[]; first: Int32Array; ending: Int32Array; spelled: Int32Array } {
  const found = new Set(["", ...letters]);
  for (const word of words) {
    for (let end = word.length; !found.has(word.slice(0, end)); end--)
      found.add(word.slice(0, end));
  }
  const texts = [...found].sort().sort((a, b) => a.length - b.length);
  const numbers = new Map(texts.map((text, at) => [text, at]));
  const ending = Int32Array.from(texts, (text) => {
    let start = 1;
    while (!numbers.has(text.slice(start))) start++;
    return numbers.get(text.slice(start)) ?? 0;
  });
  const spelled = new Int32Array(texts.length).fill(-1);
  words.forEach((word, index) => {
    if (word.length >= MIN_ROW_WORD_LENGTH) spelled[numbers.get(word) ?? 0] = index;
  });
  const parent = Int32Array.from(texts, (text) => numbers.get(text.slice(0, -1)) ?? 0);
  return { texts, first: firstChildren(parent), ending, spelled };
}

/** How many ways there are to make up to `blanks` of `length` tiles blank. */
function waysToPlace(blanks: number, length: number): number {
  let total = 0;
  for (let used = 0, ways = 1; used <= Math.min(blanks, length); used++) {
    total += ways;
    ways = (ways * (length - used)) / (used + 1);
  }
  return total;
}

/** The children of a state run from its entry up to the next state's. */
export function firstChildren(parent: Int32Array): Int32Array {
  const first = new Int32Array(parent.length + 1);
  for (let state = 0, child = 1; state <= parent.length; state++) {
    while (child < parent.length && parent[child] < state) child++;
    first[state] = child;
  }
  return first;
}

/** Marks the states whose last tile completes a word. */
export function completing({ size, link, word }: States, wanted: number): Uint8Array {
  const marks = new Uint8Array(size);
  for (let state = 1; state < size; state++)
    marks[state] = word[state] === wanted ? 1 : marks[link[state]];
  return marks;
}

/** Leaves out the closed states that no open one needs as a parent or a link. */
export function compact(states: States): States {
  const { size, parent, link } = states;
  const needed = states.open.slice();
  let count = 1;
  for (let state = size - 1; state > 0; state--) {
    if (!needed[state]) continue;
    needed[parent[state]] = needed[link[state]] = 1;
    count++;
  }
  const kept = emptyStates(count);
  const numbers = new Int32Array(size);
  for (let state = 1, next = 1; state < size; state++) {
    if (!needed[state]) continue;
    kept.parent[next] = numbers[parent[state]];
    kept.link[next] = numbers[link[state]];
    kept.tile[next] = states.tile[state];
    kept.word[next] = states.word[state];
    kept.points[next] = states.points[state];
    kept.open[next] = states.open[state];
    numbers[state] = next++;
  }
  return kept;
}

function emptyStates(size: number): States {
  const [parent, link, word, points] = [0, 0, -1, 0].map((fill) => new Int32Array(size).fill(fill));
  return {
    size,
    parent,
    link,
    word,
    points,
    tile: new Uint8Array(size),
    open: new Uint8Array(size),
  };
}
