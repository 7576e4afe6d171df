// The grid and the two-letter list. They are written as text, as every puzzle's page has two of
// each, and hold only letters and numbers.
import { type Counts, lengthOf, type Places, sum } from "../../../pipeline/bee/hints/counts.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { capitals } from "../../setup.ts";

/** "47 words, 165 points, 1 pangram (1 perfect)". */
export function describeCounts({ words, points, pangrams, perfect }: Counts): string {
  const ofThem = pangrams > 0 && perfect !== null ? ` (${perfect} perfect)` : "";
  const parts = [counted(words, "word"), counted(points, "point"), counted(pangrams, "pangram")];
  return parts.join(", ") + ofThem;
}

/** "G, 7 letters" or "GA". */
export function describePlace(place: string): string {
  const length = lengthOf(place);
  return length ? `${capitals(place[0])}, ${length} letters` : capitals(place);
}

/** Gives the HTML for a place's text. */
type Wrap = (text: string, place: string, count: number) => string;

const asText: Wrap = (text) => text;

/** A button's value is its place. */
export const asButton: Wrap = (text, place, count) => {
  const name = lengthOf(place) ? `${describePlace(place)}: ${count}` : text;
  return `<button type="button" value="${place}" aria-label="Hint for ${name}">${text}</button>`;
};

export function countsHtml({ cells, starts }: Counts, name: string, wrap = asText): string {
  return gridHtml(cells, name, wrap) + startsHtml(starts, wrap);
}

function gridHtml(cells: Places, name: string, wrap: Wrap): string {
  const places = Object.keys(cells);
  if (places.length === 0) return "";
  const lengths = [...new Set(places.map(lengthOf))].sort((a, b) => a - b);
  const totals = lengths.map(() => 0);
  let rows = "";
  for (const letter of [...new Set(places.map((place) => place[0]))].sort()) {
    let words = 0;
    rows += `<tr><th>${capitals(letter)}`;
    for (const [column, length] of lengths.entries()) {
      const count = cells[letter + length] ?? 0;
      rows += `<td>${count ? wrap(`${count}`, letter + length, count) : "-"}`;
      totals[column] += count;
      words += count;
    }
    rows += `<td>${words}`;
  }
  // A wide grid must scroll by keyboard too.
  return (
    `<section class="scroll" tabindex="0" aria-label="${name} by first letter and length">` +
    `<table><thead><tr><td><th>${lengths.join("<th>")}<th>All<tbody>${rows}` +
    `<tr><th>All<td>${totals.join("<td>")}<td>${sum(totals)}</table></section>`
  );
}

/** A line for each first letter. */
function startsHtml(starts: Places, wrap: Wrap): string {
  let [lines, letter] = ["", ""];
  for (const start of Object.keys(starts).sort()) {
    lines += start[0] === letter ? " " : "<li>";
    lines += wrap(`${capitals(start)}-${starts[start]}`, start, starts[start]);
    letter = start[0];
  }
  return lines && `<ul class="pairs" aria-label="Two-letter list">${lines}</ul>`;
}
