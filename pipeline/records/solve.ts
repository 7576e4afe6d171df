// Finds the best row and proves it, starting from whatever is on record, and keeps both.
import { rm } from "node:fs/promises";
import * as z from "zod";
import type { Reporter } from "../reporter.ts";
import { InputError } from "../rules/input-error.ts";
import { isOptimal } from "../rules/optimal.ts";
import { scoreIn } from "../rules/tile-game.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import { scopeOf } from "../tiles/solve/scope.ts";
import {
  CERTIFICATE_FORMAT,
  certificateSchema,
  type StoredCertificate,
} from "./certificate-file.ts";
import { causeOf, flawIn, loadBound, loadNearest, saveCertificate } from "./certificates.ts";
import { runChecker } from "./checking.ts";
import { asFoundHere, type BestRow, findBestRow, saveRecord } from "./records.ts";
import { type Limits, proveOnThreads } from "./solve-threads.ts";
import {
  type Filed,
  isFor,
  makeRecordsFolder,
  ownPaths,
  readFiles,
  type TilesContext,
} from "./store.ts";
import { searchTiles } from "./timed-search.ts";

export interface Solved {
  row: string;
  score: number;
  /** Null if it was stopped before it had any. */
  bound: number | null;
  optimal: boolean;
}

export interface SolveRequest extends Limits {
  /** Starts from no stored certificate. */
  fresh?: boolean;
}

/** A list this near another in size, as a share or in words, may be the same list with some edits. */
const SIMILAR = { share: 0.05, words: 20 };
/** The nearer the first row is to the best, the shorter the proof. A short list needs no such help. */
const FIRST_SEARCH = {
  leastWords: 200,
  stepsAWord: 2_000,
  mostSteps: 10_000_000,
  shareOfTime: 0.25,
};

export async function solveTiles(
  context: TilesContext,
  request: SolveRequest,
  reporter: Reporter,
): Promise<Solved> {
  await makeRecordsFolder(context);
  const old = request.fresh ? undefined : await loadStart(context);
  await removeFalseCertificate(context, reporter);
  const { score } = await findFirstRow(context, old, request, reporter);
  const isSolved = isOptimal(score, (await loadBound(context))?.bound ?? null);
  if (isSolved && !request.fresh)
    reporter.notice("The stored certificate already proves the record.");
  else {
    // Taking words out leaves the old bound true. That is soon shown, and worth having if time runs out.
    const keepsOldBound =
      old && !isFor(context, old) && isSimilar(context, old) && old.bound > score;
    if (keepsOldBound && request.deadline < Infinity)
      await prove(context, old, request, reporter, { aim: old.bound });
    await prove(context, old, request, reporter);
  }
  const best = await findBestRow(context);
  const bound = (await loadBound(context))?.bound ?? null;
  return { row: best.row, score: best.score, bound, optimal: isOptimal(best.score, bound) };
}

/** This game's unfinished proof, or else the nearest certificate. */
async function loadStart(context: TilesContext): Promise<Filed<StoredCertificate> | undefined> {
  const nearest = await loadNearest(context);
  const paths = [...ownPaths(context, "unfinished"), ...(nearest ? [nearest.path] : [])];
  return (await readFiles(paths, certificateSchema, () => {})).at(0);
}

async function removeFalseCertificate(context: TilesContext, reporter: Reporter): Promise<void> {
  const [path] = ownPaths(context, "certificate");
  const [header] = await readFiles([path], z.object({ format: z.number() }), () => {});
  if (header?.format > CERTIFICATE_FORMAT) {
    throw new InputError(
      `${path} has format ${header.format}, which this wordpeak cannot read. Upgrade wordpeak.`,
    );
  }
  let problem: string | undefined;
  for (const file of await readFiles([path], certificateSchema, (error) => {
    problem = causeOf(error);
  })) {
    const flaw = await flawIn(context, file, reporter);
    if (flaw) problem = `The certificate ${path} is false: ${flaw}.`;
  }
  if (problem === undefined) return;
  reporter.warn(`${problem} It is being replaced.`);
  await rm(path, { force: true });
}

