// The beam's partial rows, in one layer for each number of tiles laid. A layer takes entries until
// it holds twice the beam's width, then keeps the better half and lowers its cutoff.

/** An entry is this many numbers in `Layers.entries`, and is known by the index of the first. */
const STRIDE = 7;
/** Lower is better. */
export const COST = 0;
export const LOSS = 1;
export const SCORE = 2;
export const OVERLAP = 3;
/** A hash of the tiles laid. Of the entries that share it and the overlap, only the best is kept. */
export const BAG = 4;
export const PARENT = 5;
export const MOVE = 6;

/**
 * Costs are sorted as whole numbers of this fraction of a point, with the slot in the low digits.
 */
const COST_STEPS = 256;

export class Layers {
  entries = new Float64Array(0);
  /** By layer: an entry that costs this much or more is not worth adding. */
  cutoffs = new Float64Array(0);
  private sizes = new Int32Array(0);
  private order = new Float64Array(0);
  private spare = new Float64Array(0);
  private seen = new Int32Array(0);
  private width = 0;

  reset(layerCount: number, width: number): void {
    const needed = layerCount * 2 * width * STRIDE;
    if (this.entries.length < needed) this.entries = new Float64Array(needed);
    if (width !== this.width) {
      this.order = new Float64Array(2 * width);
      this.spare = new Float64Array(width * STRIDE);
      this.seen = new Int32Array(2 ** Math.ceil(Math.log2(8 * width)));
    }
    this.width = width;
    this.cutoffs = new Float64Array(layerCount).fill(Infinity);
    this.sizes = new Int32Array(layerCount);
  }

  entry(layer: number, slot: number): number {
    return (layer * 2 * this.width + slot) * STRIDE;
  }

  /** Makes room for an entry, which the caller fills in. */
  add(layer: number): number {
    if (this.sizes[layer] === 2 * this.width) this.trim(layer);
    return this.entry(layer, this.sizes[layer]++);
  }

  /** Keeps a layer's best entries, in order, and gives how many. */
  trim(layer: number): number {
    const { entries, spare, seen, width } = this;
    const size = this.sizes[layer];
    const order = this.order.subarray(0, size);
    const start = this.entry(layer, 0);
    for (let slot = 0; slot < size; slot++) {
      order[slot] = Math.round(entries[start + slot * STRIDE + COST] * COST_STEPS) * size + slot;
    }
    order.sort();
    seen.fill(0);
    let kept = 0;
    for (let at = 0; at < size && kept < width; at++) {
      const entry = start + (order[at] - Math.floor(order[at] / size) * size) * STRIDE;
      const key = Math.imul(entries[entry + BAG] + entries[entry + OVERLAP] + 1, 0x9e3779b1);
      const place = (key >>> 12) & (seen.length - 1);
      if (seen[place] === key) continue;
      seen[place] = key;
      for (let field = 0; field < STRIDE; field++)
        spare[kept * STRIDE + field] = entries[entry + field];
      kept++;
    }
    entries.set(spare.subarray(0, kept * STRIDE), start);
    if (kept === width) this.cutoffs[layer] = spare[(kept - 1) * STRIDE + COST];
    this.sizes[layer] = kept;
    return kept;
  }
}
