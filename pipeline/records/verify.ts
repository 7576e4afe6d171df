// Rechecks a record and a certificate in full, whatever has passed before.
import { existsSync } from "node:fs";
import type * as z from "zod";
import type { Reporter } from "../reporter.ts";
import { InputError } from "../rules/input-error.ts";
import { isLegalRow, scoreIn } from "../rules/tile-game.ts";
import { certificateSchema } from "./certificate-file.ts";
import { causeOf } from "./certificates.ts";
import { runChecker } from "./checking.ts";
import { recordSchema, type StoredRecord, upgradeRecord } from "./records.ts";
import { type Filed, isFor, OTHER_GAME, ownPaths, readFiles, type TilesContext } from "./store.ts";

/** Null where nothing is on record. */
export interface Verified {
  score: number | null;
  bound: number | null;
}

/** Files to check in place of the stored ones. */
export interface GivenFiles {
  record?: string;
  certificate?: string;
}

const REMEDIES = { record: "Restore or delete it.", certificate: '"tiles solve" replaces it.' };

/** Throws a plain Error, for exit code 1, if a file is false or damaged. */
export async function verifyTiles(
  context: TilesContext,
  given: GivenFiles,
  reporter: Reporter,
): Promise<Verified> {
  const refuse = (kind: keyof GivenFiles, problem: string): never => {
    throw new Error(given[kind] === undefined ? `${problem} ${REMEDIES[kind]}` : problem);
  };
  const read = <T>(kind: keyof GivenFiles, schema: z.ZodType<T>): Promise<Filed<T>[]> => {
    const path = given[kind];
    if (path !== undefined && !existsSync(path))
      throw new InputError(`The ${kind} ${path} does not exist. Check its path.`);
    return readFiles(path === undefined ? ownPaths(context, kind) : [path], schema, (error) =>
      refuse(kind, causeOf(error)),
    );
  };
  const records = await read("record", recordSchema);
  const certificates = await read("certificate", certificateSchema);
  for (const { path, list, bag } of [...records, ...certificates]) {
    if (isFor(context, { list, bag }) || ![given.record, given.certificate].includes(path))
      continue;
    throw new InputError(
      list.hash === context.list.hash
        ? `${path} is for another bag (${bag}). Name that bag with --bag.`
        : `${path} is for another word list (${list.name}, ${list.size} words). Name that list with --words.`,
    );
  }
  for (const record of records) {
    const flaw = recordFlaw(context, upgradeRecord(record, context.game.alphabet));
    if (flaw) refuse("record", `The record ${record.path} is false: ${flaw}.`);
  }
  for (const file of certificates) {
    reporter.notice(`Checking ${file.path}...`);
    const flaw = isFor(context, file) ? await runChecker(context, file) : OTHER_GAME;
    if (flaw) refuse("certificate", `The certificate ${file.path} is false: ${flaw}.`);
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
