// The grid, the two-letter list and the ranks. They are written as text, which takes a tenth of the
// time that elements do, and hold only letters, numbers and our own words.

import { describePlace, lengthOf, sum } from "../../../pipeline/bee/hints/counts.ts";
import type { Tables } from "../../../pipeline/bee/hints/tables.ts";
import type { MarkedAnswer } from "../../../pipeline/rules/bee.ts";
import { progressOf, RANK_PERCENTS, threshold } from "../../../pipeline/rules/ranks.ts";
import { formatNumber } from "../../../pipeline/rules/wording.ts";
import { capitals, SITE } from "../../setup.ts";
import { commonOnly, tally } from "./answers.ts";

/** Gives the HTML for a place's text. */
type Wrap = (text: string, place: string, count: number) => string;

const asText: Wrap = (text) => text;

/** A button's value is its place. */
export const asButton: Wrap = (text, place, count) => {
  const name = lengthOf(place) ? `${describePlace(place, capitals)}: ${count}` : text;
  return `<button type="button" value="${place}" aria-label="Hint for ${name}">${text}</button>`;
};

export function tablesHtml(tables: Tables, name: string, wrap = asText): string {
  return gridHtml(tables, name, wrap) + startsHtml(tables, wrap);
}

function gridHtml({ lengths, totals, rows }: Tables, name: string, wrap: Wrap): string {
  if (rows.length === 0) return "";
  let body = "";
  for (const { letter, counts } of rows) {
    body += `<tr><th>${capitals(letter)}`;
    counts.forEach((count, column) => {
      body += count ? `<td>${wrap(`${count}`, letter + lengths[column], count)}` : "<td>-";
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

function startsHtml({ lines }: Tables, wrap: Wrap): string {
  let items = "";
  for (const line of lines) {
    line.forEach(({ start, count }, index) => {
      items += (index ? " " : "<li>") + wrap(`${capitals(start)}-${count}`, start, count);
    });
  }
  return items && `<ul class="pairs" aria-label="Two-letter list">${items}</ul>`;
}

const RANKS = Object.entries(RANK_PERCENTS);

/** The ranks for the list's scores, and for the player's own game, where theirs is marked. */
export function ranksHtml(
  answers: readonly MarkedAnswer[],
  game?: { points: number; total: number },
): string {
  const totals: Record<string, number> = { "All words": tally(answers).score };
  if (SITE.hasCommon) totals["Common words"] = tally(commonOnly(answers)).score;
  if (game) totals["Your game"] = game.total;
  const reached = game && progressOf(game.points, game.total).rank;
  const columns = Object.values(totals);
  let rows = "";
  for (const [name, percent] of RANKS) {
    rows += `<tr><th>${name}`;
    columns.forEach((total, column) => {
      const points = formatNumber(threshold(percent, total));
      const isReached = name === reached && column === columns.length - 1;
      rows += isReached ? `<td><mark>${points}</mark>` : `<td>${points}`;
    });
  }
  const headings = Object.keys(totals).join("<th>");
  return `<table class="ranks"><thead><tr><th>Rank<th>${headings}<tbody>${rows}</table>`;
}
