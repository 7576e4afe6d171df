// Finds the best row and proves it, starting from the stored files, and saves the row and the proof.
import { rm } from "node:fs/promises";
import {
  CERTIFICATE_FORMAT,
  type StoredCertificate,
  storedForm,
} from "../../records/certificate-file.ts";
import { findProof, saveCertificate } from "../../records/certificates.ts";
import { hasPassed, runChecker } from "../../records/checking.ts";
import { namesOtherWords } from "../../records/own-words.ts";
import { findBestRow, type Records } from "../../records/records.ts";
import { type FoundRow, foundRow, saveRecord } from "../../records/rows.ts";
import { isFor, makeRecordsFolder, saveIf, savePath } from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { isOptimal } from "../../rules/optimal.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { Certificate } from "../../tiles/check/certificate.ts";
import { TooManyStatesError } from "../../tiles/solve/growing-graph.ts";
import { checkProofSize } from "../../tiles/solve/size.ts";
import type { CaseTree } from "../../tiles/solve/tree.ts";
import { deleteBadCertificate, findEarlierProof, refuseNewerFiles } from "./earlier-proof.ts";
import { mergeSubtrees } from "./merge.ts";
import { type Parts, readParts } from "./part-files.ts";
import { searchOnThreads } from "./search-threads.ts";
import { growOnThreads, type SolveLimits } from "./solve-threads.ts";

/** The bound is null if the solver was stopped before it had one. */
export type Solved = { row: string; score: number; bound: number | null; optimal: boolean };

/** A search runs before the proof, because a better first row makes the proof shorter. */
const FIRST_SEARCH = { minWords: 200, stepsPerWord: 2_000, maxSteps: 10_000_000, timeShare: 0.25 };

export class Solver {
  /** This starts as all the bag's blanks, and goes down if the states do not fit in memory. */
  private blanksFollowed: number;
  private best: FoundRow;
  /** The lowest bound that has passed the checker. */
  private bound: number | null = null;

  constructor(
    private readonly records: Records,
    private readonly limits: SolveLimits,
    private readonly reporter: Reporter,
  ) {
    checkProofSize(records.game);
    this.blanksFollowed = records.game.bag.blanks;
    this.best = findBestRow(records);
  }

  /** A `fresh` solve builds on no stored certificate or part. */
  async solve(fresh = false): Promise<Solved> {
    const { records, limits, reporter } = this;
    await makeRecordsFolder(records);
    await refuseNewerFiles(records);
    let earlier = fresh ? undefined : await findEarlierProof(records, this.best.score, reporter);
    const stored = await findProof(await deleteBadCertificate(records, reporter), reporter);
    this.bound = stored?.bound ?? null;
    const parts = fresh ? null : await readParts(records, earlier, reporter);
    if (parts) earlier = await this.merge(parts, earlier);
    await this.findFirstRow(earlier);

    const mustReplace = fresh || (stored && namesOtherWords(records.game, stored));
    const onlyMerges = parts && this.bound !== null && performance.now() >= limits.deadline;
    if (!mustReplace && isOptimal(this.best.score, this.bound)) {
      reporter.notice("The stored certificate proves the record.");
    } else if (!onlyMerges) {
      // A similar list's bound often holds for this list too, and is quicker to prove than the
      // best bound. If time may run out, we prove it first.
      const similarBound = earlier && !isFor(records, earlier) ? earlier.bound : 0;
      if (similarBound > this.best.score && limits.deadline < Infinity)
        await this.prove(earlier, similarBound);
      await this.prove(earlier);
    }
    const { row, score } = this.best;
    return { row, score, bound: this.bound, optimal: isOptimal(score, this.bound) };
  }

