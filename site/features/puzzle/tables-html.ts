// The grid, the two-letter list and the ranks. They are written as text, which takes a tenth of the
// time that elements do, and hold only letters, numbers and our own words.
import {
  type Counts,
  describePlace,
  gridOf,
  lengthOf,
  type Places,
  startLines,
  sum,
} from "../../../pipeline/bee/hints/counts.ts";
import { progressOf, ranksFor } from "../../../pipeline/rules/ranks.ts";
import { formatNumber } from "../../../pipeline/rules/wording.ts";
import { capitals, SITE } from "../../setup.ts";
import { commonOnly, type MarkedAnswer, tally } from "./answers.ts";

/** Gives the HTML for a place's text. */
type Wrap = (text: string, place: string, count: number) => string;

const asText: Wrap = (text) => text;

/** A button's value is its place. */
export const asButton: Wrap = (text, place, count) => {
  const name = lengthOf(place) ? `${describePlace(place, capitals)}: ${count}` : text;
  return `<button type="button" value="${place}" aria-label="Hint for ${name}">${text}</button>`;
};

export function countsHtml({ cells, starts }: Counts, name: string, wrap = asText): string {
  return gridHtml(cells, name, wrap) + startsHtml(starts, wrap);
}

function gridHtml(cells: Places, name: string, wrap: Wrap): string {
  const { lengths, totals, rows } = gridOf(cells);
  if (rows.length === 0) return "";
  let body = "";
  for (const { letter, counts } of rows) {
    body += `<tr><th>${capitals(letter)}`;
    counts.forEach((count, column) => {
      body += `<td>${count ? wrap(`${count}`, letter + lengths[column], count) : "-"}`;
    });
    body += `<td>${sum(counts)}`;
  }
  // A wide grid must scroll by keyboard too.
  return (
    `<section class="scroll" tabindex="0" aria-label="${name} by first letter and length">` +
    `<table><thead><tr><td><th>${lengths.join("<th>")}<th>All<tbody>${body}` +
    `<tr><th>All<td>${totals.join("<td>")}<td>${sum(totals)}</table></section>`
  );
}

function startsHtml(starts: Places, wrap: Wrap): string {
  const entry = (start: string): string =>
    wrap(`${capitals(start)}-${starts[start]}`, start, starts[start]);
  const lines = startLines(starts).map((line) => `<li>${line.map(entry).join(" ")}`);
  return lines.length
    ? `<ul class="pairs" aria-label="Two-letter list">${lines.join("")}</ul>`
    : "";
}

/** The ranks for the list's scores, and for the player's own game, where theirs is marked. */
export function ranksHtml(
  answers: readonly MarkedAnswer[],
  game?: { points: number; total: number },
): string {
  const totals: Record<string, number> = { "All words": tally(answers).score };
  if (SITE.hasCommon) totals["Common words"] = tally(commonOnly(answers)).score;
  if (game) totals["Your game"] = game.total;
  const reached = game && progressOf(game.points, game.total).rank;
  const columns = Object.values(totals).map(ranksFor);
  let rows = "";
  for (const [index, { name }] of columns[0].entries()) {
    const cells = columns.map((ranks) => formatNumber(ranks[index].points));
    if (name === reached) cells.push(`<mark>${cells.pop()}</mark>`);
    rows += `<tr><th>${name}<td>${cells.join("<td>")}`;
  }
  const headings = Object.keys(totals).join("<th>");
  return `<table class="ranks"><thead><tr><th>Rank<th>${headings}<tbody>${rows}</table>`;
}
