// Reads the words that a player has found, as pasted from a game or typed.
import { accepts, BEE, type Puzzle, type Refusal, whyRefused } from "../../rules/bee.ts";
import { type Spelling, spell } from "../../rules/letters.ts";
import { COUNT_LABEL, readHintsPage } from "./hints-page.ts";

export interface FoundWords {
  /** The words that follow the rules, whether or not our list has them. Each once, in the order given. */
  words: string[];
  refused: { word: string; reason: Refusal }[];
  /** Words that follow the rules but are other text of the game's page, such as its Enter button. */
  leftOut?: string[];
}

/** What the Times's game says above the words, and beside some. */
const LABELS = new RegExp(`${COUNT_LABEL.source}|\\((?:perfect )?pangram\\)`, "gi");

/** A hyphen, an apostrophe or a digit does not end a word: `re-enter` is not ENTER. */
const WORD = /[\p{L}\p{M}]+(?:[-‐‑'’ʼ·_\d]+[\p{L}\p{M}]+)*/gu;

const typedWords = (text: string): string[] => text.replace(LABELS, " ").match(WORD) ?? [];

/** Reads a text that holds nothing but the player's words. */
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

/** The words after "You have found 12 words", up to the puzzle's letters or the game's buttons. */
function afterLabel(text: string, count: number, fits: (word: string) => boolean): string[] {
  const words = typedWords(text);
  const end = words.findIndex(
    (word, at) => word.length === 1 || (word === "delete" && words[at + 1] === "enter"),
  );
  // A player may really have found DELETE and then ENTER.
  const hasButtonsTwice = words.lastIndexOf("delete") > end && words[end] === "delete";
  const listed = end < 0 || hasButtonsTwice ? words : words.slice(0, end);
  return [...new Set(listed.filter(fits))].slice(0, count);
}

/**
 * The player's words in a text that also holds the hints page. The page's prose has words that fit
 * the puzzle too, so a line counts only if most of its words fit. A lone word inside the page does not.
 */
function besideHints(text: string, fits: (word: string) => boolean): string[] {
  // A one-line text box drops line breaks, so put them back where the page starts and ends.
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
