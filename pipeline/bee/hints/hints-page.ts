// Reads the Times's hints page as a player pastes it, whole or in part. Browsers, phones and
// one-line boxes each break its lines differently, so only the order of its pieces counts.
import { letterSet } from "../../rules/alphabet.ts";
import { BEE, type Puzzle } from "../../rules/bee.ts";
import { capitals, type Spelling, spellLetters } from "../../rules/letters.ts";
import { type Slots, sum, wordsInSlots } from "./counts.ts";

/** What the Times's game says above a player's words. It tells a copy of that page from a list. */
export const COUNT_LABEL = /you have found (\d+) words?/i;

/** Whatever was not pasted is absent. */
export interface HintsPage {
  puzzle?: Puzzle;
  words?: number;
  points?: number;
  pangrams?: number;
  perfect?: number;
  cells?: Slots;
  starts?: Slots;
  /** A sentence on why the grid cannot be used, if it cannot. */
  fault?: string;
}

interface Row {
  label: string;
  counts: number[];
}

// These patterns match the text after `readHintsPage` has made it lower case, with single spaces.
/** `g a e l m p x`, or `gaelmpx words:` at the start. */
const LETTERS = / ((?:\p{L} ){7})(?!\p{L} )|^ (\p{L}{7}) (?=words ?:)/gu;
/** `ga-3 gl-2`, or `ga x 3`. */
const STARTS = /(?: \p{L}{2} ?[-x×] ?\d{1,3}(?= ))+/gu;
const TOTAL = "(?:[σ∑]|tot|total|sum|all)";
const TOTAL_LABEL = new RegExp(`^${TOTAL}$`);
/** `g: 2 - 1 3`. */
const ROW = `(?:\\p{L}|${TOTAL}) ?:?(?: (?:\\d{1,3}|-)(?= ))+`;
/** The lengths, as in `4 5 7 σ`, and then the rows. */
const GRID = new RegExp(`((?: \\d\\d?){1,30})( ${TOTAL}:?)?((?: ${ROW})+)`, "gu");
/** Two rows, which need not have the lengths above them. */
const LOOSE_ROWS = /(?: \p{L} ?:?(?: (?:\d+|-)){3,30}(?= )){2}/u;

/** Null if the text holds no part of a hints page, as a list of words or seven letters does not. */
export function readHintsPage(pasted: string, spelling: Spelling): HintsPage | null {
  const text = `\n${spellLetters(pasted, spelling)} `
    .replace(/[\p{Pd}−]/gu, "-")
    // A spreadsheet leaves a row's empty cells blank.
    .replace(/^ *(?:\p{L}|tot\w*):?[\t,;][\t,; \d-]*\d/gmu, (row) =>
      row.replace(/([\t,;]) *(?=[\t,;])/g, "$1-"),
    )
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/[\s,;|"*]+/g, " ");
  const page = { ...readTotals(text), ...readStarts(text) };
  const grid = readGrid(text, spelling.alphabet);
  if (grid.words !== undefined && (page.words ?? grid.words) !== grid.words) {
    grid.fault ??= `The page says ${page.words} words, but its grid has ${grid.words}.`;
  }
  const parts = { ...page, ...grid };
  const puzzle = readLetters(text);
  const hasHints = Object.keys(parts).length > 0 || (puzzle && text.includes("center letter is"));
  return hasHints ? { ...(puzzle && { puzzle }), ...parts } : null;
}

/** The center comes first. */
function readLetters(text: string): Puzzle | undefined {
  return [...text.matchAll(LETTERS)]
    .map(([, spaced, joined]) => joined ?? spaced.replaceAll(" ", ""))
    .map((typed) => ({ letters: letterSet(typed), center: typed[0] }))
    .find(({ letters }) => letters.length === BEE.letters);
}

function readTotals(text: string): HintsPage {
  const page: HintsPage = {};
  for (const name of ["words", "points", "pangrams"] as const) {
    const found = new RegExp(` ${name}? ?: ?(\\d{1,6})(?: ?\\((\\d+) perfect)?`).exec(text);
    if (!found) continue;
    page[name] = Number(found[1]);
    // The page names perfect pangrams only on some days, so their absence says nothing.
    if (found[2]) page.perfect = Number(found[2]);
  }
  return page;
}

/** Takes the longest run of starts, because readers' comments under the list may quote a few. */
function readStarts(text: string): HintsPage {
  const [run] = (text.match(STARTS) ?? []).sort((a, b) => b.length - a.length);
  if (!run) return {};
  const entries = [...run.matchAll(/(\p{L}{2})\D+(\d+)/gu)];
  return { starts: Object.fromEntries(entries.map(([, start, count]) => [start, Number(count)])) };
}

function readGrid(text: string, alphabet: string): HintsPage {
  for (const [, heading, totalHeading, body] of text.matchAll(GRID)) {
    // The number of pangrams may stand just before the lengths.
    const numbers = heading.trim().split(" ").map(Number);
    const first = numbers.findLastIndex((n, i) => n < BEE.minLength || n >= numbers[i + 1]) + 1;
    const rows = [...body.matchAll(/([^\s\d:-]+) ?:?([ \d-]+)/g)].map(([, label, cells]) => ({
      label,
      counts: cells
        .trim()
        .split(" ")
        .map((cell) => Number(cell) || 0),
    }));
    const lengths = numbers.slice(first);
    const hasTotals = totalHeading !== undefined || rows[0].counts.length > lengths.length;
    if (lengths.length > 1 && lengths[0] <= BEE.letters && (totalHeading || lengths[0] === 4)) {
      return readRows(rows, lengths, hasTotals, alphabet);
    }
  }
  if (!LOOSE_ROWS.test(text)) return {};
  return { fault: "The grid lacks its first line, which gives the lengths." };
}

function readRows(rows: Row[], lengths: number[], hasTotals: boolean, alphabet: string): HintsPage {
  const end = rows.findIndex(({ label }) => TOTAL_LABEL.test(label) && !alphabet.includes(label));
  const letterRows = end < 0 ? rows : rows.slice(0, end);
  const width = lengths.length + Number(hasTotals);
  const wrongSum = (what: string, counts: number[], total?: number): string | undefined =>
    total === undefined || sum(counts) === total
      ? undefined
      : `The grid's ${what} adds up to ${sum(counts)}, but its total says ${total}.`;

  const rowFaults = rows.slice(0, end < 0 ? undefined : end + 1).map(({ label, counts }, index) => {
    const name = index === end ? "last row" : `row ${capitals(label, alphabet)}`;
    return counts.length === width
      ? wrongSum(name, counts.slice(0, lengths.length), counts[lengths.length])
      : `The grid's ${name} should have ${width} entries, and has ${counts.length}.`;
  });
  const columnFaults = lengths.map((length, column) => {
    const counts = letterRows.map((row) => row.counts[column]);
    return wrongSum(`column ${length}`, counts, rows[end]?.counts[column]);
  });
  const fault = [...rowFaults, ...columnFaults].find(Boolean);
  if (fault) return { fault };

  const cells: Slots = Object.fromEntries(
    letterRows
      .flatMap(({ label, counts }) => lengths.map((length, at) => [label + length, counts[at]]))
      .filter(([, count]) => count),
  );
  return end < 0 ? { cells } : { cells, words: wordsInSlots(cells) };
}
