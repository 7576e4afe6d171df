// Spells each state of a trie in every way that the bag allows with a few blanks. States of
// one trie node differ in the places of their blanks, and so in what their words score.
import { depths, emptyGraph, firstChildren, type Graph, ROOT, subgraph } from "./graph.ts";
import { BLANK_BIT, type TileSet } from "./tile-set.ts";

/** How many states `withBlanks` works through. */
export function countStates(trie: Graph, blanks: number): number {
  let total = 0;
  for (const depth of depths(trie)) {
    for (let used = 0, ways = 1; used <= blanks; used++) {
      total += ways;
      ways = (ways * (depth - used)) / (used + 1);
    }
  }
  return total;
}

/** For a small trie. The bag's other blanks, if it has more, may pass for any lettered tile. */
export function withBlanks(trie: Graph, set: TileSet, blanks: number): Graph {
  const graph = emptyGraph(countStates(trie, blanks));
  const { size, parent, link, tile, word, points } = graph;
  const firstNode = firstChildren(trie);
  const node = new Int32Array(size);
  const first = new Int32Array(size);
  const blanksUsed = new Uint8Array(size);

  /** A state's children follow its node's, each in lettered and then, if allowed, in blank form. */
  const childOf = (state: number, childNode: number, isBlank: number): number => {
    const forms = blanksUsed[state] < blanks ? 2 : 1;
    return first[state] + (childNode - firstNode[node[state]]) * forms + isBlank;
  };
  const linkOf = (state: number, childNode: number, isBlank: number): number => {
    const target = trie.link[childNode];
    if (target === ROOT) return ROOT;
    let from = link[state];
    while (node[from] !== trie.parent[target]) from = link[from];
    return childOf(from, target, isBlank);
  };

  for (let state = ROOT, next = 1; state < size; state++) {
    first[state] = next;
    const forms = blanksUsed[state] < blanks ? 2 : 1;
    for (let child = firstNode[node[state]]; child < firstNode[node[state] + 1]; child++) {
      for (let isBlank = 0; isBlank < forms; isBlank++, next++) {
        node[next] = child;
        parent[next] = state;
        link[next] = linkOf(state, child, isBlank);
        tile[next] = trie.tile[child] | (isBlank * BLANK_BIT);
        word[next] = trie.word[child];
        points[next] = points[state] + set.points[tile[next]];
        blanksUsed[next] = blanksUsed[state] + isBlank;
      }
    }
  }
  return subgraph(graph, findSupplied(graph, set, set.counts[set.blankKind] - blanks));
}

/** Marks the states whose lettered tiles are in the bag, but for at most `spare` of them. */
function findSupplied({ size, parent, tile }: Graph, set: TileSet, spare: number): Uint8Array {
  const lacking = new Uint16Array(size);
  const supplied = new Uint8Array(size);
  for (let state = 1; state < size; state++) {
    lacking[state] = lacking[parent[state]];
    if (tile[state] < BLANK_BIT) {
      let used = 0;
      for (let at = state; at !== ROOT; at = parent[at]) if (tile[at] === tile[state]) used++;
      if (used > set.counts[tile[state]]) lacking[state]++;
    }
    supplied[state] = lacking[state] <= spare ? 1 : 0;
  }
  return supplied;
}
