// Finds the best row and proves it, starting from whatever is on record, and keeps both.
import { rm } from "node:fs/promises";
import type { Reporter } from "../reporter.ts";
import { InputError } from "../rules/input-error.ts";
import { isOptimal } from "../rules/optimal.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { type Scope, scopeOf } from "../tiles/solve/scope.ts";
import { certificateSchema, type StoredCertificate } from "./certificate-file.ts";
import { findProof, problemWith, saveCertificate } from "./certificates.ts";
import { runChecker } from "./checking.ts";
import { namesOtherWords, ownProof } from "./own-words.ts";
import { findBestRow, type Records } from "./records.ts";
import { type FoundRow, saveRecord } from "./rows.ts";
import { type Limits, proveOnThreads } from "./solve-threads.ts";
import { isFor, makeRecordsFolder, ownPaths, readFiles } from "./store.ts";
import { searchTiles } from "./timed-search.ts";

/** The bound is null if it was stopped before it had any. */
export type Solved = { row: string; score: number; bound: number | null; optimal: boolean };

/** The nearer the first row is to the best, the shorter the proof. A short list needs no such help. */
const FIRST_SEARCH = { leastWords: 200, stepsAWord: 2_000, mostSteps: 10_000_000, share: 0.25 };

export class Solver {
  private readonly scope: Scope;
  private best: FoundRow;
  private bound: number | null = null;

  constructor(
    private readonly records: Records,
    private readonly limits: Limits,
    private readonly reporter: Reporter,
  ) {
    // Before any search, as it refuses a list that is too large.
    this.scope = scopeOf(records.game);
    this.best = findBestRow(records);
  }

  /** If `fresh`, it starts from no stored certificate. */
  async solve(fresh = false): Promise<Solved> {
    const { records, reporter } = this;
    await makeRecordsFolder(records);
    const unfinished = await readFiles(ownPaths(records, "unfinished"), certificateSchema);
    const start = fresh ? undefined : (unfinished.files.at(0) ?? records.nearest);
    const old = start && ownProof(records.game, start);
    const proof = await findProof(await this.withoutFalseCertificate(), reporter);
    this.bound = proof?.bound ?? null;
    await this.findFirstRow(old);
    if (!fresh && proof?.bound === this.best.score && !namesOtherWords(records.game, proof))
      reporter.notice("The stored certificate already proves the record.");
    else {
      // Taking words out leaves the old bound true. That is sooner shown, and worth having if time runs out.
      const keepsOldBound = old && !isFor(records, old) && old.bound > this.best.score;
      if (keepsOldBound && this.limits.deadline < Infinity) await this.prove(old, old.bound);
      await this.prove(old);
    }
    const { row, score } = this.best;
    return { row, score, bound: this.bound, optimal: isOptimal(score, this.bound) };
  }

  private async withoutFalseCertificate(): Promise<Records> {
    const { records, reporter } = this;
    const { files, damaged } = records.certificates;
    const [path] = ownPaths(records, "certificate");
    const file = files.find((one) => one.path === path);
    const problem = file
      ? await problemWith(records, file, reporter)
      : damaged.find((one) => one.path === path)?.problem;
    if (!problem) return records;
    if (problem.endsWith("Upgrade wordpeak.")) throw new InputError(problem);
    reporter.warn(`${problem} It is being replaced.`);
    await rm(path, { force: true });
    return {
      ...records,
      certificates: { files: files.filter((one) => one !== file), damaged: [] },
    };
  }

  /** Leaves this list and bag with a record of their own. */
  private async findFirstRow(old?: Certificate): Promise<void> {
    const { game, list, record } = this.records;
    const { threads, deadline, interrupt } = this.limits;
    const { row, score } = this.best;
    const stillStands = score === record?.score || (old !== undefined && score >= old.bound);
    if (!stillStands && list.size >= FIRST_SEARCH.leastWords) {
      const steps = Math.min(FIRST_SEARCH.mostSteps, FIRST_SEARCH.stepsAWord * list.size);
      const now = performance.now();
      const seconds = (now + (deadline - now) * FIRST_SEARCH.share) / 1000;
      const [starts, prices] = [[row], old?.prices ?? null];
      const plan = { method: "full", seed: 1, steps, seconds, starts, prices, threads } as const;
      const searched = await searchTiles(game, plan, this.reporter, interrupt);
      if (searched.score > score) this.best = searched;
    }
    await saveRecord(this.records, this.best);
  }

  /** Proves that no row beats the record, or `aim`, or as near to that as time allows. */
  private async prove(old?: StoredCertificate, aim = 0, mayTrust = true): Promise<void> {
    const { records, scope, limits, reporter } = this;
    const oldCases = old && old.format > 1 ? old.cases : undefined;
    const trustsOld = mayTrust && old !== undefined && isFor(records, old);
    const spare = records.game.bag.blanks - scope.blanksFollowed;
    if (spare > 0) {
      reporter.warn(
        `With this list the proof cannot follow ${counted(spare, "blank")} of the bag's, so its bound is unlikely to meet the record.`,
      );
    }
    reporter.notice(`Finding prices${old ? `, starting from those for ${old.list.name}` : ""}...`);
    const guess = old?.prices ?? this.best.found.prices ?? null;
    const plan = { scope, score: Math.max(aim, this.best.score), guess, oldCases, trustsOld };
    const { certificate, best = this.best } = await proveOnThreads(records, plan, limits, reporter);
    this.best = best;
    const flaw = certificate && (await this.keep(certificate));
    if (flaw === null) return;
    if (!trustsOld || !oldCases)
      throw new Error(`The new certificate fails its check, and was not saved: ${flaw}.`);
    reporter.notice("Some of the stored cases no longer hold. Going through them all...");
    await this.prove({ ...old, ...certificate }, aim, false);
  }

  /** Checks and saves a certificate, unless the stored one is better. Gives its flaw, or null. */
  private async keep(certificate: Certificate): Promise<string | null> {
    const { records, reporter } = this;
    const { bound } = certificate;
    if (this.bound !== null && this.bound < bound) {
      reporter.notice(
        `This run reached ${formatNumber(bound)}. The stored bound is better, and stays.`,
      );
      return null;
    }
    reporter.notice("Checking the proof...");
    const flaw = await runChecker(records, certificate, this.limits.threads);
    if (flaw !== null) return flaw;
    this.bound = bound;
    const path = await saveCertificate(records, certificate);
    if (path !== null) await rm(ownPaths(records, "unfinished")[0], { force: true });
    reporter.notice(
      path ? `Saved the certificate as ${path}.` : "Another run has saved a lower bound.",
    );
    return null;
  }
}
