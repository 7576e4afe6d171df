// The best rows on record. A stored score is never trusted: each row is scored again when read.
import * as z from "zod";
import { isLegalRow, scoreIn } from "../../rules/tile-game.ts";
import {
  type Filed,
  headerSchema,
  isFor,
  pricesSchema,
  readAll,
  saveIf,
  type TilesContext,
} from "./store.ts";

const foundSchema = z.object({
  method: z.string(),
  seed: z.int().nonnegative(),
  steps: z.int().nonnegative(),
  /** The stored rows that the search started from, and the stored prices that guided it. */
  from: z.array(z.string()),
  prices: pricesSchema.nullish(),
});

export const recordSchema = headerSchema.extend({
  row: z.string(),
  score: z.int(),
  found: foundSchema,
});

export type StoredRecord = Filed<z.infer<typeof recordSchema>>;

/** A row, with all that is needed to find it again. */
export type FoundRow = Pick<StoredRecord, "row" | "found">;

/** Those of any list and bag that this bag can supply, scored under this list, best first. */
export async function loadRecords(context: TilesContext): Promise<StoredRecord[]> {
  const { game } = context;
  const own = (record: StoredRecord): number => (isFor(context, record) ? 1 : 0);
  return (await readAll(context, "record", recordSchema))
    .filter(({ row }) => isLegalRow(game, row))
    .map((record) => ({ ...record, score: scoreIn(game, record.row).score }))
    .sort((a, b) => b.score - a.score || own(b) - own(a));
}

/** Saves a row if it beats this list and bag's record. Gives the file's path, or null. */
export function saveRecord(
  context: TilesContext,
  { row, found }: FoundRow,
): Promise<string | null> {
  const { score } = scoreIn(context.game, row);
  return saveIf(context, "record", { row, score, found }, async () =>
    (await loadRecords(context)).every((record) => record.score < score || !isFor(context, record)),
  );
}
