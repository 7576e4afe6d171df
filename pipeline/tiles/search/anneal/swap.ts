/** Two stretches of a row that trade places: from `a` up to `b`, and from `c` up to `d`. */
export class Swap {
  a = 0;
  b = 0;
  c = 0;
  d = 0;

  /** Takes the four places in any order. */
  set(p: number, q: number, r: number, s: number): void {
    const lowerOfHighs = Math.min(Math.max(p, q), Math.max(r, s));
    const higherOfLows = Math.max(Math.min(p, q), Math.min(r, s));
    this.a = Math.min(p, q, r, s);
    this.b = Math.min(lowerOfHighs, higherOfLows);
    this.c = Math.max(lowerOfHighs, higherOfLows);
    this.d = Math.max(p, q, r, s);
  }

  /** Whether it lies within a row of this length, and moves anything. */
  changes(length: number): boolean {
    const { a, b, c, d } = this;
    return a >= 0 && d <= length && (a < b ? b < d : b < c && c < d);
  }

  apply(row: Uint8Array, into: Uint8Array): void {
    const { a, b, c, d } = this;
    into.set(row);
    let place = a;
    for (let at = c; at < d; at++) into[place++] = row[at];
    for (let at = b; at < c; at++) into[place++] = row[at];
    for (let at = a; at < b; at++) into[place++] = row[at];
  }
}
