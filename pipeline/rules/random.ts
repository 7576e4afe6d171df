/** A seeded generator (mulberry32), so that a search can be repeated. */
export class Random {
  private state = 0;

  /** Different lists of whole numbers give unrelated streams. */
  constructor(...seeds: number[]) {
    for (const seed of seeds) {
      for (const part of [seed % 2 ** 32, Math.floor(seed / 2 ** 32)]) {
        this.state ^= part;
        this.state = this.bits() | 0;
      }
    }
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor((this.bits() / 2 ** 32) * limit);
  }

  /** How much worse a move may be and still be taken at this temperature: the Metropolis rule. */
  allowance(temperature: number): number {
    return -temperature * Math.log((this.bits() + 1) / 2 ** 32);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  private bits(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }
}
