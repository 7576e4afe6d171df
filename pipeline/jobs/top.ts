// Loads the marks and the files that a search of the leaderboard needs, and runs it.
import { indexAnswers, type MarkedAnswer } from "../bee/answers.ts";
import type { Line } from "../bee/search/boards.ts";
import type { Page } from "../bee/search/pages.ts";
import { type Query, viewOf } from "../bee/search/query.ts";
import type { View } from "../bee/search/view.ts";
import { findTop } from "../bee/top.ts";
import { readTextFile } from "../files/text-file.ts";
import { loadMarks } from "../masking/marks.ts";
import type { Reporter } from "../reporter.ts";
import { isPangram, isUsable, keyOf, type Puzzle } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { capitals } from "../rules/letters.ts";
import { nameSome } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import { readUsedPools } from "./used-pools.ts";

export interface TopRequest extends Query {
  /** The files that name the pools to leave out. */
  skip?: string[];
  answers?: boolean;
}

export interface TopResult extends Page<Line> {
  view: View;
  /** Absent unless the request asks for answers. */
  answersOf?(puzzle: Puzzle): MarkedAnswer[];
}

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
  const { options } = list;
  const words = splitWords(list.text).filter((word) => isUsable(word, options.rules));
  const skip = await readSkipped(request.skip ?? [], list, words, reporter);
  const needsMarks = view.common || request.answers || request.sample !== undefined;
  const marks = needsMarks ? await loadMarks(list, settings, reporter) : undefined;
  // The query has `skip`, so it is always a search.
  const found = { ...(findTop(words, options, { ...request, skip }, marks) as Page<Line>), view };
  if (!marks || !request.answers) return found;
  const answersOf = indexAnswers(words, { ...marks, common: marks.common ?? new Set() }, options);
  return { ...found, answersOf: ({ letters, center }) => answersOf(letters, center) };
}

async function readSkipped(
  files: string[],
  { name, options, decoding }: WordList,
  words: string[],
  reporter: Reporter,
): Promise<string[]> {
  if (files.length === 0) return [];
  const known = new Set(
    words
      .filter((word) => isPangram(word, options.rules))
      .map((word) => keyOf(word, options.rules)),
  );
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
