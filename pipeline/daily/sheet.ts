// The schedule's file as a sheet of cells. It is the editor's own, so a row that we do not change is
// written back as it came, and a new one follows her separator and her order of columns.
import Papa from "papaparse";
import { cellAt, plainHeading, type Row, readTable, type Table } from "../files/table.ts";
import { firstOutside } from "../rules/alphabet.ts";
import { InputError } from "../rules/input-error.ts";
import { type Spelling, spell } from "../rules/letters.ts";
import { typedLetters } from "../rules/typed-letters.ts";

export const SCHEDULE_HEADINGS = {
  date: /^(((print|puzzle) ?)?date|day|datum|tag|fecha|día|jour)$/,
  letters: /^((outer |valid )?letters|pools?|buchstaben|letras|lettres|letter ?\d+)$/,
  center: /^((cent(er|re|ro|ral)|middle)( ?letter)?|mitte|zentrum)$/,
  answers: /^(answers|antworten|lösungen|respuestas|soluciones|réponses)$/,
  /** These mean the answers too, unless their column holds numbers or another is headed "answers". */
  words: /^(words|word ?list|solutions|wörter|palabras|mots)$/,
};

/** Some archives give each outer letter a column. */
const ONE_LETTER = /^letter ?\d+$/;

const FIELDS = ["date", "letters", "center", "answers"] as const;
const REJECTED = "# rejected: ";

export type Cells = Record<(typeof FIELDS)[number], string>;

export interface SheetRow extends Cells {
  line: number;
  /** Its filled cells that are none of the four above. `heading` is empty if a cell has none. */
  others: { heading: string; text: string }[];
}

export class Sheet {
  private readonly table: Table;
  /** Each field's columns. Only the letters may have several. */
  private readonly columns: Record<keyof Cells, number[]>;
  private readonly headings: string[];

