/** The tiles that a row is made from. A blank stands for any one letter and scores 0. */
export interface Bag {
  tiles: Record<string, { count: number; points: number }>;
  blanks: number;
}

/** The 100 tiles of English Scrabble. */
export const SCRABBLE_BAG: Bag = {
  tiles: {
    a: { count: 9, points: 1 },
    b: { count: 2, points: 3 },
    c: { count: 2, points: 3 },
    d: { count: 4, points: 2 },
    e: { count: 12, points: 1 },
    f: { count: 2, points: 4 },
    g: { count: 3, points: 2 },
    h: { count: 2, points: 4 },
    i: { count: 9, points: 1 },
    j: { count: 1, points: 8 },
    k: { count: 1, points: 5 },
    l: { count: 4, points: 1 },
    m: { count: 2, points: 3 },
    n: { count: 6, points: 1 },
    o: { count: 8, points: 1 },
    p: { count: 2, points: 3 },
    q: { count: 1, points: 10 },
    r: { count: 6, points: 1 },
    s: { count: 4, points: 1 },
    t: { count: 6, points: 1 },
    u: { count: 4, points: 1 },
    v: { count: 2, points: 4 },
    w: { count: 2, points: 4 },
    x: { count: 1, points: 8 },
    y: { count: 2, points: 4 },
    z: { count: 1, points: 10 },
  },
  blanks: 2,
};

/** How a blank is written while it stands for no letter. */
export const BLANK = "?";

/** How many the bag holds of each tile that it has: the letters in order, then the blank. */
export function tileCounts(bag: Bag): Map<string, number> {
  const lettered = Object.keys(bag.tiles)
    .sort()
    .map((letter): [string, number] => [letter, bag.tiles[letter].count]);
  return new Map([...lettered, [BLANK, bag.blanks] as const].filter(([, count]) => count > 0));
}

export function bagSize(bag: Bag): number {
  return [...tileCounts(bag).values()].reduce((sum, count) => sum + count, 0);
}

/** One line of text that is the same for equal bags, such as `a9:1 b2:3 ?2:0`. */
export function bagKey(bag: Bag): string {
  return [...tileCounts(bag)]
    .map(([tile, count]) => `${tile}${count}:${bag.tiles[tile]?.points ?? 0}`)
    .join(" ");
}

/** The letters of an alphabet that the bag has no tile for. Only a blank can play them. */
export function missingLetters(bag: Bag, alphabet: string): string {
  const held = tileCounts(bag);
  return [...alphabet].filter((letter) => !held.has(letter)).join("");
}
