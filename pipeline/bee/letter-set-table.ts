/**
 * Gives each letter mask a small number, so that its totals can live in typed arrays. Entry 0
 * stands for every mask that was never added: its totals stay zero, and sums need no test for it.
 */
export class LetterSetTable {
  /** The mask of each entry. */
  readonly masks: Int32Array;
  size = 1;
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(capacity: number) {
    this.masks = new Int32Array(capacity + 1);
    this.shift = Math.clz32(2 * capacity + 1);
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  add(mask: number): number {
    const slot = this.slotOf(mask);
    if (this.slots[slot] === 0) {
      this.masks[this.size] = mask;
      this.slots[slot] = this.size++;
    }
    return this.slots[slot];
  }

  find(mask: number): number {
    return this.slots[this.slotOf(mask)];
  }

  private slotOf(mask: number): number {
    const { slots, masks } = this;
    let slot = Math.imul(mask, 0x9e3779b1) >>> this.shift;
    while (slots[slot] !== 0 && masks[slots[slot]] !== mask) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}
