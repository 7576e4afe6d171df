import { InputError } from "./input-error.ts";

/** The tiles that a row is made from. A blank stands for any one letter and scores 0. */
export interface Bag {
  tiles: Record<string, { count: number; points: number }>;
  blanks: number;
}

/** How a blank is written while it stands for no letter. */
export const BLANK = "?";

/** The sets of Scrabble, and of Super Scrabble, each as its `bagKey`. */
const NAMED_BAGS: Record<string, string> = {
  english: `a9:1 b2:3 c2:3 d4:2 e12:1 f2:4 g3:2 h2:4 i9:1 j1:8 k1:5 l4:1 m2:3 n6:1 o8:1 p2:3
    q1:10 r6:1 s4:1 t6:1 u4:1 v2:4 w2:4 x1:8 y2:4 z1:10 ?2:0`,
  french: `a9:1 b2:3 c2:3 d3:2 e15:1 f2:4 g2:2 h2:4 i8:1 j1:8 k1:10 l5:1 m3:2 n6:1 o6:1 p2:3
    q1:8 r6:1 s6:1 t6:1 u6:1 v2:4 w1:10 x1:10 y1:10 z1:10 ?2:0`,
  german: `a5:1 b2:3 c2:4 d4:1 e15:1 f2:4 g3:2 h4:2 i6:1 j1:6 k2:4 l3:2 m4:3 n9:1 o3:2 p1:4
    q1:10 r6:1 s7:1 t6:1 u6:1 v1:6 w1:3 x1:8 y1:10 z1:3 ä1:6 ö1:8 ü1:6 ?2:0`,
  italian: `a14:1 b3:5 c6:2 d3:5 e11:1 f3:5 g2:8 h2:8 i12:1 l5:3 m5:3 n5:3 o15:1 p3:5
    q1:10 r6:2 s6:2 t6:2 u5:3 v3:5 z2:8 ?2:0`,
  dutch: `a6:1 b2:3 c2:5 d5:2 e18:1 f2:4 g3:3 h2:4 i4:1 j2:4 k3:3 l3:3 m3:3 n10:1 o6:1 p2:3
    q1:10 r5:2 s5:2 t5:2 u3:4 v2:4 w2:5 x1:8 y1:8 z2:4 ?2:0`,
  polish: `a9:1 b2:3 c3:2 d3:2 e7:1 f1:5 g2:3 h2:3 i8:1 j2:3 k3:2 l3:2 m3:2 n5:1 o6:1 p3:2
    r4:1 s4:1 t3:2 u2:3 w4:1 y4:2 z5:1 ó1:5 ą1:5 ć1:6 ę1:5 ł2:3 ń1:7 ś1:5 ź1:9 ż1:5 ?2:0`,
  super: `a16:1 b4:3 c6:3 d8:2 e24:1 f4:4 g5:2 h5:4 i13:1 j2:8 k2:5 l7:1 m6:3 n13:1 o15:1 p4:3
    q2:10 r13:1 s10:1 t15:1 u7:1 v3:4 w4:4 x2:8 y4:4 z2:10 ?4:0`,
};

export const BAG_NAMES = Object.keys(NAMED_BAGS);

/** The 100 tiles of English Scrabble. */
export const SCRABBLE_BAG = parseBagName("english");

/** The bag of this name, in any case, if there is one. */
export function namedBag(name: string): Bag | null {
  if (!BAG_NAMES.includes(name.toLowerCase())) return null;
  const bag: Bag = { tiles: {}, blanks: 0 };
  for (const [, tile, count, points] of NAMED_BAGS[name.toLowerCase()].matchAll(
    /(.)(\d+):(\d+)/g,
  )) {
    if (tile === BLANK) bag.blanks = Number(count);
    else bag.tiles[tile] = { count: Number(count), points: Number(points) };
  }
  return bag;
}

export function parseBagName(name: string): Bag {
  const bag = namedBag(name);
  if (bag) return bag;
  throw new InputError(`No bag is named "${name}". Choose one of ${BAG_NAMES.join(", ")}.`);
}

/** The name of a bag, if it has one. */
export function nameOfBag(bag: Bag): string | undefined {
  return BAG_NAMES.find((name) => bagKey(parseBagName(name)) === bagKey(bag));
}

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
