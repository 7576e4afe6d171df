// The tiles artifact: the best row on record for this list, its bound, and other people's rows.
import type { ArtifactBody } from "../../artifacts/schemas.ts";
import { bagKey, missingLetters, SCRABBLE_BAG } from "../../rules/bag.ts";
import { isLegalRow, scoreIn } from "../../rules/tile-game.ts";
import { counted } from "../../rules/wording.ts";
import { PUBLISHED_ROWS } from "../../tiles/published-rows.ts";
import { type SearchResult, searchRow } from "../../tiles/search/search.ts";
import type { WordList } from "../../words/word-list.ts";
import type { Reporter } from "../reporter.ts";
import type { Settings } from "../settings.ts";
import { loadBound, loadNearest } from "./certificates.ts";
import { loadGame } from "./game.ts";
import { loadRecords, type StoredRecord } from "./records.ts";
import { isFor, type TilesContext } from "./store.ts";

/** For a list with no record of its own. It is fixed, so that the same list gives the same row. */
const SHORT_SEARCH = { method: "quick", seed: 1, steps: 100_000 } as const;

/** How far a list's size, and its best stored row, may be from another's size and bound. */
const SIMILAR = { size: 0.05, score: 0.1 };

const METHOD_NAMES: Record<string, string> = {
  full: "price-guided beam search and annealing",
  anneal: "plain annealing",
};

export async function computeTiles(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<ArtifactBody<"tiles">> {
  const game = await loadGame(list, settings);
  const { bag, alphabet } = game;
  const { row, foundBy, bound } = await findBest({ game, list, settings }, reporter);
  const published = bagKey(bag) === bagKey(SCRABBLE_BAG) ? PUBLISHED_ROWS : [];
  return {
    bag,
    missingLetters: missingLetters(bag, alphabet),
    record: { ...scoreIn(game, row), foundBy },
    bound,
    comparisons: published
      .filter((other) => isLegalRow(game, other.row))
      .map((other) => ({
        ...scoreIn(game, other.row),
        author: other.author,
        source: other.source,
      })),
  };
}

export async function findBest(
  context: TilesContext,
  reporter: Reporter,
): Promise<{ row: string; score: number; foundBy: string; bound: number | null }> {
  const records = await loadRecords(context);
  const { row, score } = records.some((record) => isFor(context, record))
    ? records[0]
    : await searchBriefly(context, records);
  const record = records.find((stored) => stored.row === row);
  const foundBy = record
    ? describeRecord(record, context)
    : `Found by a short search of ${counted(SHORT_SEARCH.steps, "step")}, as this list has no record.`;

  const certificate = await loadBound(context);
  if (certificate === null || certificate.bound >= score) {
    return { row, score, foundBy, bound: certificate?.bound ?? null };
  }
  reporter.warn(`A row beats the bound in ${certificate.path}, so it is false. Run "tiles bound".`);
  return { row, score, foundBy, bound: null };
}

/** Estimating prices would take most of the time, so those of a similar list stand in. */
async function searchBriefly(
  context: TilesContext,
  records: StoredRecord[],
): Promise<SearchResult> {
  const near = await loadNearest(context);
  const isSimilar =
    near !== undefined &&
    Math.abs(context.list.size / near.list.size - 1) <= SIMILAR.size &&
    Math.abs((records[0]?.score ?? 0) / near.bound - 1) <= SIMILAR.score;
  const starts = records.map(({ row }) => row);
  return searchRow(context.game, {
    ...SHORT_SEARCH,
    starts,
    prices: isSimilar ? near.prices : null,
  });
}

function describeRecord(record: StoredRecord, { list }: TilesContext): string {
  const { method, seed, steps, from } = record.found;
  const where =
    record.list.hash === list.hash ? "" : `, on another word list (${record.list.name})`;
  if (method === "greedy") return `Found by the greedy overlap method${where}.`;
  const start = from.length > 0 ? ", starting from stored rows" : "";
  const name = Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method] : method;
  return `Found by ${name}, with seed ${seed}, in ${counted(steps, "step")}${start}${where}.`;
}
