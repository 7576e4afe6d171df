// What the coach and the command say beside their figures.
import { BEE } from "../../rules/bee.ts";
import { capitals } from "../../rules/letters.ts";
import { progressOf } from "../../rules/ranks.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { Advice } from "./advice.ts";
import { lengthOf } from "./counts.ts";
import type { FoundWords } from "./found-words.ts";

/** Percentiles of the totals of 3,015 of the Times's puzzles, from 2018 to 2026, each with its points. */
const TIMES_TOTALS = [
  [0, 47],
  [1, 69],
  [5, 84],
  [10, 95],
  [25, 125],
  [50, 172],
  [75, 231],
  [90, 283],
  [95, 316],
  [99, 383],
  [100, 537],
];

/** About what percent of the Times's puzzles have a lower total. */
export function percentileOf(total: number): number {
  const above = TIMES_TOTALS.findIndex(([, points]) => points >= total);
  if (above === 0) return 0;
  if (above < 0) return 100;
  const [[from, low], [to, high]] = TIMES_TOTALS.slice(above - 1);
  return Math.min(99, Math.max(1, Math.round(from + ((to - from) * (total - low)) / (high - low))));
}

/** "201 points, Amazing. 54 to Genius." With no known total, the line says that it is a guess. */
export function describeRank({ found: { points }, total, exact, hasRank }: Advice): string {
  if (!hasRank) return `${counted(points, "point")}, but no rank: your words do not fit the total.`;
  const { rank, next } = progressOf(points, total, BEE);
  const ahead = next
    ? ` ${exact.points ? "" : "About "}${formatNumber(next.points - points)} to ${next.name}.`
    : "";
  return `${counted(points, "point")}${exact.points ? "" : ` of about ${formatNumber(total)}`}, ${rank}.${ahead}`;
}

/** Says where the total comes from and, if it is exact, how it compares with the Times's others. */
export function describeTotal({ basis, total, exact }: Advice): string {
  if (!exact.points) return basis;
  const share = percentileOf(total);
  if (share === 0) return `${basis} None of the Times's puzzles that we know has fewer.`;
  if (share === 100) return `${basis} None of the Times's puzzles that we know has as many.`;
  return `${basis} That is more than about ${share}% of the Times's puzzles have.`;
}

const PART_NAMES: Record<keyof Advice["exact"], string> = {
  words: "the words",
  points: "the points",
  pangrams: "the pangrams",
  cells: "the grid",
  starts: "the two-letter list",
};

/** Sentences on the words that may be mistakes. Each names no more than `most` of them. */
export function describeNotes(
  { refused, leftOut = [] }: FoundWords,
  advice: Advice,
  most: number,
): string[] {
  const { surplus, unknownWords } = advice;
  const lists = {
    "Not counted": refused.map(({ word, reason }) => `${word} (${reason})`),
    "Left out, as they are not among the words found": leftOut,
    "Counted, but the hints page has no room for": surplus,
    "Counted, though we do not know": unknownWords,
  };
  return Object.entries(lists)
    .filter(([, words]) => words.length > 0)
    .map(([label, words]) => {
      const more = words.length > most ? `, and ${words.length - most} more` : "";
      return `${label}: ${words.slice(0, most).join(", ")}${more}.`;
    });
}

/** Sentences on how exact the counts are, and on the words that we withhold or do not know. */
export function describeLeft({ exact, unknown, withheld }: Advice, alphabet: string): string[] {
  const guessed = Object.entries(PART_NAMES)
    .filter(([part]) => !exact[part as keyof typeof exact])
    .map(([, name]) => name);
  let source = "These are the Times's own figures.";
  if (guessed.length === Object.keys(exact).length) source = "These are estimates, from our list.";
  else if (guessed.length > 0) source = `Estimated from our list: ${guessed.join(", ")}.`;

  const slots = Object.entries(unknown.slots).map(([slot, count]) => {
    const length = lengthOf(slot);
    const name = length
      ? `${capitals(slot[0], alphabet)}, ${length} letters`
      : capitals(slot, alphabet);
    return count > 1 ? `${name} (${count})` : name;
  });
  if (unknown.pangrams > 0) slots.push(counted(unknown.pangrams, "pangram"));
  const sentences = [source];
  if (withheld.length > 0) {
    sentences.push(`We withhold ${counted(withheld.length, "word")} that may fit, and may offend.`);
  }
  if (slots.length > 0) sentences.push(`We know no word for: ${slots.join("; ")}.`);
  return sentences;
}
