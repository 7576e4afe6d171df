// Adds blanks to a trie. Each node of the trie becomes one state for each way of placing the blanks
// in it. With one blank, the node "ah" becomes the states ah, Ah and aH, where a capital is a
// blank. These states spell the same words, but score them differently.
import { depths, emptyGraph, firstChildren, type Graph, ROOT, subgraph } from "./graph.ts";
import { BLANK_BIT, type TileSet } from "./tile-set.ts";

/** How many states a trie has with up to this many blanks in each, before any is left out. */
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

/**
 * Makes every state with up to `blanks` blanks that the bag can supply, so it suits only a small
 * trie. If the bag has more blanks than that, the others may stand in for any lettered tile.
 */
export function withBlanks(trie: Graph, set: TileSet, blanks: number): Graph {
  const graph = emptyGraph(countStates(trie, blanks));
  const { size, parent, link, tile, word, points } = graph;
  const firstNode = firstChildren(trie);
  const node = new Int32Array(size);
  const first = new Int32Array(size);
  const blanksUsed = new Uint8Array(size);

  /**
   * A state's children are in the same order as its node's. Each lettered child is followed by its
   * blank form, if the state has a blank left.
   */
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

/** Marks the states whose lettered tiles are all in the bag, except for at most `mostMissing`. */
function findSupplied(graph: Graph, set: TileSet, mostMissing: number): Uint8Array {
  const { size, parent, tile } = graph;
  const missing = new Uint16Array(size);
  const supplied = new Uint8Array(size);
  for (let state = 1; state < size; state++) {
    missing[state] = missing[parent[state]];
    if (tile[state] < BLANK_BIT) {
      let used = 0;
      for (let at = state; at !== ROOT; at = parent[at]) if (tile[at] === tile[state]) used++;
      if (used > set.counts[tile[state]]) missing[state]++;
    }
    supplied[state] = missing[state] <= mostMissing ? 1 : 0;
  }
  return supplied;
}
