// Finds the best row and proves it, starting from whatever is on record, and keeps both.
import { rm } from "node:fs/promises";
import {
  CERTIFICATE_FORMAT,
  certificateSchema,
  type StoredCertificate,
  storedForm,
} from "../../records/certificate-file.ts";
import { findProof, problemWith, saveCertificate } from "../../records/certificates.ts";
import { hasPassed, runChecker } from "../../records/checking.ts";
import { namesOtherWords, ownProof } from "../../records/own-words.ts";
import { findBestRow, type Records } from "../../records/records.ts";
import { type FoundRow, foundRow, saveRecord } from "../../records/rows.ts";
import { isFor, makeRecordsFolder, ownPaths, readFiles, saveIf } from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import { isOptimal } from "../../rules/optimal.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { Certificate } from "../../tiles/check/certificate.ts";
import { OUT_OF_ROOM } from "../../tiles/solve/growing-graph.ts";
import { hasAbsurdPrices, openCases } from "../../tiles/solve/open-cases.ts";
import { checkProofSize } from "../../tiles/solve/size.ts";
import type { CaseTree, ProofPlan } from "../../tiles/solve/tree.ts";
import { graftParts, type Parts, partFile, readParts, type Share, shareOf } from "./parts.ts";
import { growOnThreads, type Limits } from "./solve-threads.ts";
import { searchTiles } from "./timed-search.ts";

/** The bound is null if it was stopped before it had any. */
export type Solved = { row: string; score: number; bound: number | null; optimal: boolean };

/** How many of its `cases` a part has `closed`, and the best row that it knows of. */
export type SolvedPart = {
  path: string;
  cases: number;
  closed: number;
  row: string;
  score: number;
};

/** The nearer the first row is to the best, the shorter the proof. A short list needs no such help. */
const FIRST_SEARCH = { leastWords: 200, stepsAWord: 2_000, mostSteps: 10_000_000, share: 0.25 };

export class Solver {
  /** All of the bag's, until the states are found not to fit. */
  private blanksFollowed: number;
  private best: FoundRow;
  private bound: number | null = null;

  constructor(
    private readonly records: Records,
    private readonly limits: Limits,
    private readonly reporter: Reporter,
  ) {
    checkProofSize(records.game);
    this.blanksFollowed = records.game.bag.blanks;
    this.best = findBestRow(records);
  }

  /** If `fresh`, it starts from no stored certificate or part. */
  async solve(fresh = false): Promise<Solved> {
    const { records, reporter } = this;
    await makeRecordsFolder(records);
    await this.refuseNewerFiles();
    let old = fresh ? undefined : await this.findStart();
    const proof = await findProof(await this.withoutFalseCertificate(), reporter);
    this.bound = proof?.bound ?? null;
    const parts = fresh ? null : await readParts(records, old, reporter);
    if (parts) old = await this.merge(parts, old);
    await this.findFirstRow(old);
    const mayStay = !fresh && !(proof && namesOtherWords(records.game, proof));
    if (mayStay && isOptimal(this.best.score, this.bound))
      reporter.notice("The stored certificate proves the record.");
    else if (!parts || this.bound === null || performance.now() < this.limits.deadline) {
      // Taking words out leaves the old bound true. That is sooner shown, and worth having if time runs out.
      const aim = old && !isFor(records, old) ? old.bound : 0;
      if (aim > this.best.score && this.limits.deadline < Infinity) await this.prove(old, aim);
      await this.prove(old);
    }
    const { row, score } = this.best;
    return { row, score, bound: this.bound, optimal: isOptimal(score, this.bound) };
  }

  /** Writes a file of its own, and changes no other. */
  async solvePart(which: Share): Promise<SolvedPart> {
    const { records } = this;
    const { game } = records;
    await makeRecordsFolder(records);
    const base = records.record && (await this.findStart());
    if (!base || !isFor(records, base)) {
      throw new InputError(
        `Parts share out the open cases of a certificate for this list and bag. Run "tiles bound --splits ${8 * which.count}" first.`,
      );
    }
    this.blanksFollowed = base.blanksFollowed;
    const share = shareOf(openCases(game, base, this.best.score), which);
    const { path, write } = partFile(records, base, which);
    const save = (tree?: CaseTree): Promise<void> => write(this.best.row, tree?.subtrees() ?? []);
    await save();
    const plan = { guess: base.prices, oldCases: base.cases, trustsOld: true, share };
    const subtrees = share.length > 0 ? (await this.grow(plan, save)).subtrees() : [];
    const { row, score } = this.best;
    const open = new Set(openCases(game, base, score).map(({ at }) => at));
    for (const { at, cases } of subtrees)
      if (openCases(game, { ...base, cases }, score).length === 0) open.delete(at);
    const closed = share.filter((at) => !open.has(at)).length;
    return { path, cases: share.length, closed, row, score };
  }

