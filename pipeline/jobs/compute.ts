// Solves all three puzzles for one word list.

import { packWords } from "../artifacts/front-coding.ts";
import { replaceFolder } from "../artifacts/owned-folder.ts";
import type { ArtifactBody, FullResults, Manifest } from "../artifacts/schemas.ts";
import { writeArtifacts } from "../artifacts/store.ts";
import { type Board, solveBoard } from "../bee/board.ts";
import { flatTables } from "../bee/tables.ts";
import { solveChains } from "../chains/chains.ts";
import { computeTiles } from "../records/result.ts";
import type { Reporter } from "../reporter.ts";
import { isUsable, POOL_SIZE } from "../rules/bee.ts";
import { countScores } from "../rules/places.ts";
import type { WordList } from "../words/word-list.ts";
import { splitWords } from "../words/word-list.ts";
import { findHintWords } from "./hints.ts";
import { findMaskedWords } from "./masking/masked-words.ts";
import type { Settings } from "./settings.ts";

export async function computeResults(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<FullResults> {
  const { name, credit, hash, fallback, options } = list;
  const words = splitWords(list.text);
  const common = (await list.common?.load()) ?? new Set<string>();
  const isCommon = (word: string): boolean => common.has(word);
  const usable = words.filter(isUsable);
  const standard = solveBoard(usable, options);
  const all = solveBoard(usable, { ...options, exclude: "" });
  const commonWords = usable.filter(isCommon);
  const commonBoard = solveBoard(commonWords, options);
  const masked = await findMaskedWords(list, settings);
  const { downloads: tileFiles, ...tiles } = await computeTiles(list, settings, reporter);
  const { alphabet } = options;
  return {
    list: { name, credit, hash, size: words.length, fallback, common: list.common?.name ?? null },
    options,
    words: { words },
    beeWords: { packed: packWords(usable, isCommon) },
    bee: asArtifact(standard),
    beeAll: asArtifact(all),
    beeCommon: asArtifact(commonBoard),
    places: { full: countScores(standard.scores), common: countScores(commonBoard.scores) },
    tiles,
    chains: solveChains(words),
    masked: { words: masked },
    hintWords: await findHintWords(list, settings),
    downloads: {
      ...flatTables({ words: usable, common: commonWords, masked, alphabet, standard, all }),
      ...tileFiles,
    },
  };
}

/** Replaces the artifacts in a folder. If the run dies, the old ones stay whole. */
export function saveResults(folder: string, results: FullResults): Promise<Manifest> {
  return replaceFolder(folder, "artifacts", (draft) => writeArtifacts(draft, results));
}

function asArtifact(board: Board): ArtifactBody<"bee"> {
  const byCenter = (column: Int32Array, pool: number): number[] => [
    ...column.subarray(pool * POOL_SIZE, (pool + 1) * POOL_SIZE),
  ];
  return {
    pools: board.pools.map((letters, pool) => ({
      letters,
      scores: byCenter(board.scores, pool),
      wordCounts: byCenter(board.wordCounts, pool),
      pangramCount: board.pangramCounts[pool],
      perfectCount: board.perfectCounts[pool],
    })),
  };
}
