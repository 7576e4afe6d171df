// The schedule's file as a sheet of cells. It is the editor's own, so a row that we do not change is
// written back as it came, and a new one follows her separator and her order of columns.
import Papa from "papaparse";
import { InputError } from "../../rules/input-error.ts";
import { withoutInvisibles } from "../../rules/letters.ts";

const HEADINGS = {
  date: /^(date|day|datum|tag|fecha|día|jour)$/i,
  letters: /^(letters|pool|buchstaben|letras|lettres)$/i,
  center: /^((cent(er|re|ro)|middle)( letter)?|mitte|zentrum)$/i,
  answers: /^(answers|antworten|lösungen|respuestas|réponses)$/i,
};

const FIELDS = Object.keys(HEADINGS) as Field[];
const SEPARATORS = ["\t", ";", "|", ","];

type Field = keyof typeof HEADINGS;

export type Cells = Record<Field, string>;

interface Row {
  line: number;
  /** With its line end. */
  text: string;
  cells: string[];
}

export class Sheet {
  /** The rows that hold a day. */
  readonly days: (Cells & { line: number })[];
  private readonly rows: Row[];
  private readonly header: Row | undefined;
  private readonly columns: number[];
  private readonly delimiter: string;
  private readonly newline: string;

  constructor(given: string, name: string) {
    const text = given.trim() ? given : `${FIELDS.join()}\n`;
    this.newline = /\r\n?/.exec(text)?.[0] ?? "\n";
    const lines = text.split(/\r\n?|\n/).filter((line) => !/^\s*#/.test(line));
    const sample =
      lines.find((line) => isHeader({ cells: line.split(/[\t;|,"]/) })) ??
      lines.find((line) => /\d.*\p{L}/u.test(line));
    this.delimiter = SEPARATORS.find((sign) => sample?.includes(sign)) ?? ",";
    this.rows = this.split(text, name);
    this.header = this.rows.find(isHeader);
    this.columns = FIELDS.map(
      (field, at) =>
        this.header?.cells.findIndex((cell) => HEADINGS[field].test(cell.trim())) ?? at,
    );
    if (this.columns[0] < 0)
      throw new InputError(`${name} has no column headed "date". Give it one.`);
    this.days = this.rows
      // Whatever is above the header is a title.
      .filter(
        (row) =>
          row.line > (this.header?.line ?? 0) && !isHeader(row) && !/^\W*(#|sep=)/.test(row.text),
      )
      .map(({ line, cells }) => {
        const [date, letters, center, answers] = this.columns.map((at) =>
          withoutInvisibles(cells[at] ?? "").trim(),
        );
        // Cells past the last column come from unquoted commas between the answers.
        const spilled =
          this.columns[3] === (this.header?.cells.length ?? 4) - 1
            ? cells.slice(this.columns[3] + 1)
            : [];
        return { line, date, letters, center, answers: [answers, ...spilled].join(" ").trim() };
      })
      .filter(({ date, letters, center, answers }) =>
        /[\p{L}\d]/u.test(date + letters + center + answers),
      );
  }

  setAnswers(line: number, answers: string): void {
    const row = this.rows.find((one) => one.line === line) as Row;
    this.write(row, { answers });
  }

  add(cells: Cells): void {
    const last = this.rows[this.rows.length - 1];
    if (!/[\r\n]$/.test(last.text)) last.text += this.newline;
    const row = { line: 0, text: "", cells: [] };
    this.rows.push(row);
    this.write(row, cells);
  }

  toString(): string {
    return this.rows.map(({ text }) => text).join("");
  }

  private write(row: Row, changes: Partial<Cells>): void {
    const cells = Array.from(this.header?.cells ?? FIELDS, (_, at) => row.cells[at] ?? "");
    FIELDS.forEach((field, at) => {
      const value = changes[field];
      if (value === undefined) return;
      if (this.columns[at] < 0 && this.header) {
        this.columns[at] = this.header.cells.push(field) - 1;
        this.header.text = this.join(this.header.cells);
      }
      cells[this.columns[at]] = value;
    });
    row.text = this.join(cells);
  }

  private join(cells: string[]): string {
    return Papa.unparse([cells], { delimiter: this.delimiter }) + this.newline;
  }

  /** A quoted cell may run over several lines. */
  private split(text: string, name: string): Row[] {
    const rows: Row[] = [];
    let line = 1;
    for (const [row] of text.matchAll(
      /[ \t]*#[^\r\n]*(?:\r\n?|\n|$)|(?:(?<![^\t;|,\r\n])"(?:[^"]|"")*"|[^\r\n])*(?:\r\n?|\n|$)/g,
    )) {
      const { data, errors } = Papa.parse<string[]>(
        row.replace(/\r\n?/g, "\n").replace(/ *\n$/, ""),
        { delimiter: this.delimiter, newline: "\n" },
      );
      if (errors.length > 0 && !/^\s*#/.test(row))
        throw new InputError(`Line ${line} of ${name} has a stray or open quote.`);
      if (row) rows.push({ line, text: row, cells: data[0] ?? [] });
      line += row.match(/\r\n?|\n/g)?.length ?? 0;
    }
    return rows;
  }
}

/** LETTERS is a word, so it may be a day's one answer too. */
function isHeader({ cells }: Pick<Row, "cells">): boolean {
  return (
    cells.some((cell) => HEADINGS.letters.test(cell.trim())) &&
    !cells.some((cell) => /^\d/.test(cell))
  );
}
