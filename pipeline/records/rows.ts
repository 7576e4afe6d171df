// The best rows on record. A stored score is never trusted: each row is scored again when read.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { InputError } from "../rules/input-error.ts";
import { upgradeRow } from "../rules/row.ts";
import { isLegalRow, scoreIn, type TileGame } from "../rules/tile-game.ts";
import { ownRow } from "./own-words.ts";
import {
  headerSchema,
  isFor,
  isShipped,
  ownPaths,
  pricesSchema,
  readFiles,
  saveIf,
  type TilesContext,
} from "./store.ts";

export const RECORD_FORMAT = 2;

const foundSchema = z.object({
  method: z.string(),
  seed: z.int().nonnegative(),
  steps: z.int().nonnegative(),
  /** The stored rows that the search started from, and the stored prices that guided it. */
  from: z.array(z.string()),
  prices: pricesSchema.nullish(),
});

/** A row, what it scores in this game, and all that is needed to find it again. */
export type FoundRow = { row: string; score: number; found: z.infer<typeof foundSchema> };

/** Gives a record with its rows as they are written today. */
export const recordSchema = ({ alphabet }: TileGame) =>
  headerSchema
    .extend({
      format: z.literal([1, RECORD_FORMAT]),
      row: z.string(),
      score: z.int(),
      found: foundSchema,
    })
    .transform((record) => {
      if (record.format > 1) return record;
      const from = record.found.from.map((row) => upgradeRow(row, alphabet));
      return { ...record, row: upgradeRow(record.row, alphabet), found: { ...record.found, from } };
    });

/** A row that was built on stored ones keeps only the stretches that score. */
export function foundRow(
  game: TileGame,
  tiles: string,
  found: Pick<FoundRow["found"], "method"> & Partial<FoundRow["found"]>,
): FoundRow {
  const { method, seed = 0, steps = 0, from = [], prices } = found;
  const row = from.length > 0 ? ownRow(game, tiles) : tiles;
  return { row, score: scoreIn(game, row).score, found: { method, seed, steps, from, prices } };
}

/** Of equal scores, the fuller row wins, and then the earlier. */
export function bestOf(...rows: FoundRow[]): FoundRow {
  return rows.sort((a, b) => b.score - a.score || b.row.length - a.row.length)[0];
}

/** Those that this bag can supply, best first. A damaged file of another game is passed over. */
export async function readRows(
  context: TilesContext,
  paths: string[],
): Promise<(FoundRow & { isOwn: boolean })[]> {
  const { game } = context;
  const { files, damaged } = await readFiles(paths, recordSchema(game));
  // This game's own record is the one file that cannot be made again, so nothing may replace it.
  const precious = damaged.find(({ path }) => ownPaths(context, "record").includes(path));
  if (precious?.isNewer) throw new InputError(precious.problem);
  if (precious) throw new InputError(`${precious.problem} Restore or delete it.`);
  const isCopy = ({ list, bag, row, found, path }: (typeof files)[number]): boolean =>
    !isShipped(path) &&
    files
      .filter((other) => other.list.hash === list.hash && other.bag !== bag)
      .some((other) => other.row === row && isDeepStrictEqual(other.found, found));
  return files
    .filter(({ row }) => isLegalRow(game, row))
    .map((file) => {
      const { row, found } = file;
      const isOwn = isFor(context, file);
      // Earlier releases saved a borrowed row as a search of no steps, or with its origin in another bag.
      const isBorrowed = !isOwn || (found.steps === 0 && found.from.length > 0) || isCopy(file);
      const origin = isBorrowed ? { method: "borrowed", from: [ownRow(game, row)] } : found;
      return { ...foundRow(game, row, origin), isOwn };
    })
    .sort((a, b) => b.score - a.score || Number(b.isOwn) - Number(a.isOwn));
}

/** Saves a row if it beats this list and bag's record, and gives the file's path, or null. */
export function saveRecord(context: TilesContext, best: FoundRow): Promise<string | null> {
  const { row, score, found } = best;
  return saveIf(context, "record", { format: RECORD_FORMAT, row, score, found }, async () => {
    const rivals = await readRows(context, ownPaths(context, "record"));
    return rivals.every((rival) => !rival.isOwn || rival.score < score);
  });
}
