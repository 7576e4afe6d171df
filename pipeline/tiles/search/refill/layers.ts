// The partial rows of the beam search, in one layer for each number of tiles laid. A layer accepts
// entries until it holds twice the beam's width. It then keeps the better half and lowers its
// cutoff.
//
// A search makes millions of entries, so they are stored as runs of numbers in one array. With an
// object for each entry, a search takes about 8% longer.

/**
 * An entry is this many numbers in `Layers.entries`, and is known by the index of the first. The
 * constants below are the offsets of its fields: its score is `entries[entry + SCORE]`.
 */
const STRIDE = 7;
/** What the beam ranks the row by. Lower is better. */
export const COST = 0;
export const LOSS = 1;
export const SCORE = 2;
/** The overlap that its last move leaves. */
export const OVERLAP = 3;
/** A hash of the tiles that it has laid, in any order. */
export const TILES_HASH = 4;
/** The entry that it was extended from, and the move by which it was extended. */
export const PARENT = 5;
export const MOVE = 6;

/** Costs are rounded to this fraction of a point. Of two equal costs, the earlier entry wins. */
const COST_STEPS = 256;

export class Layers {
  entries = new Float64Array(0);
  /** For each layer, the cost at which an entry is no longer worth adding. */
  cutoffs = new Float64Array(0);
  private sizes = new Int32Array(0);
  /** Working space for `trim`. */
  private order = new Float64Array(0);
  private best = new Float64Array(0);
  private seen = new Int32Array(0);
  private width = 0;

  reset(layerCount: number, width: number): void {
    const needed = layerCount * 2 * width * STRIDE;
    if (this.entries.length < needed) this.entries = new Float64Array(needed);
    if (width !== this.width) {
      this.order = new Float64Array(2 * width);
      this.best = new Float64Array(width * STRIDE);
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

  /**
   * Keeps a layer's best entries, in order, and returns how many. Two rows with the same tiles and
   * the same overlap can go on in the same ways, so only the better one is kept.
   */
  trim(layer: number): number {
    const { entries, best, seen, width } = this;
    const size = this.sizes[layer];
    const order = this.order.subarray(0, size);
    const start = this.entry(layer, 0);
    // Combine each cost and its slot into one number, because a typed array sorts much faster
    // without a comparison function. The slot is the remainder on division by `size`.
    for (let slot = 0; slot < size; slot++) {
      order[slot] = Math.round(entries[start + slot * STRIDE + COST] * COST_STEPS) * size + slot;
    }
    order.sort();
    // In this hash table a new key replaces an old one, so a duplicate gets through now and then. A
    // Set would keep other rows, and stored records could no longer be replayed.
    seen.fill(0);
    let kept = 0;
    for (let at = 0; at < size && kept < width; at++) {
      const slot = order[at] - Math.floor(order[at] / size) * size;
      const entry = start + slot * STRIDE;
      const key = Math.imul(entries[entry + TILES_HASH] + entries[entry + OVERLAP] + 1, 0x9e3779b1);
      const place = (key >>> 12) & (seen.length - 1);
      if (seen[place] === key) continue;
      seen[place] = key;
      for (let field = 0; field < STRIDE; field++)
        best[kept * STRIDE + field] = entries[entry + field];
      kept++;
    }
    entries.set(best.subarray(0, kept * STRIDE), start);
    if (kept === width) this.cutoffs[layer] = best[(kept - 1) * STRIDE + COST];
    this.sizes[layer] = kept;
    return kept;
  }
}
