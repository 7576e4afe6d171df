import { expect, test } from "vitest";
import { parseBag } from "../../../pipeline/jobs/tiles/bag-file.ts";

const read = (text) => parseBag(text, "bag.txt", "abc");

test.each([
  '{"format": 1, "tiles": {"a": {"count": 9, "points": 1}, "ä": {"count": 1, "points": 6}}, "blanks": 2}',
  '{"tiles": {"A": {"count": 9, "points": 1}, "Ä": {"count": 1, "points": 6}, "?": {"count": 2, "points": 0}}}',
  "A 9 1\nÄ 1 6\n? 2 0\nb 0 3",
  "# German\r\na,9,1\r\n\r\na\u0308,1,6\r\nblank,2,0\r\n",
  'My bag\n"Letter";"Value";"Count"\n"A";1;9\n"Ä";6;1\n"_";0;2.0\n;;\nTotal;;12',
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
  ["ll 1 8", "is not one letter"],
  ["? 2 5", "a blank scores 0"],
  ["a 1 101", "100 or fewer"],
  ['{"tiles": {"a": {"count": 1.5, "points": 1}}}', "tiles.a.count"],
  ['{"tiles": ', "not valid JSON"],
])("%j is refused: %s", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
