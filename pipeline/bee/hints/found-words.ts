// Reads the words that a player has found, as pasted from a game or typed.
import { accepts, BEE, type Puzzle, type Refusal, whyRefused } from "../../rules/bee.ts";
import { type Spelling, spell } from "../../rules/letters.ts";
import { readHintsPage } from "./hints-page.ts";

export interface FoundWords {
  /** Those that keep the rules, whether or not our list has them. Each once, in the order given. */
  words: string[];
  refused: { word: string; reason: Refusal }[];
  /** Those that keep the rules, but only stood near the words found, as the game's buttons do. */
  leftOut?: string[];
}

/** What the Times's game says above the words, and beside some. */
export const COUNT_LABEL = /you have found (\d+) words?/i;
const LABELS = new RegExp(`${COUNT_LABEL.source}|\\((?:perfect )?pangram\\)`, "gi");

/** A hyphen, an apostrophe or a digit does not end a word: `re-enter` is not ENTER. */
const WORD = /[\p{L}\p{M}]+(?:[-‐‑'’ʼ·_\d]+[\p{L}\p{M}]+)*/gu;

const typedWords = (text: string): string[] => text.replace(LABELS, " ").match(WORD) ?? [];

/** Reads a text that is all the player's own. */
export function readFoundWords(text: string, puzzle: Puzzle, spelling: Spelling): FoundWords {
  const found: FoundWords = { words: [], refused: [] };
  for (const word of new Set(typedWords(spell(text, spelling)))) {
    const reason = whyRefused(word, puzzle, BEE);
    if (reason) found.refused.push({ word, reason });
    else found.words.push(word);
  }
  return found;
}

/** The same for a text that may hold the game's whole page, or the hints page, too. */
export function readPastedWords(pasted: string, puzzle: Puzzle, spelling: Spelling): FoundWords {
  const text = spell(pasted, spelling);
  const all = readFoundWords(text, puzzle, spelling);
  const label = COUNT_LABEL.exec(text);
  if (!label && !readHintsPage(pasted, spelling)) return all;
  const fits = (word: string): boolean => accepts(puzzle, word, BEE);
  const listed = label
    ? afterLabel(text.slice(label.index), Number(label[1]), fits)
    : besideHints(text, fits);
  const found = readFoundWords(listed.join(" "), puzzle, spelling);
  return {
    ...found,
    leftOut: label ? all.words.filter((word) => !found.words.includes(word)) : [],
  };
}

/** The list may be cut short. Then the hive's letters, or its two buttons, end it. */
function afterLabel(text: string, count: number, fits: (word: string) => boolean): string[] {
  const words = typedWords(text);
  const end = words.findIndex(
    (word, at) => word.length === 1 || (word === "delete" && words[at + 1] === "enter"),
  );
  const [before, all] = [words.slice(0, end < 0 ? undefined : end), words].map((some) => [
    ...new Set(some.filter(fits)),
  ]);
  // A player may really have found DELETE and then ENTER.
  const hasButtonsTwice = words.lastIndexOf("delete") > end && words[end] === "delete";
  return (hasButtonsTwice ? all : before).slice(0, count);
}

/** Prose has words that fit too, so only lines of little else count, and one such word alone does not. */
function besideHints(text: string, fits: (word: string) => boolean): string[] {
  // A one-line box runs the page into the words before and after it.
  const lines = text
    .replace(/center letter is|words ?:/, "\n$&")
    .replace(/\d(?=\D*$)/, "$&\n")
    .split(/[\r\n]/);
  const runs: string[][] = [[]];
  for (const line of lines) {
    const words = typedWords(line).filter(({ length }) => length > 1);
    if (!/\d/.test(line) && words.filter(fits).length >= (2 / 3) * words.length)
      runs[runs.length - 1].push(...words);
    else runs.push([]);
  }
  return runs.filter((run, at) => run.length > 1 || at === 0 || at === runs.length - 1).flat();
}
