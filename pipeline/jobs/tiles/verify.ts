// Rechecks a record and a certificate in full, even if they have passed before.
import { existsSync } from "node:fs";
import type * as z from "zod";
import { certificateSchema } from "../../records/certificate-file.ts";
import { problemWith } from "../../records/certificates.ts";
import { type FoundRow, recordSchema } from "../../records/rows.ts";
import {
  type Filed,
  type Header,
  isFor,
  OTHER_GAME,
  ownPaths,
  readFiles,
  type TilesContext,
} from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import { isLegalRow, scoreIn } from "../../rules/tile-game.ts";

/** A field is null if there is no file to check. */
export type Verified = { score: number | null; bound: number | null };

/** Files to check in place of the stored ones. */
export type GivenFiles = { record?: string; certificate?: string };

const REMEDIES = { record: "Restore or delete it.", certificate: '"tiles solve" replaces it.' };

/** Throws a plain Error, for exit code 1, if a file is false or damaged. */
export async function verifyTiles(
  context: TilesContext,
  given: GivenFiles,
  reporter: Reporter,
): Promise<Verified> {
  async function verify<T extends Header>(
    kind: keyof GivenFiles,
    schema: z.ZodType<T>,
    check: (file: Filed<T>) => Promise<string | null>,
  ): Promise<T[]> {
    const path = given[kind];
    if (path !== undefined && !existsSync(path))
      throw new InputError(`The ${kind} ${path} does not exist. Check its path.`);
    const { files, damaged } = await readFiles(path ? [path] : ownPaths(context, kind), schema);
    let problem: string | null = damaged.at(0)?.problem ?? null;
    for (const file of files) {
      if (path && !isFor(context, file)) throw otherGame(context, file);
      problem ??= await check(file);
    }
    if (problem) throw new Error(path ? problem : `${problem} ${REMEDIES[kind]}`);
    return files;
  }
  const records = await verify("record", recordSchema(context.game), async (record) => {
    const flaw = recordFlaw(context, record);
    return flaw && `The record ${record.path} is false: ${flaw}.`;
  });
  const certificates = await verify("certificate", certificateSchema, (file) =>
    problemWith(context, file, reporter, true),
  );
  return {
    score: records.length > 0 ? Math.max(...records.map(({ score }) => score)) : null,
    bound: certificates.length > 0 ? Math.min(...certificates.map(({ bound }) => bound)) : null,
  };
}

function otherGame(context: TilesContext, { path, list, bag }: Filed<Header>): InputError {
  return new InputError(
    list.hash === context.list.hash
      ? `${path} is for another bag (${bag}). Name that bag with --bag.`
      : `${path} is for another word list (${list.name}, ${list.size} words). Name that list with --words.`,
  );
}

function recordFlaw(context: TilesContext, record: Header & FoundRow): string | null {
  if (!isFor(context, record)) return OTHER_GAME;
  if (!isLegalRow(context.game, record.row)) return "the bag cannot supply its row";
  const { score } = scoreIn(context.game, record.row);
  return score === record.score ? null : `its row scores ${score}, not ${record.score}`;
}
