/** Two segments of a row that trade places: from `a` up to `b`, and from `c` up to `d`. */
export interface SegmentSwap {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** The swap with these four places, which may be given in any order. */
export function swapAt(p: number, q: number, r: number, s: number): SegmentSwap {
  const lowerOfHighs = Math.min(Math.max(p, q), Math.max(r, s));
  const higherOfLows = Math.max(Math.min(p, q), Math.min(r, s));
  return {
    a: Math.min(p, q, r, s),
    b: Math.min(lowerOfHighs, higherOfLows),
    c: Math.max(lowerOfHighs, higherOfLows),
    d: Math.max(p, q, r, s),
  };
}

/** Whether a swap lies within a row of this length, and moves any tile. */
export function changesRow({ a, b, c, d }: SegmentSwap, length: number): boolean {
  return a >= 0 && d <= length && (a < b ? b < d : b < c && c < d);
}

export function applySwap({ a, b, c, d }: SegmentSwap, row: Uint8Array, into: Uint8Array): void {
  into.set(row);
  let place = a;
  for (let at = c; at < d; at++) into[place++] = row[at];
  for (let at = b; at < c; at++) into[place++] = row[at];
  for (let at = a; at < b; at++) into[place++] = row[at];
}