/** Leaves this list and bag with a record of their own. */
async function findFirstRow(
  context: TilesContext,
  old: StoredCertificate | undefined,
  { threads, deadline, interrupt }: Limits,
  reporter: Reporter,
): Promise<BestRow> {
  const { game, list } = context;
  const best = await findBestRow(context);
  const stillStands = old !== undefined && isSimilar(context, old) && best.score >= old.bound;
  const hasRecord = "path" in best && best.list.hash === list.hash;
  let offered = asFoundHere(best, context);
  if (!hasRecord && !stillStands && list.size >= FIRST_SEARCH.leastWords) {
    const steps = Math.min(FIRST_SEARCH.mostSteps, FIRST_SEARCH.stepsAWord * list.size);
    const wait = Math.ceil(Math.max(0, deadline - performance.now()) * FIRST_SEARCH.shareOfTime);
    const searched = await searchTiles(
      {
        game,
        starts: [best.row],
        prices: old && isSimilar(context, old) ? old.prices : null,
        bound: null,
      },
      { method: "full", seed: 1, budget: { steps }, threads },
      reporter,
      AbortSignal.any([interrupt, AbortSignal.timeout(Math.min(wait, 2 ** 31 - 1))]),
    );
    if (scoreIn(game, searched.row).score > best.score) offered = searched;
  }
  await saveRecord(context, offered, best);
  return findBestRow(context);
}

/** Proves that no row beats the record, or `aim`, or as near to that as time allows. */
async function prove(
  context: TilesContext,
  old: StoredCertificate | undefined,
  limits: Limits,
  reporter: Reporter,
  { aim = 0, trustsOld = old !== undefined && isFor(context, old) } = {},
): Promise<void> {
  const { game } = context;
  const best = await findBestRow(context);
  const isNear = old !== undefined && isSimilar(context, old);
  const oldCases = isNear && old.format > 1 ? old.cases : undefined;
  const scope = scopeOf(game, oldCases);
  const spare = game.bag.blanks - scope.blanksFollowed;
  if (spare > 0) {
    reporter.warn(
      `With this list the proof cannot follow ${counted(spare, "blank")} of the bag's, so its bound is unlikely to meet the record.`,
    );
  }
  reporter.notice(`Finding prices${isNear ? `, starting from those for ${old.list.name}` : ""}...`);
  const guess = (isNear ? old.prices : best.found.prices) ?? null;
  const plan = { scope, score: Math.max(aim, best.score), guess, oldCases, trustsOld };
  const certificate = await proveOnThreads(context, plan, best, limits, reporter);
  if (certificate === null) return;

  const stored = await loadBound(context);
  if (stored !== null && stored.bound < certificate.bound) {
    reporter.notice(
      `This run reached ${formatNumber(certificate.bound)}. ${stored.path} is better, and stays.`,
    );
    return;
  }
  reporter.notice("Checking the proof...");
  const flaw = await runChecker(context, certificate, limits.threads);
  if (flaw !== null && trustsOld && oldCases) {
    reporter.notice("Some of the stored cases no longer hold. Going through them all...");
    const tried = { ...(old as StoredCertificate), ...certificate };
    return prove(context, tried, limits, reporter, { aim, trustsOld: false });
  }
  if (flaw !== null)
    throw new Error(`The new certificate fails its check, and was not saved: ${flaw}.`);
  const path = await saveCertificate(context, certificate);
  if (path !== null) await rm(ownPaths(context, "unfinished")[0], { force: true });
  reporter.notice(
    path ? `Saved the certificate as ${path}.` : "Another run has saved a lower bound.",
  );
}

function isSimilar({ list }: TilesContext, old: StoredCertificate): boolean {
  return (
    Math.abs(list.size - old.list.size) <= Math.max(SIMILAR.words, SIMILAR.share * old.list.size)
  );
}
