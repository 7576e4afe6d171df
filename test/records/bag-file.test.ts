import { expect, test } from "vitest";
import { parseBag } from "../../pipeline/records/bag-file.ts";

const read = (text) => parseBag(text, "bag.txt", "abc");

test.each([
  '{"format": 1, "tiles": {"a": {"count": 9, "points": 1}, "ä": {"count": 1, "points": 6}}, "blanks": 2}',
  '{"tiles": {"A": {"count": 9, "points": 1}, "Ä": {"count": 1, "points": 6}, "?": {"count": 2, "points": 0}}}',
  "A 9 1\nÄ 1 6\n? 2 0\nb 0 3",
  "# German\r\na,9,1\r\n\r\na\u0308,1,6\r\nblank,2,0\r\n",
  'My bag\n"Letter";"Value";"Count"\n"A";1;9\n"Ä";6;1\n"_";0;2.0\n;;\nTotal;;12',
  "?,?,2,0,0\nA,a,9,1,1\nÄ,ä,1,6,1",
  "?,?,2,0,0,？,？\nA,a,9,1,1,Ａ,ａ\nÄ,ä,1,6,1,Ä,ä",
  "?\t?\t2\t0\t0\nA\ta\t9\t1\t1\nÄ\tä\t1\t6\t1",
  "sep=,\n?,2,0,0\nA,9,1,1\nÄ,1,6,1",
  "# Quackle\nA\ta\t1\t9\t1\nÄ\tä\t6\t1\t1\nblank\t0\t2",
  "Number,Letter,Point_Value,Tile-Count\n1,A,1,9 # many\n2,Ä,6,1\n3,?,0,2",
  '"# Ours, for 2031",,,\n#,letter,count,points,note\n#1,A,9,1,"a, b\nc"\n#2,Ä,1,6\n#3,?,2,0',
  "| letter | count | points |\n|---|---|---|\n| A | 9 | 1 |\n| Ä | 1 | 6 |\n| ? | 2 | 0 |",
  '[{"letter": "A", "count": 9, "points": 1, "note": "a\\nb"}, {"letter": "Ä", "count": 1, "points": 6}, {"letter": " ", "count": 2, "points": 0}]',
  "# letter, points, count\nA,1,9\nÄ,6,1\n?,0,2",
  "letter lower points count vowel\nA a 1 9 1\nÄ ä 6 1 1\n? ? 0 2 0",
])("%j is read as a bag", (text) => {
  const tiles = { a: { count: 9, points: 1 }, ä: { count: 1, points: 6 } };
  expect(read(text)).toEqual({ tiles, blanks: 2 });
});

test.each([
  ["", "has 0 tiles"],
  ["a 501 1", "from 1 to 500"],
  ["a 9 1\nb two 3", "Line 2"],
  ["a 9", "Line 1"],
  ["a -1 1", "Line 1"],
  ["a 9 1\nA 1 1", "is there twice"],
  ["ll 1 8", "tiles of two letters"],
  ["?,?,2,0,0\nL·L,l·l,1,10,0", "tiles of two letters"],
  ["A,9,1,1\n[CH],1,5,0", "tiles of two letters"],
  ["4 1 8", "is not one letter"],
  ["İ 7 1", "an --alphabet with ı and i"],
  ["a 9 1 9", "Line 1"],
  ["A,9,1,1\nB,2,3", "Line 2"],
  ["A a 1 9 1\nB b 3 2 0", "does the count come before the points"],
  ["? 2 5", "a blank scores 0"],
  ["a 1 101", "100 or fewer"],
  ['{"tiles": {"a": {"count": 1.5, "points": 1}}}', "tiles.a.count"],
  ['[{"letter": "a", "count": 1, "points": 1}, {"letter": "b"}]', "Item 2"],
  ['{"tiles": ', "not valid JSON"],
])("%j is refused: %s", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("with no blank, MAGPIE's set is known by its commas, and Quackle's by its file's name", () => {
  const bag = { tiles: { a: { count: 9, points: 1 } }, blanks: 0 };
  expect(read("A,a,9,1,1")).toEqual(bag);
  expect(parseBag("A a 1 9 1", "en.quackle_alphabet", "abc")).toEqual(bag);
});

test.each(["I 4 2\nİ 7 1", "ı 4 2\ni 7 1", "I,ı,4,2,1\nİ,i,7,1,1", "ı 4 2\nI 7 1"])(
  "%j has both of Turkish's I tiles",
  (text) => {
    const tiles = { ı: { count: 4, points: 2 }, i: { count: 7, points: 1 } };
    expect(parseBag(text, "bag.txt", "iı").tiles).toEqual(tiles);
  },
);
