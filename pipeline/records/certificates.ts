// A bound is given out only once its certificate has passed the checker.
import type { Reporter } from "../reporter.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { certificateSchema, type StoredCertificate, storedForm } from "./certificate-file.ts";
import { hasPassed, runChecker } from "./checking.ts";
import type { Records } from "./records.ts";
import {
  type Filed,
  isFor,
  OTHER_GAME,
  ownPaths,
  readFiles,
  saveIf,
  type TilesContext,
} from "./store.ts";

/** Finds the valid certificate with the lowest bound, for exactly this list and bag. */
export async function findProof(
  records: Records,
  reporter: Reporter,
): Promise<Filed<Certificate> | null> {
  const warn = (problem: string, isNewer = false): void =>
    reporter.warn(`${problem} It is left out.${isNewer ? "" : ' "tiles solve" replaces it.'}`);
  for (const { problem, isNewer } of records.certificates.damaged) warn(problem, isNewer);
  for (const file of records.certificates.files) {
    const problem = await problemWith(records, file, reporter).catch(
      (error: Error) => `The certificate ${file.path} could not be checked (${error.message}).`,
    );
    if (problem === null) return file;
    warn(problem);
  }
  return null;
}

/** Runs the checker, unless this certificate has passed it before and `recheck` is false. */
export async function problemWith(
  context: TilesContext,
  file: Filed<StoredCertificate>,
  reporter: Reporter,
  recheck = false,
): Promise<string | null> {
  if (!recheck && isFor(context, file) && hasPassed(context, file)) return null;
  reporter.notice(`Checking ${file.path}...`);
  const flaw = isFor(context, file) ? await runChecker(context, file) : OTHER_GAME;
  return flaw && `The certificate ${file.path} is false: ${flaw}.`;
}

/** Saves a checked certificate and returns its path. Returns null if a lower bound is stored. */
export function saveCertificate(context: TilesContext, proof: Certificate): Promise<string | null> {
  return saveIf(context, "certificate", storedForm(proof), async () => {
    const { files } = await readFiles(ownPaths(context, "certificate"), certificateSchema);
    return !files.some(
      (file) => file.bound < proof.bound && isFor(context, file) && hasPassed(context, file),
    );
  });
}
