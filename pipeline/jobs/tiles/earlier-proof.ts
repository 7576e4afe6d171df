// Decides which stored files a new proof may build on, and which it may replace.
import { rm } from "node:fs/promises";
import { certificateSchema, type StoredCertificate } from "../../records/certificate-file.ts";
import { problemWith } from "../../records/certificates.ts";
import { ownProof } from "../../records/own-words.ts";
import type { Records } from "../../records/records.ts";
import { readFiles, savePath } from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import type { Certificate } from "../../tiles/check/certificate.ts";
import { hasHugePrices } from "../../tiles/solve/open-cases.ts";

/** This game's unfinished proof, or else the nearest certificate. `score` is the best row's. */
export async function findEarlierProof(
  records: Records,
  score: number,
  reporter: Reporter,
): Promise<StoredCertificate | undefined> {
  const { game, nearest } = records;
  const isDamaged = (proof: Certificate): boolean => hasHugePrices(game, proof, score);
  const path = savePath(records, "unfinished");
  const { files, damaged } = await readFiles([path], certificateSchema);
  const problem = files.some(isDamaged) ? `${path} has absurd prices.` : damaged.at(0)?.problem;
  if (problem) reporter.warn(`${problem} It is set aside.`);
  const earlier = [...files, nearest].find((proof) => proof && !isDamaged(proof));
  return earlier && ownProof(game, earlier);
}

/** Solving replaces these two files, so it must not start if a later release wrote one of them. */
export async function refuseNewerFiles(records: Records): Promise<void> {
  const paths = [savePath(records, "certificate"), savePath(records, "unfinished")];
  const { damaged } = await readFiles(paths, certificateSchema);
  const newer = damaged.find(({ isNewer }) => isNewer);
  if (newer) throw new InputError(newer.problem);
}

/** Deletes the user's certificate if it is false or damaged. Returns the records that are left. */
export async function deleteBadCertificate(records: Records, reporter: Reporter): Promise<Records> {
  const { files, damaged } = records.certificates;
  const path = savePath(records, "certificate");
  const file = files.find((one) => one.path === path);
  const problem = file
    ? await problemWith(records, file, reporter)
    : damaged.find((one) => one.path === path)?.problem;
  if (!problem) return records;
  reporter.warn(`${problem} It is being replaced.`);
  await rm(path, { force: true });
  return { ...records, certificates: { files: files.filter((one) => one !== file), damaged: [] } };
}