  constructor(
    text: string,
    name: string,
    private readonly spelling: Spelling,
  ) {
    if (/^\s*(\[\s*[{[\]]|\{\s*")/.test(text)) {
      throw new InputError(`${name} is JSON. Save it as CSV, with the columns ${FIELDS.join()}.`);
    }
    this.table = readTable(text.trim() ? text : `${FIELDS.join()}\n`, name, {
      headings: SCHEDULE_HEADINGS,
    });
    this.headings = this.table.header?.cells.map((cell) => cell.trim()) ?? [...FIELDS];
    const { date, letters, center, answers } = findFields(this.headings);
    const firstWithWords = answers.filter((column) => !this.holdsNumbers(column)).slice(0, 1);
    this.columns = { date, letters, center, answers: firstWithWords };
    for (const field of ["date", "letters"] as const) {
      if (this.columns[field].length === 0) {
        throw new InputError(`${name} has no column headed "${field}". Give it one.`);
      }
    }
  }

  get hasAnswers(): boolean {
    return this.columns.answers.length > 0;
  }

  /** The rows that hold a day. */
  get days(): SheetRow[] {
    return this.table.data
      .map((row) => this.read(row))
      .filter((row) => FIELDS.some((field) => /[\p{L}\d]/u.test(row[field])));
  }

  /** The comments, read as if they were rows. Those that were rows once have letters. */
  get comments(): SheetRow[] {
    return this.table.rows
      .filter(({ kind }) => kind === "comment")
      .map(({ cells: [first, ...rest], ...row }) =>
        this.read({ ...row, cells: [first.replace(REJECTED, "").replace(/^\s*#/, ""), ...rest] }),
      );
  }

  setAnswers(line: number, answers: string): void {
    const row = this.rowAt(line);
    for (const column of this.spilledColumns(row)) row.cells[column] = "";
    this.write(row, { answers });
  }

  /** Makes a row a comment, and puts the new one below it, with the date as the editor wrote it. */
  replace(line: number, cells: Cells): void {
    const row = this.rowAt(line);
    this.insert(this.table.rows.indexOf(row) + 1, { ...cells, date: this.read(row).date });
    const [first, ...rest] = row.cells.map((cell) => cell.replace(/[\r\n]+/g, " "));
    row.text = this.join([REJECTED + first, ...rest]);
  }

  add(cells: Cells): void {
    this.insert(this.table.rows.length, cells);
  }

  toString(): string {
    return this.table.rows.map(({ text }) => text).join("");
  }

  private holdsNumbers(column: number): boolean {
    const filled = this.table.data.map((row) => cellAt(row, column)).filter(Boolean);
    return filled.length > 0 && !filled.some((cell) => /\p{L}/u.test(cell));
  }

  private read(row: Row): SheetRow {
    const spilled = this.spilledColumns(row);
    const known = [...Object.values(this.columns).flat(), ...spilled];
    return {
      line: row.line,
      date: textAt(row, this.columns.date),
      letters: textAt(row, this.columns.letters),
      center: textAt(row, this.columns.center),
      answers: textAt(row, [...this.columns.answers, ...spilled]),
      others: row.cells
        .map((_, at) => ({ heading: this.headings[at] ?? "", text: cellAt(row, at) }))
        .filter(({ text }, at) => text && !known.includes(at)),
    };
  }

  /**
   * Answers that were typed with commas and no quotes run on past the last heading, a word to a
   * cell. Any cell there that is not one word of the day's letters is a note.
   */
  private spilledColumns(row: Row): number[] {
    const { letters, center, answers } = this.columns;
    const [first] = answers;
    if (first !== this.headings.findLastIndex(Boolean) || !/^\S+$/.test(cellAt(row, first)))
      return [];
    const pool = typedLetters(textAt(row, [...letters, ...center]), this.spelling);
    return row.cells.flatMap((_, column) => {
      const word = spell(cellAt(row, column), this.spelling);
      return column > first && word && firstOutside(word, pool) === undefined ? column : [];
    });
  }

  private rowAt(line: number): Row {
    return this.table.data.find((row) => row.line === line) as Row;
  }

  private insert(index: number, cells: Cells): void {
    const before = this.table.rows[index - 1];
    if (!/[\r\n]$/.test(before.text)) before.text += this.table.lineEnd;
    const row: Row = { line: 0, text: "", cells: this.headings.map(() => ""), kind: "data" };
    this.table.rows.splice(index, 0, row);
    this.write(row, cells);
  }

  private write(row: Row, changes: Partial<Cells>): void {
    for (const [field, text] of Object.entries(changes) as [keyof Cells, string][]) {
      if (this.columns[field].length === 0) this.addColumn(field);
      const columns = this.columns[field];
      columns.forEach((column, at) => {
        const isLast = at === columns.length - 1;
        row.cells[column] = isLast ? text.slice(at) : text.charAt(at);
      });
    }
    row.text = this.join(row.cells);
  }

  /** It goes after every cell of the file, so that no note comes under its heading. */
  private addColumn(field: keyof Cells): void {
    const { rows } = this.table;
    const widths = rows.map(({ kind, cells }) =>
      kind === "data" || kind === "header" ? cells.findLastIndex((cell) => cell.trim()) + 1 : 0,
    );
    const column = widths.reduce((most, width) => Math.max(most, width));
    this.columns[field] = [column];
    this.headings[column] = field;
    for (const header of rows.filter(({ kind }) => kind === "header")) {
      header.cells[column] = field;
      header.text = this.join(header.cells);
    }
  }

  private join(cells: string[]): string {
    const { separator: delimiter, lineEnd } = this.table;
    return Papa.unparse([Array.from(cells, (cell = "") => cell)], { delimiter }) + lineEnd;
  }
}

/** Each field's columns under a header. For the answers, it gives all that could hold them. */
export function findFields(header: string[]): Record<keyof Cells, number[]> {
  const { date, letters, center, answers, words } = SCHEDULE_HEADINGS;
  const headed = (pattern: RegExp): number[] =>
    header.flatMap((heading, at) => (pattern.test(plainHeading(heading)) ? at : []));
  const oneLetter = headed(ONE_LETTER);
  return {
    date: headed(date).slice(0, 1),
    letters: oneLetter.length > 1 ? oneLetter : headed(letters).slice(0, 1),
    center: headed(center).slice(0, 1),
    answers: [...headed(answers), ...headed(words)],
  };
}

export function textAt(row: Row, columns: number[]): string {
  return columns
    .map((column) => cellAt(row, column))
    .join(" ")
    .trim();
}