  /** Solving replaces these two files, which must not happen to the work of a later release. */
  private async refuseNewerFiles(): Promise<void> {
    const [certificate] = ownPaths(this.records, "certificate");
    const [unfinished] = ownPaths(this.records, "unfinished");
    const { damaged } = await readFiles([certificate, unfinished], certificateSchema);
    const newer = damaged.find(({ isNewer }) => isNewer);
    if (newer) throw new InputError(newer.problem);
  }

  /** This game's unfinished proof, or else the nearest certificate. */
  private async findStart(): Promise<StoredCertificate | undefined> {
    const { records, reporter } = this;
    const { game, nearest } = records;
    const isAbsurd = (proof: Certificate): boolean => hasAbsurdPrices(game, proof, this.best.score);
    const [path] = ownPaths(records, "unfinished");
    const { files, damaged } = await readFiles([path], certificateSchema);
    const problem = files.some(isAbsurd) ? `${path} has absurd prices.` : damaged.at(0)?.problem;
    if (problem) reporter.warn(`${problem} It is set aside.`);
    const start = [...files, nearest].find((proof) => proof && !isAbsurd(proof));
    return start && ownProof(game, start);
  }

  private async merge(
    { rows, subtrees, remove }: Parts,
    base?: StoredCertificate,
  ): Promise<StoredCertificate | undefined> {
    const { records, limits, reporter } = this;
    for (const row of rows) if (row.score > this.best.score) this.best = row;
    await saveRecord(records, this.best);
    if (!base || subtrees.length === 0) return remove().then(() => base);
    reporter.notice("Checking the parts...");
    const options = { score: this.best.score, threads: limits.threads };
    const merged = await graftParts(records, base, subtrees, options, reporter);
    await saveIf(records, "unfinished", storedForm(merged));
    await remove();
    // If the base was false this fails, and the solver goes through the cases.
    await this.keep(merged);
    return { ...base, ...merged, format: CERTIFICATE_FORMAT };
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
    const { records, blanksFollowed, reporter } = this;
    const oldCases = old && old.format > 1 ? old.cases : undefined;
    const trustsOld = mayTrust && old?.blanksFollowed === blanksFollowed && isFor(records, old);
    const spare = records.game.bag.blanks - blanksFollowed;
    if (spare > 0) {
      reporter.warn(
        `With this list the proof cannot follow ${counted(spare, "blank")} of the bag's, so its bound is unlikely to meet the record.`,
      );
    }
    reporter.notice(`Finding prices${old ? `, starting from those for ${old.list.name}` : ""}...`);
    const guess = old?.prices ?? this.best.found.prices ?? null;
    const save = async (tree: CaseTree): Promise<void> => {
      await saveRecord(records, this.best);
      const unfinished = tree.certificate();
      if (unfinished) await saveIf(records, "unfinished", storedForm(unfinished));
    };
    const tree = await this.grow({ guess, oldCases, trustsOld }, save, aim).catch((error) => {
      if (error.message !== OUT_OF_ROOM || blanksFollowed === 0) throw error;
    });
    if (!tree) {
      this.blanksFollowed--;
      return this.prove(old, aim, mayTrust);
    }
    const certificate = tree.certificate();
    const flaw = certificate && (await this.keep(certificate));
    if (flaw === null) return;
    if (!trustsOld || !oldCases)
      throw new Error(`The new certificate fails its check, and was not saved: ${flaw}.`);
    reporter.notice("Some of the stored cases no longer hold. Going through them all...");
    await this.prove({ ...old, ...certificate }, aim, false);
  }

  private grow(
    plan: Pick<ProofPlan, "guess" | "oldCases" | "trustsOld" | "share">,
    save: (tree: CaseTree) => Promise<void>,
    aim = 0,
  ): Promise<CaseTree> {
    const { blanksFollowed, limits, reporter } = this;
    const { game } = this.records;
    const score = Math.max(aim, this.best.score);
    const onRow = (row: string): void => {
      this.best = foundRow(game, row, { method: "solve" });
    };
    return growOnThreads(game, { ...plan, blanksFollowed, score, onRow }, save, limits, reporter);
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
    if (!hasPassed(records, certificate)) {
      reporter.notice("Checking the proof...");
      const flaw = await runChecker(records, certificate, this.limits.threads);
      if (flaw !== null) return flaw;
    }
    this.bound = bound;
    const path = await saveCertificate(records, certificate);
    if (path !== null) await rm(ownPaths(records, "unfinished")[0], { force: true });
    reporter.notice(
      path ? `Saved the certificate as ${path}.` : "Another run has saved a lower bound.",
    );
    return null;
  }
}
