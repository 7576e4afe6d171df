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

/** Reads both formats, and converts the rows of format 1. */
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

/** A row that was built on stored ones keeps only the segments that score. */
export function foundRow(
  game: TileGame,
  tiles: string,
  found: Pick<FoundRow["found"], "method"> & Partial<FoundRow["found"]>,
): FoundRow {
  const { method, seed = 0, steps = 0, from = [], prices } = found;
  const row = from.length > 0 ? ownRow(game, tiles) : tiles;
  return { row, score: scoreIn(game, row).score, found: { method, seed, steps, from, prices } };
}

/** If scores are equal, the longer row wins, and then the earlier one. */
export function bestOf(...rows: FoundRow[]): FoundRow {
  return rows.sort((a, b) => b.score - a.score || b.row.length - a.row.length)[0];
}

/** Reads the rows that this bag can supply, best first. Another game's damaged file is ignored. */
export async function readRecordRows(
  context: TilesContext,
  paths: string[],
): Promise<(FoundRow & { isOwn: boolean })[]> {
  const { game } = context;
  const { files, damaged } = await readFiles(paths, recordSchema(game));
  // This game's record may be impossible to find again, so a damaged one is never replaced.
  const ownDamaged = damaged.find(({ path }) => ownPaths(context, "record").includes(path));
  if (ownDamaged?.isNewer) throw new InputError(ownDamaged.problem);
  if (ownDamaged) throw new InputError(`${ownDamaged.problem} Restore or delete it.`);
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
      // A stored row may be borrowed without saying so. It is then a search of no steps, or a copy
      // of the record of another bag.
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
    const rivals = await readRecordRows(context, ownPaths(context, "record"));
    return rivals.every((rival) => !rival.isOwn || rival.score < score);
  });
}
