// Solves all three puzzles for one word list.
import { packWords, unpackWords } from "../artifacts/front-coding.ts";
import { splitForPools } from "../artifacts/letter-files.ts";
import { replaceFolder } from "../artifacts/owned-folder.ts";
import type { ArtifactBody, FullResults, Manifest, Results } from "../artifacts/schemas.ts";
import { writeArtifacts } from "../artifacts/store.ts";
import { indexAnswers, type Marks } from "../bee/answers.ts";
import { type Board, solveBoard } from "../bee/board.ts";
import { flatTables } from "../bee/tables.ts";
import { solveChains } from "../chains/chains.ts";
import { buildCycle } from "../daily/daily.ts";
import { gradePuzzles } from "../daily/grades.ts";
import { loadMarks } from "../masking/marks.ts";
import { computeTiles } from "../records/result.ts";
import type { Reporter } from "../reporter.ts";
import { isUsable } from "../rules/bee.ts";
import { formatDay } from "../rules/days.ts";
import { countScores } from "../rules/places.ts";
import { rowLetters } from "../rules/row.ts";
import { hasWord } from "../rules/tile-game.ts";
import type { Settings } from "../settings/settings.ts";
import type { TracedWordList } from "../words/load.ts";
import { splitWords } from "../words/word-list.ts";
import { findHintWords } from "./hints.ts";
import { readSchedule } from "./schedule/file.ts";
import { reviewSchedule, type ScheduledDay } from "./schedule/review.ts";

export async function computeResults(
  list: TracedWordList,
  settings: Settings,
  reporter: Reporter,
  loadedMarks?: Marks,
): Promise<FullResults> {
  const { name, credit, hash, fallback, options } = list;
  const { rules, ...reading } = options;
  const marks = loadedMarks ?? (await loadMarks(list, settings, reporter));
  const schedule = await readSchedule(list, settings);
  const words = splitWords(list.text);
  const isCommon = (word: string): boolean => marks.common?.has(word) ?? false;
  const usable = words.filter((word) => isUsable(word, rules));
  const answersOf = indexAnswers(schedule.rows.length > 0 ? usable : [], marks, options);
  const days = reviewSchedule(schedule, answersOf, list, reporter);
  const standard = solveBoard(usable, options);
  const all = solveBoard(usable, { ...options, exclude: "" });
  const commonBoard = solveBoard(usable.filter(isCommon), options);
  const { downloads: tileFiles, ...tiles } = await computeTiles(list, settings, reporter);
  const rows = [tiles.record, ...tiles.comparisons].map(({ row }) =>
    rowLetters(row, options.alphabet),
  );
  const { chains, ...reach } = solveChains(words);
  const spellings = usable.flatMap((word) => list.spellings.get(word) ?? []).sort();
  const hintWords = await findHintWords(list, marks);
  const isListed = (word: string): boolean => hasWord(words, word);
  const unlisted = hintWords.levels
    .flatMap(({ packed }) => unpackWords(packed).words)
    .filter((word) => !isListed(word))
    .sort();
  return {
    list: { name, credit, hash, size: words.length, fallback, common: list.common?.name ?? null },
    options: reading,
    rules,
    words: { words },
    beeWords: {
      packed: packWords(usable, isCommon),
      bonus: usable.filter((word) => list.bonus.has(word)),
      spellings: packWords(spellings, () => false),
    },
    letterWords: splitForPools(usable, unlisted, marks, options.exclude),
    bee: asArtifact(standard),
    pools: { packed: packWords(standard.pools, () => false) },
    beeAll: asArtifact(all),
    beeCommon: asArtifact(commonBoard),
    places: { full: countScores(standard.scores), common: countScores(commonBoard.scores) },
    tiles,
    chains: {
      ...reach,
      chains: chains.map((chain) => ({ ...chain, spellings: list.spellings.get(chain.word) })),
    },
    masked: {
      words: [...marks.masked].filter(isListed).sort(),
      rude: [...marks.rude].filter(isListed).sort(),
      unlisted: [...marks.masked]
        .filter((word) => rows.some((row) => row.includes(word)) && !isListed(word))
        .sort(),
    },
    hintWords,
    ...computeDays(days, buildCycle(gradePuzzles(usable, marks, options))),
    downloads: { ...flatTables({ words: usable, marks, options, standard, all }), ...tileFiles },
  };
}

function computeDays(days: ScheduledDay[], cycle: string[][]): Pick<Results, "daily" | "schedule"> {
  return {
    schedule: {
      days: days.map(({ day, until, letters, center, ranked }) => ({
        date: formatDay(day),
        until: formatDay(until),
        letters,
        center,
        words: ranked.map(({ word }) => word),
      })),
    },
    daily: {
      cycle,
      scheduled: days.map(({ day, letters, center }) => [day, `${letters}:${center}`]),
      end: days.at(-1)?.until ?? 0,
    },
  };
}

/** Replaces the artifacts in a folder. If the run dies, the old ones stay whole. */
export function saveResults(folder: string, results: FullResults): Promise<Manifest> {
  return replaceFolder(folder, "artifacts", (draft) => writeArtifacts(draft, results));
}

function asArtifact(board: Board): ArtifactBody<"bee"> {
  const byCenter = (column: Float64Array, pool: number): number[] => [
    ...column.subarray(board.starts[pool], board.starts[pool + 1]),
  ];
  const wordCounts = board.countWords();
  return {
    pools: board.pools.map((letters, pool) => ({
      letters,
      scores: byCenter(board.scores, pool),
      wordCounts: byCenter(wordCounts, pool),
      pangramCount: board.pangramCounts[pool],
      perfectCount: board.perfectCounts[pool],
    })),
  };
}
