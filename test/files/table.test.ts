import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { cellAt, findColumns, readTable } from "../../pipeline/files/table.ts";

const headings = { date: /^date$/, letters: /^(outer )?letters$/, answers: /^answers$/ };
const read = (text, options = {}) => readTable(text, "days.csv", { headings, ...options });
const cellsOf = (text, options = {}) => read(text, options).data.map(({ cells }) => cells);
const kindsOf = (text) => read(text).rows.map(({ kind }) => kind);
const DAY = ["2031-01-04", "aeglmpx"];

describe("the separator", () => {
  it.each(["\t", ";", "|", ","])("is found with or without a header: %j", (separator) => {
    const row = DAY.join(separator);
    expect(cellsOf(`Days, all; of them\ndate${separator}letters\n${row}`)).toEqual([DAY]);
    expect(cellsOf(`# a, b; c\n${row}`)).toEqual([DAY]);
    expect(read(`date${separator}letters`).separator).toBe(separator);
  });

  it("is not a sign inside the cells", () => {
    expect(cellsOf("date,letters\n1,a;b|c")).toEqual([["1", "a;b|c"]]);
    expect(cellsOf("1;a, b, c")).toEqual([["1", "a, b, c"]]);
    expect(cellsOf('1,"a;b"\n2,c')).toEqual([
      ["1", "a;b"],
      ["2", "c"],
    ]);
  });

  it("is the one that Excel's first line names", () => {
    expect(cellsOf("\uFEFFsep=,\r\n1;2,a")).toEqual([["1;2", "a"]]);
    expect(cellsOf("sep=September,a")).toEqual([["sep=September", "a"]]);
  });

  it.each([
    "date,letters,answers;\n2031-01-04,aeglmpx,game;checked",
    "date;letters;answers,notes\n2031-01-04;aeglmpx;game,checked",
    '"date,letters"\n"2031-01-04,aeglmpx"',
  ])("is not guessed for a table that was saved in one column: %j", (text) => {
    expect(() => read(text)).toThrow(/Line 1 of days.csv .* one column/);
  });
});

describe("the header", () => {
  it("gives columns whatever the case, hyphens and underscores", () => {
    for (const heading of ["Outer_Letters", "outer-letters", " OUTER  LETTERS "]) {
      const { header } = read(`notes,${heading},Date`);
      expect(findColumns(header.cells, headings)).toEqual({ date: 2, letters: 1, answers: -1 });
    }
  });

  it("may be absent, even if a cell of data is a heading's word", () => {
    const table = read("2031-01-04,elrstxy,letters");
    expect([table.header, table.data.length]).toEqual([undefined, 1]);
  });

  it("may have titles above it, and may be repeated", () => {
    const text = 'Letters,\n"Bee" days\n,,\ndate,letters\n1,a\ndate,letters\n2,b';
    expect(kindsOf(text).join(" ")).toBe("title title blank header data header data");
  });

  it("may start with the heading #", () => {
    expect(kindsOf("#,date,letters\n#1,2031-01-04,a")).toEqual(["header", "data"]);
  });
});

describe("a comment", () => {
  it.each([
    "#2031-01-03,aeginrt,r",
    '#2031-01-03,aeginrt,"granite\ntearing"',
    "#3 Jan 2031,aeginrt",
    "# Columns: date, letters, answers",
    '"# Columns: date, letters, answers",,',
    "# rejected: 5,2031-01-03,aeginrt",
    '# she said,"no',
    "#,,",
  ])("is neither the header nor data: %j", (comment) => {
    const text = `${comment}\ndate,letters\n${comment}\n${DAY}\n# 5"`;
    expect(kindsOf(text).join(" ")).toBe("comment header comment data comment");
  });

  it.each(["#1", '"#12"', "#REF!"])("is not a row that starts with %s", (cell) => {
    expect(kindsOf(`${cell},${DAY}`)).toEqual(["data"]);
  });
});

describe("a row", () => {
  it("may span lines, and later rows keep their numbers", () => {
    const { data, lineEnd } = read('1,"a\r\n\r\n# b"\r\n2,c');
    expect(data.map(({ line, cells }) => [line, ...cells])).toEqual([
      [1, "1", "a\n\n# b"],
      [4, "2", "c"],
    ]);
    expect(lineEnd).toBe("\r\n");
  });

  it("keeps cells past the last heading, and lacks none", () => {
    const [row] = read("date,letters\n1, a\u200B ,note").data;
    expect([1, 2, 3, -1].map((column) => cellAt(row, column))).toEqual(["a", "note", "", ""]);
  });

  it.each(['1,"a\n2,"b"', '1,"a" b\n2,c'])("with a stray quote is named: %j", (rows) => {
    const text = `date,letters\n\n${rows}`;
    expect(() => read(text)).toThrow("Line 3 of days.csv has a stray or open quote.");
    expect(cellsOf(text, { allowStrayQuotes: true })).toHaveLength(2);
  });
});

describe("any table", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ,;|\t"#\n\r\uFEFF') });

  it("is given back whole by its rows' texts", () => {
    const property = fc.property(text, (file) => {
      const { rows } = read(file, { allowStrayQuotes: true });
      expect(rows.map((row) => row.text).join("")).toBe(file);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("gives the cells that a spreadsheet saved", () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;|\t"#\n') });
    const property = fc.property(
      fc.array(fc.tuple(fc.constant("1"), cell, cell)),
      fc.constantFrom("\t", ";", "|", ","),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      (rows, delimiter, newline, quotes) => {
        const file = Papa.unparse([["date", "letters"], ...rows], { delimiter, newline, quotes });
        expect(cellsOf(file)).toEqual(rows);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
