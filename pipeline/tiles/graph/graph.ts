// The graph that a row walks through. A state is the start of some word, spelled in tiles. A step
// leads from a state's parent to the state and lays one tile. A drop leads from a state to its
// link, its longest proper ending that is also a state, and lays none. The words that a step
// completes are those of the new state and of its chain of links: this is the Aho-Corasick
// automaton.

export const ROOT = 0;
export const NO_WORD = -1;

/** States are in breadth-first order: parents and links come first, and siblings are adjacent. */
export interface Graph {
  size: number;
  parent: Int32Array;
  link: Int32Array;
  /** The state's last tile. */
  tile: Uint8Array;
  /** The index in the list of the word that the state spells, or NO_WORD. */
  word: Int32Array;
  /** The sum of the state's tiles. */
  points: Int32Array;
}

/** Only its root is set. */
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

/** The states marked in `keep`, with the parents and links that they need, which it marks too. */
export function subgraph(graph: Graph, keep: Uint8Array): Graph {
  return reordered(graph, statesNeeded(graph, keep));
}

/** The numbers of those states, in order. */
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

/** The children of each state, in a graph of any order. The root ends each list. */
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

/** Sorts the states of a subgraph that is not in breadth-first order. */
export function breadthFirst(graph: Graph, states: Int32Array): Int32Array {
  const { firstChild, sibling } = childLists(graph, states);
  const sorted = new Int32Array(states.length);
  for (let at = 0, end = 1; end < sorted.length; at++) {
    for (let child = firstChild[sorted[at]]; child !== ROOT; child = sibling[child])
      sorted[end++] = child;
  }
  return sorted;
}

/** The graph of these states, which must start with the root and hold their parents and links. */
export function reordered(graph: Graph, states: Int32Array): Graph {
  const part = emptyGraph(states.length);
  const renamed = new Int32Array(graph.size);
  for (let next = 1; next < states.length; next++) {
    const state = states[next];
    renamed[state] = next;
    part.parent[next] = renamed[graph.parent[state]];
    part.link[next] = renamed[graph.link[state]];
    part.tile[next] = graph.tile[state];
    part.word[next] = graph.word[state];
    part.points[next] = graph.points[state];
  }
  return part;
}
