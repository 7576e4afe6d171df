// What the coach and the command say beside their figures.
import { capitals } from "../../rules/letters.ts";
import { counted } from "../../rules/wording.ts";
import type { Advice } from "./advice.ts";
import { describePlace } from "./counts.ts";
import type { FoundWords } from "./found-words.ts";

const PART_NAMES: Record<keyof Advice["exact"], string> = {
  words: "the words",
  points: "the points",
  pangrams: "the pangrams",
  cells: "the grid",
  starts: "the two-letter list",
};

/** Sentences on the words that may be mistakes. Each names no more than `most` of them. */
export function describeNotes({ refused }: FoundWords, advice: Advice, most: number): string[] {
  const { surplus, strangers } = advice;
  const lists = {
    "Not counted": refused.map(({ word, reason }) => `${word} (${reason})`),
    "Counted, but the hints page has no room for": surplus,
    "Counted, though we do not know": strangers,
  };
  return Object.entries(lists)
    .filter(([, words]) => words.length > 0)
    .map(([label, words]) => {
      const more = words.length > most ? `, and ${words.length - most} more` : "";
      return `${label}: ${words.slice(0, most).join(", ")}${more}.`;
    });
}

/** Sentences on how exact the counts are, and on the places that we cannot fill. */
export function describeLeft({ exact, unknown }: Advice, alphabet: string): string[] {
  const guessed = Object.entries(PART_NAMES)
    .filter(([part]) => !exact[part as keyof typeof exact])
    .map(([, name]) => name);
  let source = "These are the Times's own figures.";
  if (guessed.length === Object.keys(exact).length) source = "These are estimates, from our list.";
  else if (guessed.length > 0) source = `Estimated from our list: ${guessed.join(", ")}.`;

  const places = Object.entries(unknown.places).map(
    ([place, count]) =>
      describePlace(place, (text) => capitals(text, alphabet)) + (count > 1 ? ` (${count})` : ""),
  );
  if (unknown.pangrams > 0) places.push(counted(unknown.pangrams, "pangram"));
  return places.length > 0 ? [source, `We know no word for: ${places.join("; ")}.`] : [source];
}
