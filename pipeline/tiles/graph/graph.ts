// The graph that a row walks through, which is the Aho-Corasick automaton of the word list.
//
// A state is a prefix of some word, spelled in tiles. A step leads from a state's parent to the
// state, and lays one tile. A fallback leads from a state to its suffix link, which is its longest
// proper suffix that is also a state, and lays no tile. A step completes the words of the new state
// and of all states on its chain of suffix links.
//
// For example, with the words CAR and ARM, the row "carm" steps to c, ca and car, falls back to ar,
// and steps to arm. docs/internals/tile-method.md explains how the search and the proof use this graph.

export const ROOT = 0;
export const NO_WORD = -1;

/**
 * Each array is indexed by state. A state always comes after its parent and its suffix link. Except
 * in a `GrowingGraph`, the states are also in breadth-first order, so siblings are adjacent.
 */
export interface Graph {
  size: number;
  parent: Int32Array;
  link: Int32Array;
  tile: Uint8Array;
  /** The index in the list of the word that the state spells, or NO_WORD. */
  word: Int32Array;
  /** The sum of the points of the state's tiles. */
  points: Int32Array;
}

/** A graph with room for `size` states, of which only the root is filled in. */
export function emptyGraph(size: number): Graph {
  return {
    size,
    parent: new Int32Array(size),
    link: new Int32Array(size),
    tile: new Uint8Array(size),
    word: new Int32Array(size).fill(NO_WORD, ROOT, 1),
    points: new Int32Array(size),
  };
}

/** The children of a state run from `first[state]` up to `first[state + 1]`. */
export function firstChildren({ size, parent }: Graph): Int32Array {
  const first = new Int32Array(size + 1);
  for (let state = 0, child = 1; state <= size; state++) {
    while (child < size && parent[child] < state) child++;
    first[state] = child;
  }
  return first;
}

/** How many tiles each state has. */
export function depths({ size, parent }: Graph): Uint16Array {
  const depth = new Uint16Array(size);
  for (let state = 1; state < size; state++) depth[state] = depth[parent[state]] + 1;
  return depth;
}

/**
 * The graph of the states that are marked in `keep`, and of the parents and suffix links that they
 * need. It marks those in `keep` too.
 */
export function subgraph(graph: Graph, keep: Uint8Array): Graph {
  return reordered(graph, statesNeeded(graph, keep));
}

/** The states of `subgraph`, in order, as their numbers in the whole graph. */
export function statesNeeded({ size, parent, link }: Graph, keep: Uint8Array): Int32Array {
  const states = new Int32Array(size);
  let start = size;
  for (let state = size - 1; state > ROOT; state--) {
    if (!keep[state]) continue;
    keep[parent[state]] = keep[link[state]] = 1;
    states[--start] = state;
  }
  return states.slice(start - 1);
}

/**
 * The children of each state as linked lists, for a graph whose siblings are not adjacent. Each
 * list ends with ROOT. If `states` is given, only those states are included.
 */
export function childLists(
  { size, parent }: Graph,
  states?: Int32Array,
): { firstChild: Int32Array; sibling: Int32Array } {
  const [firstChild, sibling] = [new Int32Array(size), new Int32Array(size)];
  for (let at = (states?.length ?? size) - 1; at > 0; at--) {
    const state = states ? states[at] : at;
    sibling[state] = firstChild[parent[state]];
    firstChild[parent[state]] = state;
  }
  return { firstChild, sibling };
}

export function breadthFirst(graph: Graph, states: Int32Array): Int32Array {
  const { firstChild, sibling } = childLists(graph, states);
  const sorted = new Int32Array(states.length);
  for (let at = 0, end = 1; end < sorted.length; at++) {
    for (let child = firstChild[sorted[at]]; child !== ROOT; child = sibling[child])
      sorted[end++] = child;
  }
  return sorted;
}

/**
 * The graph of these states, numbered in this order. They must start with the root, and include
 * their own parents and suffix links.
 */
export function reordered(graph: Graph, states: Int32Array): Graph {
  const result = emptyGraph(states.length);
  const renamed = new Int32Array(graph.size);
  for (let next = 1; next < states.length; next++) {
    const state = states[next];
    renamed[state] = next;
    result.parent[next] = renamed[graph.parent[state]];
    result.link[next] = renamed[graph.link[state]];
    result.tile[next] = graph.tile[state];
    result.word[next] = graph.word[state];
    result.points[next] = graph.points[state];
  }
  return result;
}
