// The checker's own graph. A state is a prefix of a word, spelled in tiles, some of which may be
// blanks. A step leads from a state's parent to the state. A fallback leads from a state to its
// suffix link. The solver has a graph like this one, but the checker must share no code with it.
import type { TileGame } from "../../rules/tile-game.ts";

/**
 * Each array is indexed by state. State 0 is the root, the empty prefix. Shorter states come first,
 * and siblings are adjacent.
 */
export interface States {
  size: number;
  /** The state without its last tile. */
  parent: Int32Array;
  /** The suffix link: the longest proper suffix that is also a state. */
  link: Int32Array;
  /** The last tile: twice its letter's index, plus 1 for a blank. */
  tile: Uint8Array;
  /** The index of the word that the state spells, or -1. */
  word: Int32Array;
  /** The sum of the points of the state's tiles. */
  points: Int32Array;
  /** 1 if a walk may step into the state. A walk may fall back to any state. */
  allowed: Uint8Array;
}

export function lettersOf({ alphabet, bag }: TileGame): string[] {
  return [...new Set([...alphabet, ...Object.keys(bag.tiles)])].sort();
}

/** The children of a state run from `first[state]` up to `first[state + 1]`. */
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

/**
 * Deletes the states that are not allowed, unless an allowed one needs them as a parent or a link.
 */
export function compact(states: States): States {
  const { size, parent, link } = states;
  const needed = states.allowed.slice();
  const order = new Int32Array(size);
  let start = size;
  for (let state = size - 1; state > 0; state--) {
    if (!needed[state]) continue;
    needed[parent[state]] = needed[link[state]] = 1;
    order[--start] = state;
  }
  return renumber(states, order.subarray(start - 1));
}

/**
 * The states in `order`, numbered in that order. It must start with the root, and include the
 * parent and the suffix link of each of its states.
 */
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
    kept.allowed[next] = states.allowed[state];
    numbers[state] = next;
  }
  return kept;
}

export function emptyStates(size: number): States {
  return {
    size,
    parent: new Int32Array(size),
    link: new Int32Array(size),
    tile: new Uint8Array(size),
    word: new Int32Array(size).fill(-1, 0, 1),
    points: new Int32Array(size),
    allowed: new Uint8Array(size),
  };
}
