// Describes a diff in words. Every list in it is cut short, so the report always fits a pull
// request comment.
import type { PoolChange } from "../../../jobs/diff/bee.ts";
import type { Diff, DiffSide } from "../../../jobs/diff/results.ts";
import type { Puzzle, Rules } from "../../../rules/bee.ts";
import { capitals } from "../../../rules/letters.ts";
import { counted, formatNumber, nameSome } from "../../../rules/wording.ts";
import { REASONS } from "../../../words/skipped.ts";
import type { Style } from "./styles.ts";

const WORDS_SHOWN = 40;
const PANGRAMS_SHOWN = 3;
const ROWS_SHOWN = 10;

/** Paragraphs and tables, or none if there is nothing to say. */
type Section = (diff: Diff, style: Style) => string[];

/** The report of `diff`. Without a schedule, nobody chose the daily puzzles, so they are left out. */
export function reportDiff(diff: Diff, style: Style, hasSchedule: boolean): string {
  const days = hasSchedule ? reportDays(diff, style) : [];
  return [...reportResults(diff, style), ...days, ...reportSkipped(diff, style)].join("\n\n");
}

/** The report of `ci diff`. It begins with what the author of a pull request may have to fix. */
export function reportForReview(diff: Diff, style: Style): string {
  const sections = [reportSkipped, reportDays, reportResults];
  return sections.flatMap((section) => section(diff, style)).join("\n\n");
}

function reportResults(diff: Diff, style: Style): string[] {
  const name = ({ list }: DiffSide): string =>
    `${style.name(list.name)} (${counted(list.size, "word")}${list.fallback ? ", the fallback" : ""})`;
  const sides = `${name(diff.old)} to ${name(diff.new)}`;
  if (!diff.changed) return [`Nothing changes from ${sides}.`];
  const sections = Object.entries(SECTIONS)
    .filter(([heading]) => !diff.omit.includes(heading.toLowerCase()))
    .flatMap(([heading, section]) => withHeading(heading, section(diff, style), style));
  return [`From ${sides}.`, ...sections];
}

function withHeading(heading: string, paragraphs: string[], style: Style): string[] {
  return paragraphs.length > 0 ? [style.heading(heading), ...paragraphs] : [];
}

export function reportSkipped({ skipped }: Pick<Diff, "skipped">, style: Style): string[] {
  const reasons: Record<string, string[]> = {
    ...REASONS,
    misfit: ["answer that the day's letters do not make"],
  };
  const items = skipped.map(
    ({ file, line, text, reason }) =>
      `${style.row(text)} (${reasons[reason][0]}), line ${line} of ${style.name(file)}`,
  );
  return withHeading("Skipped", asBullets(cut(items, WORDS_SHOWN), style), style);
}

function reportDays(diff: Diff, style: Style): string[] {
  const name = (puzzle: Puzzle): string => puzzleCells(puzzle, diff.new).join(" center ");
  const changed = diff.days
    .toSorted((a, b) => Number(b.lostPangram) - Number(a.lostPangram))
    .map((day) => {
      const moves = Object.entries({ gains: day.added, loses: day.removed })
        .filter(([, words]) => words.length > 0)
        .map(([verb, words]) => `${verb} ${nameSome(words, PANGRAMS_SHOWN, style.word)}`);
      return `${day.date}, ${name(day)}, ${moves.join(" and ")}${day.lostPangram ? ", and has no pangram left" : ""}`;
    });
  const replaced = diff.replaced.map(
    (day) => `${day.date} is now ${name(day)}, was ${name(day.old)}`,
  );
  const ending = diff.runsOut
    ? [`The schedule runs out on ${diff.runsOut}. Add days with "wordpeak schedule --days 30"`]
    : [];
  const items = [...ending, ...cut(changed, WORDS_SHOWN), ...cut(replaced, ROWS_SHOWN)];
  return withHeading("Daily puzzles", asBullets(items, style), style);
}

function cut(items: string[], most: number): string[] {
  return items.length > most
    ? [...items.slice(0, most), `and ${formatNumber(items.length - most)} more`]
    : items;
}

function asBullets(items: string[], style: Style): string[] {
  return items.length > 0 ? [style.bullets(items)] : [];
}

const words: Section = (diff, style) => {
  const setting = (label: string, pick: (side: DiffSide) => string | null): string[] => {
    const [before, after] = [diff.old, diff.new].map((side) => style.name(pick(side) || "none"));
    return before === after ? [] : [`${label}: ${after}, was ${before}`];
  };
  const items = [
    ...listed("added", diff.words.added, style),
    ...listed("removed", diff.words.removed, style),
    ...listed("now common", diff.common.added, style),
    ...listed("no longer common", diff.common.removed, style),
    ...setting("Alphabet", ({ options }) => capitals(options.alphabet, options.alphabet)),
    ...setting("Excluded letters", ({ options }) => capitals(options.exclude, options.alphabet)),
    ...setting("Common list", ({ list }) => list.common),
    ...Object.keys(diff.new.rules).flatMap((field) =>
      setting(`Rule ${field}`, ({ rules }) => JSON.stringify(rules[field as keyof Rules])),
    ),
  ];
  return asBullets(items, style);
};

