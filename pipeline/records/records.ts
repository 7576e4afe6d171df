// The best rows on record. A stored score is never trusted: each row is scored again when read.
import * as z from "zod";
import { upgradeRow } from "../rules/row.ts";
import { isLegalRow, scoreIn } from "../rules/tile-game.ts";
import { runLaps, searchRow } from "../tiles/search/methods.ts";
import { loadNearest } from "./certificates.ts";
import {
  type Filed,
  headerSchema,
  isFor,
  pricesSchema,
  readAll,
  saveIf,
  type TilesContext,
} from "./store.ts";

export const RECORD_FORMAT = 2;

/** For a list with no record of its own. It is fixed, so that the same list gives the same row. */
const SHORT_SEARCH = { method: "quick", seed: 1, steps: 100_000 } as const;

/** How far a list's size, and its best stored row, may be from another's size and bound. */
const SIMILAR = { size: 0.05, score: 0.1 };

/** Above this size the greedy method is slow, and far below a row that is near a bound. */
const LARGE_LIST = 50_000;

const foundSchema = z.object({
  method: z.string(),
  seed: z.int().nonnegative(),
  steps: z.int().nonnegative(),
  /** The stored rows that the search started from, and the stored prices that guided it. */
  from: z.array(z.string()),
  prices: pricesSchema.nullish(),
});

export const recordSchema = headerSchema.extend({
  format: z.literal([1, RECORD_FORMAT]),
  row: z.string(),
  score: z.int(),
  found: foundSchema,
});

export type StoredRecord = Filed<z.infer<typeof recordSchema>>;

/** A row, with all that is needed to find it again. */
export type FoundRow = Pick<StoredRecord, "row" | "found">;

/** `list` is the one that the row was found on. */
export type BestRow = Pick<StoredRecord, "row" | "found" | "score" | "list">;

/** The record with its rows as they are written today. */
export function upgradeRecord(record: StoredRecord, alphabet: string): StoredRecord {
  if (record.format > 1) return record;
  const from = record.found.from.map((row) => upgradeRow(row, alphabet));
  const row = upgradeRow(record.row, alphabet);
  return { ...record, row, found: { ...record.found, from } };
}

/** Those of any list and bag that this bag can supply, scored under this list, best first. */
export async function loadRecords(context: TilesContext): Promise<StoredRecord[]> {
  const { game } = context;
  const own = (record: StoredRecord): number => (isFor(context, record) ? 1 : 0);
  return (await readAll(context, "record", recordSchema))
    .map((record) => upgradeRecord(record, game.alphabet))
    .filter(({ row }) => isLegalRow(game, row))
    .map((record) => ({ ...record, score: scoreIn(game, record.row).score }))
    .sort((a, b) => b.score - a.score || own(b) - own(a));
}

/** The best stored row. If this list and bag have no record, a short search tries for a better. */
export async function findBestRow(context: TilesContext): Promise<BestRow> {
  const records = await loadRecords(context);
  if (records.some((record) => isFor(context, record))) return records[0];

  // Estimating prices would take most of the time, so those of a similar list stand in.
  const { game, list } = context;
  const near = await loadNearest(context);
  const isSimilar =
    near !== undefined &&
    Math.abs(list.size / near.list.size - 1) <= SIMILAR.size &&
    Math.abs((records[0]?.score ?? 0) / near.bound - 1) <= SIMILAR.score;
  const [from, prices] = [records.map(({ row }) => row), isSimilar ? near.prices : null];
  const search = isSimilar && list.size > LARGE_LIST ? runLaps : searchRow;
  const { row, score } = search(game, { ...SHORT_SEARCH, starts: from, prices });
  const found = { ...SHORT_SEARCH, from, prices };
  return records.find((stored) => stored.row === row) ?? { row, score, found, list };
}

/**
 * Saves a row if it beats this list and bag's record, and gives the file's path, or null. A first
 * record ends the short searches, so if the `best` row so far is the better one, that is saved.
 */
export async function saveRecord(
  context: TilesContext,
  offered: FoundRow,
  best?: BestRow,
): Promise<string | null> {
  const rival = best ?? (await findBestRow(context));
  const isBeaten = scoreIn(context.game, offered.row).score < rival.score;
  const { row, found } = isBeaten ? asFoundHere(rival, context) : offered;
  const { score } = scoreIn(context.game, row);
  return saveIf(context, "record", { format: RECORD_FORMAT, row, score, found }, async () =>
    (await loadRecords(context)).every((record) => record.score < score || !isFor(context, record)),
  );
}

/** The search that found a row on another list would not find it on this one. */
export function asFoundHere({ row, found, list }: BestRow, context: TilesContext): FoundRow {
  if (list.hash === context.list.hash) return { row, found };
  return { row, found: { method: "full", seed: 0, steps: 0, from: [row] } };
}