  /** Saves the parts' best row and their valid cases, and then deletes their files. */
  private async merge(
    { rows, subtrees, remove }: Parts,
    base?: StoredCertificate,
  ): Promise<StoredCertificate | undefined> {
    const { records, limits, reporter } = this;
    for (const row of rows) if (row.score > this.best.score) this.best = row;
    await saveRecord(records, this.best);
    if (!base || subtrees.length === 0) {
      await remove();
      return base;
    }
    reporter.notice("Checking the parts...");
    const merge = { ...records, base, score: this.best.score, threads: limits.threads };
    const merged = await mergeSubtrees(merge, subtrees, reporter);
    await saveIf(records, "unfinished", storedForm(merged));
    await remove();
    // A flaw here lies in the base. `prove` then works through its cases again.
    await this.checkAndSave(merged);
    return { ...base, ...merged, format: CERTIFICATE_FORMAT };
  }

  /** Searches if a better row is likely, and saves the best row as this game's record. */
  private async findFirstRow(earlier?: Certificate): Promise<void> {
    const { game, list, record } = this.records;
    const { threads, deadline, interrupt } = this.limits;
    const { row, score } = this.best;
    const isGoodEnough = score === record?.score || (earlier && score >= earlier.bound);
    if (!isGoodEnough && list.size >= FIRST_SEARCH.minWords) {
      const steps = Math.min(FIRST_SEARCH.maxSteps, FIRST_SEARCH.stepsPerWord * list.size);
      const now = performance.now();
      const seconds = (now + (deadline - now) * FIRST_SEARCH.timeShare) / 1000;
      const from = { starts: [row], prices: earlier?.prices ?? null };
      const plan = { method: "full", seed: 1, steps, seconds, threads, ...from } as const;
      const searched = await searchOnThreads(game, plan, this.reporter, interrupt);
      if (searched.score > score) this.best = searched;
    }
    await saveRecord(this.records, this.best);
  }

  /** Proves that no row beats both the best row and `goal`, or gets as near as time allows. */
  private async prove(earlier?: StoredCertificate, goal = 0, mayTrust = true): Promise<void> {
    const { records, blanksFollowed, limits, reporter } = this;
    const { game } = records;
    const unfollowed = game.bag.blanks - blanksFollowed;
    if (unfollowed > 0) {
      reporter.warn(
        `With this list the proof cannot follow ${counted(unfollowed, "blank")} of the bag's, so its bound is unlikely to meet the record.`,
      );
    }
    const origin = earlier ? `, starting from those for ${earlier.list.name}` : "";
    reporter.notice(`Finding prices${origin}...`);
    const plan = {
      blanksFollowed,
      score: Math.max(goal, this.best.score),
      guess: earlier?.prices ?? this.best.found.prices ?? null,
      oldCases: earlier && earlier.format > 1 ? earlier.cases : undefined,
      trustsOld: mayTrust && earlier?.blanksFollowed === blanksFollowed && isFor(records, earlier),
      onRow: (row: string): void => {
        this.best = foundRow(game, row, { method: "solve" });
      },
    };
    let tree: CaseTree;
    try {
      tree = await growOnThreads(game, plan, (tree) => this.saveProgress(tree), limits, reporter);
    } catch (error) {
      if (!(error instanceof TooManyStatesError) || blanksFollowed === 0) throw error;
      this.blanksFollowed--;
      return this.prove(earlier, goal, mayTrust);
    }
    const certificate = tree.certificate();
    const flaw = certificate && (await this.checkAndSave(certificate));
    if (flaw === null) return;
    if (!earlier || !plan.trustsOld || !plan.oldCases)
      throw new Error(`The new certificate fails its check, and was not saved: ${flaw}.`);
    reporter.notice("Some of the stored cases no longer hold. Going through them all...");
    await this.prove({ ...earlier, ...certificate }, goal, false);
  }

  private async saveProgress(tree: CaseTree): Promise<void> {
    await saveRecord(this.records, this.best);
    const unfinished = tree.certificate();
    if (unfinished) await saveIf(this.records, "unfinished", storedForm(unfinished));
  }

  /** Does nothing if the stored certificate is better. Returns the certificate's flaw, or null. */
  private async checkAndSave(certificate: Certificate): Promise<string | null> {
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
    if (path !== null) await rm(savePath(records, "unfinished"), { force: true });
    reporter.notice(
      path ? `Saved the certificate as ${path}.` : "Another run has saved a lower bound.",
    );
    return null;
  }
}