const pools: Section = ({ pools: { gained, lost }, new: side }, style) => {
  const table = (verb: string, changes: PoolChange[]): string[] => {
    if (changes.length === 0) return [];
    const rows = changes.slice(0, ROWS_SHOWN).map((pool) => {
      const pangrams = nameSome(pool.pangrams, PANGRAMS_SHOWN, style.word);
      return [...puzzleCells(pool, side), pool.score, pangrams];
    });
    return [
      `${counted(changes.length, "pool")} ${verb}${ifCut(changes, "best")}:`,
      style.table(["letters", "best center", "score", "pangrams"], rows),
    ];
  };
  return [...table("gained", gained), ...table("lost", lost)];
};

const scores: Section = ({ moved, new: side }, style) => {
  if (moved.length === 0) return [];
  const up = moved.filter(({ score, oldScore }) => score > oldScore).length;
  const split = `${formatNumber(up)} up and ${formatNumber(moved.length - up)} down`;
  const rows = moved.slice(0, ROWS_SHOWN).map((puzzle) => {
    const { score, oldScore } = puzzle;
    return [...puzzleCells(puzzle, side), oldScore, score, signed(score - oldScore)];
  });
  return [
    `${counted(moved.length, "puzzle moves", "puzzles move")}, ${split}${ifCut(moved, "largest")}:`,
    style.table(["letters", "center", "was", "now", "change"], rows),
  ];
};

const topTen: Section = (diff, style) => {
  const changed = diff.topTen.filter(
    ({ place, score, oldPlace, oldScore }) => place !== oldPlace || score !== oldScore,
  );
  if (changed.length === 0) return [];
  const rows = changed.map((puzzle) => {
    const { place, score, oldPlace, oldScore } = puzzle;
    const notes = [
      oldScore === null ? "new" : score !== oldScore && signed(score - oldScore),
      oldPlace !== null && oldPlace !== place && `was place ${formatNumber(oldPlace)}`,
    ];
    return [place, ...puzzleCells(puzzle, diff.new), score, notes.filter(Boolean).join(", ")];
  });
  return [style.table(["place", "letters", "center", "score", "change"], rows)];
};

const tiles: Section = ({ old: { tiles: before }, new: { tiles: after }, tileWords }, style) => {
  const bound = (value: number | null): string => (value === null ? "none" : formatNumber(value));
  const points = counted(after.score, "point");
  const items: string[] = [];
  if (after.score !== before.score) {
    const change = signed(after.score - before.score);
    items.push(`The record is ${points}, was ${formatNumber(before.score)} (${change})`);
  }
  if (after.row !== before.row) items.push(`Its new row: ${style.row(after.row)}`);
  items.push(...listed("gained", tileWords.added, style));
  items.push(...listed("lost", tileWords.removed, style));
  if (after.bound !== before.bound) {
    items.push(`The proven bound is ${bound(after.bound)}, was ${bound(before.bound)}`);
  }
  return asBullets(items, style);
};

const chains: Section = ({ old, new: current, chainWords }, style) => {
  const longest = ({ chains: { length, words } }: DiffSide): string =>
    length === 0 ? "none" : `${formatNumber(words.length)} of ${length} letters`;
  const items = [
    ...(longest(old) === longest(current)
      ? []
      : [`The longest chains: ${longest(current)}, was ${longest(old)}`]),
    ...listed("gained", chainWords.added, style, "chain"),
    ...listed("lost", chainWords.removed, style, "chain"),
  ];
  return asBullets(items, style);
};

const SECTIONS: Record<string, Section> = {
  Words: words,
  Pools: pools,
  Scores: scores,
  "Top ten": topTen,
  Tiles: tiles,
  Chains: chains,
};

function listed(verb: string, items: string[], style: Style, noun = "word"): string[] {
  if (items.length === 0) return [];
  return [`${counted(items.length, noun)} ${verb}: ${nameSome(items, WORDS_SHOWN, style.word)}`];
}

function ifCut(rows: unknown[], which: string): string {
  return rows.length > ROWS_SHOWN ? `. The ${ROWS_SHOWN} ${which}` : "";
}

function puzzleCells({ letters, center }: Puzzle, { options }: DiffSide): string[] {
  return [letters, center].map((text) => capitals(text, options.alphabet).replace(/\P{L}/gu, "?"));
}

function signed(change: number): string {
  return `${change > 0 ? "+" : "-"}${formatNumber(Math.abs(change))}`;
}
