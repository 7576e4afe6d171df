// The checker's own graph. A state is the beginning of a word, spelled in tiles, some of which may
// be blanks. A step leads from a state's parent to it, and a drop from a state to its link.
import type { TileGame } from "../../rules/tile-game.ts";

/** State 0 is the empty beginning. Shorter states come first, and siblings are adjacent. */
export interface States {
  size: number;
  /** The state without its last tile, and its longest proper ending that is a state. */
  parent: Int32Array;
  link: Int32Array;
  /** The last tile: twice its letter's index, plus 1 for a blank. */
  tile: Uint8Array;
  /** The word that the state spells, as an index, or -1; and the sum of its tiles. */
  word: Int32Array;
  points: Int32Array;
  /** 0 where no row that matters steps into the state. */
  open: Uint8Array;
}

export function lettersOf({ alphabet, bag }: TileGame): string[] {
  return [...new Set([...alphabet, ...Object.keys(bag.tiles)])].sort();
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
  const order = new Int32Array(size);
  let start = size;
  for (let state = size - 1; state > 0; state--) {
    if (!needed[state]) continue;
    needed[parent[state]] = needed[link[state]] = 1;
    order[--start] = state;
  }
  return renumber(states, order.subarray(start - 1));
}

/** The states in `order`, which must begin with state 0 and hold their parents and links. */
export function renumber(states: States, order: Int32Array): States {
  const kept = emptyStates(order.length);
  const numbers = new Int32Array(states.size);
  for (let next = 1; next < order.length; next++) {
    const state = order[next];
    kept.parent[next] = numbers[states.parent[state]];
    kept.link[next] = numbers[states.link[state]];
    kept.tile[next] = states.tile[state];
    kept.word[next] = states.word[state];
    kept.points[next] = states.points[state];
    kept.open[next] = states.open[state];
    numbers[state] = next;
  }
  return kept;
}

export function emptyStates(size: number): States {
  const [parent, link, word, points] = [0, 0, 0, 0].map(() => new Int32Array(size));
  word[0] = -1;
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
