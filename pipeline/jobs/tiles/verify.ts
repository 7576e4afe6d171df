// Rechecks what is on record for one list and bag.
import { InputError } from "../../rules/input-error.ts";
import { isLegalRow, scoreIn } from "../../rules/tile-game.ts";
import { findFlaw } from "../../tiles/check/check.ts";
import { certificateSchema } from "./certificates.ts";
import { recordSchema, type StoredRecord } from "./records.ts";
import { isFor, readOwn, type TilesContext } from "./store.ts";

/** Null where nothing is on record. */
export interface Verified {
  score: number | null;
  bound: number | null;
}

const OTHER_GAME = "it is filed under this list and bag, but names others";

/** Throws a plain Error, for exit code 1, if a file is false or damaged. */
export async function verifyTiles(context: TilesContext): Promise<Verified> {
  const [records, certificates] = await Promise.all([
    readOwn(context, "record", recordSchema),
    readOwn(context, "certificate", certificateSchema),
  ]).catch((error: unknown) => {
    throw error instanceof InputError ? new Error(error.message) : error;
  });
  for (const record of records) {
    const flaw = recordFlaw(context, record);
    if (flaw) throw new Error(`The record ${record.path} is false: ${flaw}. Restore or delete it.`);
  }
  for (const file of certificates) {
    const flaw = isFor(context, file) ? findFlaw(context.game, file) : OTHER_GAME;
    if (flaw) {
      throw new Error(`The certificate ${file.path} is false: ${flaw}. Run "tiles bound" again.`);
    }
  }
  return {
    score: records.length > 0 ? Math.max(...records.map(({ score }) => score)) : null,
    bound: certificates.length > 0 ? Math.min(...certificates.map(({ bound }) => bound)) : null,
  };
}

function recordFlaw(context: TilesContext, record: StoredRecord): string | null {
  if (!isFor(context, record)) return OTHER_GAME;
  if (!isLegalRow(context.game, record.row)) return "the bag cannot supply its row";
  const { score } = scoreIn(context.game, record.row);
  return score === record.score ? null : `its row scores ${score}, not ${record.score}`;
}
