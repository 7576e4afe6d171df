/** Sets of letters as 32-bit integers: bit i stands for the alphabet's letter i. */
export class LetterMasks {
  private readonly bits: Int32Array;

  constructor(private readonly alphabet: string) {
    this.bits = new Int32Array(alphabet.charCodeAt(alphabet.length - 1) + 1);
    for (let i = 0; i < alphabet.length; i++) this.bits[alphabet.charCodeAt(i)] = 1 << i;
  }

  bitOf(charCode: number): number {
    return this.bits[charCode];
  }

  maskOf(word: string): number {
    const bits = this.bits;
    let mask = 0;
    for (let i = 0; i < word.length; i++) mask |= bits[word.charCodeAt(i)];
    return mask;
  }

  lettersOf(mask: number): string {
    let letters = "";
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      letters += this.alphabet[lowestLetter(rest)];
    }
    return letters;
  }
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place in the alphabet of a set's first letter. */
export function lowestLetter(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
