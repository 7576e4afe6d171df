// A piece is the part of a row from the end of one word to the end of a later word. An overlap is a
// state at which a piece starts: the tiles that it shares with the piece before it. For example,
// after the overlap "side", the piece "car" makes SIDECAR and leaves the overlap "decar".
//
// A walk through the graph is a series of pieces. Only a few pieces are good enough to be in a good
// row, so the search and the linear program each work with a selection of them.
import { type Graph, NO_WORD, ROOT } from "../graph/graph.ts";
import { gainsSoFar, type Walks } from "./walks.ts";

export interface Piece {
  /** The state that it starts from, and the state of its last tile. */
  from: number;
  last: number;
}

interface RankedPiece extends Piece {
  /** How far the best walk that uses it falls short of the best walk of all. */
  shortfall: number;
}

/** The `count` pieces with the least shortfall, and a piece for every single tile. */
export function bestPieces(
  graph: Graph,
  { gains, gainToGo }: Walks,
  count: number,
  passes: number,
): Piece[] {
  const { size, parent, link, word } = graph;
  const arrival = gainsOnFallback(graph, gains, gainsSoFar(graph, gains, passes));
  const singleTiles: Piece[] = [];
  let pieces: RankedPiece[] = [];
  let cutoff = Infinity;
  const trim = (): void => {
    pieces = pieces.sort((a, b) => a.shortfall - b.shortfall).slice(0, count);
    cutoff = pieces[count - 1]?.shortfall ?? Infinity;
  };
  // For each state, the best gain of a walk whose last move is the step into it.
  const best = new Float64Array(size).fill(-Infinity, ROOT, 1);
  for (let last = 1; last < size; last++) {
    best[last] = Math.max(best[parent[last]], arrival[parent[last]]) + gains[last];
    if (parent[last] === ROOT) singleTiles.push({ from: ROOT, last });
    if (word[last] === NO_WORD) continue;
    let value = gainToGo[link[last]];
    // Skip this word if even its best piece falls short by too much.
    if (gainToGo[ROOT] - value - best[last] >= cutoff) continue;
    for (let state = last; state !== ROOT; state = parent[state]) {
      value += gains[state];
      const shortfall = gainToGo[ROOT] - value - arrival[parent[state]];
      if (shortfall < cutoff) pieces.push({ from: parent[state], last, shortfall });
    }
    if (pieces.length > 2 * count) trim();
  }
  trim();
  return [...singleTiles, ...pieces];
}

/** For each state, the best gain of a walk that ends a word and then falls back to that state. */
function gainsOnFallback(graph: Graph, gains: Float64Array, soFar: Float64Array): Float64Array {
  const { size, parent, link, word } = graph;
  const arrival = new Float64Array(size).fill(-Infinity);
  arrival[ROOT] = 0;
  for (let state = size - 1; state > ROOT; state--) {
    const stepped = word[state] === NO_WORD ? -Infinity : soFar[parent[state]] + gains[state];
    arrival[link[state]] = Math.max(arrival[link[state]], arrival[state], stepped);
  }
  return arrival;
}

/** The states that a piece steps into, in order. */
export function stepsOf({ parent }: Graph, { from, last }: Piece): number[] {
  const steps: number[] = [];
  for (let state = last; state !== from; state = parent[state]) steps.push(state);
  return steps.reverse();
}

/** The states of the words that these steps complete. */
export function wordsOf({ link, word }: Graph, steps: number[]): number[] {
  const spelled: number[] = [];
  for (const step of steps.toReversed()) {
    for (let state = step; state !== ROOT; state = link[state]) {
      if (word[state] !== NO_WORD) spelled.push(state);
    }
  }
  return spelled.reverse();
}

/** Returns a state's longest proper suffix that is one of these overlaps, or else the root. */
export function overlapBelow(
  graph: Graph,
  state: number,
  overlaps: { has(state: number): boolean },
): number {
  let suffix = graph.link[state];
  while (suffix !== ROOT && !overlaps.has(suffix)) suffix = graph.link[suffix];
  return suffix;
}
