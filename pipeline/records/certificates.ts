// The certificates on record. A bound is given out only once its certificate has passed the checker.

import { type Reporter, silentReporter } from "../reporter.ts";
import { bagKey } from "../rules/bag.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { totalOf } from "../tiles/check/check.ts";
import { THOUSAND } from "../tiles/check/walks.ts";
import {
  certificateSchema,
  type StoredCertificate,
  type Summary,
  storedForm,
  summarySchema,
} from "./certificate-file.ts";
import { hasPassed, runChecker } from "./checking.ts";
import {
  type Filed,
  isFor,
  OTHER_GAME,
  ownPaths,
  readAll,
  readFiles,
  saveIf,
  type TilesContext,
} from "./store.ts";

export type CheckedCertificate = Filed<StoredCertificate> & {
  /** `firstBound` is what its first prices prove alone. */
  counts: { cases: number; splits: number; listed: number; cuts: number; firstBound: number };
};

/** Of the certificates for exactly this list and bag that pass, the one with the lowest bound. */
export async function loadBound(
  context: TilesContext,
  reporter: Reporter = silentReporter,
): Promise<CheckedCertificate | null> {
  const warn = (problem: string): void =>
    reporter.warn(`${problem} It is left out. "tiles solve" replaces it.`);
  const files = await readFiles(ownPaths(context, "certificate"), certificateSchema, (error) =>
    warn(causeOf(error)),
  );
  // Of equal bounds, the package's comes first, as it needs no check.
  for (const file of files.reverse().sort((a, b) => a.bound - b.bound)) {
    const flaw = await flawIn(context, file, reporter);
    if (flaw === null) return { ...file, counts: countCases(context, file) };
    warn(`The certificate ${file.path} is false: ${flaw}.`);
  }
  return null;
}

/** Runs the checker, unless this very certificate has passed it before. */
export async function flawIn(
  context: TilesContext,
  file: Filed<StoredCertificate>,
  reporter: Reporter,
): Promise<string | null> {
  if (!isFor(context, file)) return OTHER_GAME;
  if (hasPassed(context, file)) return null;
  reporter.notice(`Checking ${file.path}, which has not been checked here before...`);
  return runChecker(context, file);
}

/** What is wrong with a damaged file, without the advice to fix it by hand. */
export function causeOf(error: Error): string {
  return error.message.replace(/ Fix it\.$/, "");
}

/**
 * Of the certificates for this bag, that of this list, or else of the list nearest to it in size.
 * It has not been checked, so it is only a place to start from.
 */
export async function loadNearest(context: TilesContext): Promise<Filed<Summary> | undefined> {
  const distance = (file: Summary): number =>
    isFor(context, file) ? -1 : Math.abs(file.list.size - context.list.size);
  return (await readAll(context, "certificate", summarySchema))
    .filter((file) => file.bag === bagKey(context.game.bag))
    .sort((a, b) => distance(a) - distance(b) || a.bound - b.bound)
    .at(0);
}

/** Saves a certificate that has passed, unless a lower one has too. Gives the file's path, or null. */
export function saveCertificate(
  context: TilesContext,
  certificate: Certificate,
): Promise<string | null> {
  return saveIf(context, "certificate", storedForm(certificate), async () => {
    const rivals = await readFiles(ownPaths(context, "certificate"), certificateSchema, () => {});
    return !rivals.some(
      (file) => file.bound < certificate.bound && isFor(context, file) && hasPassed(context, file),
    );
  });
}

function countCases(
  { game }: TilesContext,
  { cases, blanksFollowed, prices }: Certificate,
): CheckedCertificate["counts"] {
  return {
    cases: cases.length,
    splits: cases.filter(({ split }) => split !== undefined).length,
    listed: cases.filter(({ listed }) => listed).length,
    cuts: cases.reduce((sum, { cuts = [] }) => sum + cuts.length, 0),
    firstBound: Math.floor(totalOf(game, blanksFollowed, prices, []) / THOUSAND),
  };
}
