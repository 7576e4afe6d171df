// The files in which parts save their work. A part is one machine's share of a proof.
import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import * as z from "zod";
import { writeWhole } from "../../files/write-whole.ts";
import { caseSchema } from "../../records/certificate-file.ts";
import { hashOf } from "../../records/checking.ts";
import { type FoundRow, foundRow } from "../../records/rows.ts";
import {
  allPaths,
  type Filed,
  fileText,
  headerSchema,
  isFor,
  readFiles,
  savePath,
  type TilesContext,
} from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { isLegalRow } from "../../rules/tile-game.ts";
import type { Certificate } from "../../tiles/check/certificate.ts";
import type { Subtree } from "../../tiles/solve/open-cases.ts";

const PART_FORMAT = 1;

const partSchema = headerSchema.extend({
  format: z.literal(PART_FORMAT),
  /** The hash of the certificate that the part began from. */
  certificate: z.string(),
  row: z.string(),
  subtrees: z.array(z.object({ at: z.int(), cases: z.array(caseSchema) })),
});

/** `--part 3/8` has the index 3 and the count 8. */
export type PartNumber = { index: number; count: number };

export interface Parts {
  rows: FoundRow[];
  subtrees: Filed<Subtree>[];
  /** Deletes the files. Call it once their work is saved elsewhere. */
  remove(): Promise<unknown>;
}

/** The name has a random suffix, so a part that runs twice does not overwrite its earlier work. */
export function newPartFile(
  context: TilesContext,
  base: Certificate,
  { index, count }: PartNumber,
): Filed<{ write(row: string, subtrees: Subtree[]): Promise<void> }> {
  const path = `${pathPrefix(context)}-${index}of${count}-${randomBytes(3).toString("hex")}.json`;
  const header = { format: PART_FORMAT, certificate: hashOf(context, base) };
  return {
    path,
    async write(row, subtrees) {
      await writeWhole(path, fileText(context, { ...header, row, subtrees }));
    },
  };
}

/** Returns null if this game has no parts. A part that did not begin from `base` gives only its row. */
export async function readParts(
  context: TilesContext,
  base: Certificate | undefined,
  reporter: Reporter,
): Promise<Parts | null> {
  const { game } = context;
  const { files, damaged } = await readFiles(await allPaths(context, "part"), partSchema);
  for (const { problem } of damaged) reporter.warn(`${problem} It is left out.`);
  const ours = files.filter((part) => isFor(context, part));
  const baseHash = base && ours.length > 0 ? hashOf(context, base) : null;
  const fromBase = ours.filter(({ certificate }) => certificate === baseHash);
  for (const { path } of files.filter((part) => !fromBase.includes(part)))
    reporter.warn(
      `${path} began from another certificate than the stored one. Its cases are left out.`,
    );
  const oursDamaged = damaged.filter(
    ({ path, isNewer }) => !isNewer && path.startsWith(pathPrefix(context)),
  );
  const removable = [...ours, ...oursDamaged];
  if (removable.length === 0) return null;
  return {
    rows: ours
      .filter(({ row }) => isLegalRow(game, row))
      .map(({ row }) => foundRow(game, row, { method: "solve" })),
    subtrees: fromBase.flatMap(({ path, subtrees }) => subtrees.map((one) => ({ ...one, path }))),
    remove: () => Promise.all(removable.map(({ path }) => rm(path, { force: true }))),
  };
}

function pathPrefix(context: TilesContext): string {
  return savePath(context, "part").replace(/\.json$/, "");
}
