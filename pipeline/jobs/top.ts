// Searches the leaderboard for the command line, with the words and files that the search needs.
import { indexPoolWords } from "../artifacts/pool-words.ts";
import { Boards, type Line } from "../bee/search/boards.ts";
import type { Page } from "../bee/search/pages.ts";
import { type Query, runQuery, viewOf } from "../bee/search/query.ts";
import { readUsedPools } from "../bee/search/used-pools.ts";
import type { View } from "../bee/search/view.ts";
import type { Reporter } from "../reporter.ts";
import { letterSet } from "../rules/alphabet.ts";
import { isPangram, isUsable, type MarkedAnswer, type Puzzle, scorePuzzle } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { capitals } from "../rules/letters.ts";
import { nameSome } from "../words/report.ts";
import { readTextFile } from "../words/text-file.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import { findMaskedWords } from "./masking/masked-words.ts";
import type { Settings } from "./settings.ts";

export interface TopRequest extends Query {
  /** Here, the files that name the pools to leave out. */
  skip?: string[];
  answers?: boolean;
}

export interface TopResult extends Page<Line & { answers?: MarkedAnswer[] }> {
  view: View;
}

const REMEDIES = { all: "Add --allow-s", notCommon: "Search without common words" };

export async function searchBoard(
  list: WordList,
  request: TopRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<TopResult> {
  const view = viewOf(request);
  if (view.common && !list.common) {
    throw new InputError(
      `This search counts common words, and ${list.name} does not say which are common. ` +
        'Name a list of them as "common" in the settings, or use --min-words and the like.',
    );
  }
  const words = splitWords(list.text).filter(isUsable);
  const skip = await readSkipped(request.skip ?? [], list, words, reporter);
  const commonWords = view.common || request.answers ? await list.common?.load() : undefined;
  const isCommon = (word: string): boolean => commonWords?.has(word) ?? false;
  const boards = new Boards({ words, common: words.filter(isCommon) }, list.options, REMEDIES);
  const found = { ...runQuery(boards, { ...request, skip }), view };
  if (!request.answers) return found;

  const masked = new Set(await findMaskedWords(list, settings));
  const wordsOf = indexPoolWords(words);
  const answersOf = (puzzle: Puzzle): MarkedAnswer[] =>
    scorePuzzle(wordsOf(puzzle.letters), puzzle).words.map((answer) => ({
      ...answer,
      common: isCommon(answer.word),
      masked: masked.has(answer.word),
    }));
  return { ...found, lines: found.lines.map((line) => ({ ...line, answers: answersOf(line) })) };
}

async function readSkipped(
  files: string[],
  { name, options, decoding }: WordList,
  words: string[],
  reporter: Reporter,
): Promise<string[]> {
  if (files.length === 0) return [];
  const known = new Set(words.filter(isPangram).map(letterSet));
  let skipped: string[] = [];
  for (const file of files) {
    const pools = await readTextFile(file, file, decoding, (text) =>
      readUsedPools(text, file, options),
    );
    const unknown = pools.filter((pool) => !known.has(pool));
    if (unknown.length > 0) {
      const named = nameSome(unknown, 5, (pool) => capitals(pool, options.alphabet));
      reporter.warn(`${name} has no pangram for ${named}, in ${file}. Check the spelling.`);
    }
    skipped = skipped.concat(pools);
  }
  return skipped;
}
