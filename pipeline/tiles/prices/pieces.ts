// A piece is the part of a row from the end of one word to the end of a later one: after "side",
// the tiles "car" make "sidecar" and leave "decar" to build on. What a piece starts from and what it
// leaves are overlaps. A walk through the graph is a series of pieces, and few pieces are any good.
import { type Graph, NO_WORD, ROOT } from "../graph/graph.ts";
import { valuesSoFar } from "./walks.ts";

export interface Piece {
  /** The state that it starts from, and the state of its last tile. */
  from: number;
  last: number;
}

interface RankedPiece extends Piece {
  /** How far the best walk that uses it falls short of the best walk of all. */
  shortfall: number;
}

/** The pieces with the least shortfall, and every lone tile. */
export function bestPieces(
  graph: Graph,
  { gains, toCome }: Record<"gains" | "toCome", Float64Array>,
  count: number,
  sweeps: number,
): Piece[] {
  const { size, parent, link, word } = graph;
  const arrival = valuesOnDropping(graph, gains, valuesSoFar(graph, gains, sweeps));
  const lone: Piece[] = [];
  let pieces: RankedPiece[] = [];
  let cutoff = Infinity;
  const trim = (): void => {
    pieces = pieces.sort((a, b) => a.shortfall - b.shortfall).slice(0, count);
    cutoff = pieces[count - 1]?.shortfall ?? Infinity;
  };
  // By state: the best value of a walk whose last piece ends there.
  const best = new Float64Array(size).fill(-Infinity, ROOT, 1);
  for (let last = 1; last < size; last++) {
    best[last] = Math.max(best[parent[last]], arrival[parent[last]]) + gains[last];
    if (parent[last] === ROOT) lone.push({ from: ROOT, last });
    if (word[last] === NO_WORD) continue;
    let value = toCome[link[last]];
    if (toCome[ROOT] - value - best[last] >= cutoff) continue;
    for (let state = last; state !== ROOT; state = parent[state]) {
      value += gains[state];
      const shortfall = toCome[ROOT] - value - arrival[parent[state]];
      if (shortfall < cutoff) pieces.push({ from: parent[state], last, shortfall });
    }
    if (pieces.length > 2 * count) trim();
  }
  trim();
  return [...lone, ...pieces];
}

/** The best value of a walk that ends a word and then drops to each state. */
function valuesOnDropping(graph: Graph, gains: Float64Array, soFar: Float64Array): Float64Array {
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

/** Gives a state's longest proper ending among these overlaps, or else the root. */
export function overlapBelow(
  graph: Graph,
  state: number,
  overlaps: { has(state: number): boolean },
): number {
  let ending = graph.link[state];
  while (ending !== ROOT && !overlaps.has(ending)) ending = graph.link[ending];
  return ending;
}
