import { expect, test } from "vitest";
import { readUsedPools } from "../../pipeline/jobs/used-pools.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { BEE } from "../../pipeline/rules/bee.ts";

const read = (text: string) => readUsedPools(text, "used.txt", { alphabet: ENGLISH, rules: BEE });

const HEADER = "place,letters,center,score,list,answers\r\n";
const FIRST = '1,aeginrt,r,3898,"Our, list",granite tearing\r\n';
const SECOND = "9,cinoprx,x,14,Tuesday,princox\r\n";

test.each([
  ["an earlier CSV", HEADER + FIRST + SECOND],
  ["two, one after the other", `${HEADER}${FIRST}\uFEFF${HEADER}${SECOND}`],
  ["a CSV and a pool added by hand", `${HEADER}${FIRST}PRINCOX, center X\n`],
  [
    "a spreadsheet's",
    `sep=;\nPast puzzles;;\n;;\nDay;"Letters";Note\nTuesday;AEGINRT;\n;princox;#2\n`,
  ],
  ["a column that is first", "Pool\tday\naeginrt\tTuesday\ncinoprx\t\n"],
  ["a note of two lines", 'letters,note\naeginrt,"Too ""big"",\r\nsaid all"\ncinoprx,5" tall\n'],
  ["a column alone", "letters\naeginrt\ncinoprx"],
  ["pools", "# January\n\naeginrt\r  CINOPRX  # too hard\n"],
  ["pangrams", "Granite\ntearing\nprincox\n"],
  ["centers", "AEGINRT, center G\nX* CINOPR\n"],
  ["loose letters", "1. [G] A E I N R T\n2. c,i,n,o,p,r,x\n"],
  ["numbered puzzles", "#1 aeginrt\n#2 X C I N O P R\n"],
  [
    "a schedule of outer letters",
    "date,center,letters\n2031-01-03,r,aegint\n2031-01-04,X,C I N O P R",
  ],
  [
    "a schedule with a column for each letter",
    "Print Date,CenterLetter,Letter 1,Letter 2,Letter 3,Letter 4,Letter 5,Letter 6\n" +
      "2031-01-03,r,a,e,g,i,n,t\n2031-01-04,x,c,i,n,o,p,r",
  ],
  ["other headings", "Center_Letter;Outer-Letters\nr;aegint\nx;cinoprx"],
  ["numbered rows", "#,date,letters\n#1,2031-01-03,aeginrt\n#2,2031-01-04,cinoprx"],
  [
    "a schedule's comments, and the rows that were taken out of it",
    "# Columns: date, letters, center\ndate,letters,center\n#2031-01-02,aeg,a\n" +
      "#2031-01-03,aeginrt,r\n# rejected: 2031-01-04,cinopr,x\n# aeglmpx is for later",
  ],
  ["two tables with other columns", `${HEADER}${FIRST}letters,day\ncinoprx,Tuesday`],
  ["dates", "2026-01-01 aeginrt g\n2 Jan,cinoprx,x,14\n"],
])("reads %s", (_, text) => {
  expect(read(text)).toEqual(["aeginrt", "cinoprx"]);
});

test("an empty record skips nothing", () => {
  expect([read(""), read(HEADER)]).toEqual([[], []]);
});

test.each([
  ["aeginrt\naeginr\n", /Line 2 of used.txt .* this has 6/],
  ["date,letters;\n2031-01-03,aeginrt;easy", /Line 1 .* one column/],
  ["Tuesday aeginrt\n", /Line 1 .* any of adestuy, aeginrt/],
  [`${HEADER}1,aegin,r,1,x,granite`, /Line 2 .* this has 5/],
])("%j is refused by its line", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
