// Proves a bound, has the checker confirm it, and keeps its certificate.
import loadHighs from "highs";
import { InputError } from "../../rules/input-error.ts";
import { formatNumber } from "../../rules/wording.ts";
import type { Certificate } from "../../tiles/check/certificate.ts";
import { findFlaw } from "../../tiles/check/check.ts";
import { type ProofRequest, prove } from "../../tiles/solve/prove.ts";
import type { Progress, Reporter } from "../reporter.ts";
import { certificateSchema, loadNearest, summarySchema } from "./certificates.ts";
import { isFor, makeRecordsFolder, readOwn, saveIf, type TilesContext } from "./store.ts";

type Effort = Pick<ProofRequest, "splits" | "deadline">;

/** Gives the lowest bound that holds: the new one, or one that was on record. */
export async function boundTiles(
  context: TilesContext,
  effort: Effort,
  reporter: Reporter,
): Promise<number> {
  await makeRecordsFolder(context);
  const certificate = await proveWithProgress(context, effort, reporter);
  const { bound } = certificate;
  const rivals = await readOwn(context, "certificate", certificateSchema).catch(ifDamaged);
  reporter.notice("Checking the proof...");
  const holds = (file: (typeof rivals)[number]): boolean =>
    file.bound <= bound && isFor(context, file) && findFlaw(context.game, file) === null;
  // The user's own file comes first. If it is false, it is replaced even if the package's holds.
  if (rivals.length > 0 && holds(rivals[0])) {
    reporter.notice(
      `This run reached ${formatNumber(bound)}. ${rivals[0].path} is no worse, and stays.`,
    );
    return rivals[0].bound;
  }
  const flaw = findFlaw(context.game, certificate);
  if (flaw) throw new Error(`The new certificate fails its check, and was not saved: ${flaw}.`);

  const path = await saveIf(context, "certificate", certificate, async () => {
    const latest = await readOwn(context, "certificate", summarySchema).catch(ifDamaged);
    return latest.every(
      (file) => file.bound > bound || rivals.some((old) => old.bound === file.bound),
    );
  });
  reporter.notice(
    path ? `Saved the certificate as ${path}.` : "Another run has saved a lower bound.",
  );
  return bound;
}

async function proveWithProgress(
  context: TilesContext,
  effort: Effort,
  reporter: Reporter,
): Promise<Certificate> {
  const [old] = await loadNearest(context).then((file) => [file], ifDamaged);
  const oldPrices = old?.prices ?? null;
  reporter.notice(`Finding prices${old ? `, starting from those for ${old.list.name}` : ""}...`);
  let progress: Progress | undefined;
  const onProgress = (done: number, bound: number): void => {
    if (effort.splits > 0) progress ??= reporter.progress("Splitting cases", effort.splits);
    progress?.update(done, `bound ${formatNumber(bound)}`);
  };
  try {
    return prove(await loadHighs(), context.game, { ...effort, oldPrices, onProgress });
  } finally {
    progress?.stop();
  }
}

/** A damaged certificate must not stop the command that replaces it. */
function ifDamaged(error: unknown): [] {
  if (error instanceof InputError) return [];
  throw error;
}
