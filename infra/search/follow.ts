import { setTimeout as sleep } from "node:timers/promises";
import { NoSuchKey } from "@aws-sdk/client-s3";
import type { Reporter } from "../../pipeline/reporter.ts";
import { scoreIn } from "../../pipeline/rules/tile-game.ts";
import { formatNumber } from "../../pipeline/rules/wording.ts";
import { isPassing, isUnreachable, retrying } from "../publish/failures.ts";
import type { Execution } from "./execution.ts";
import { POLL_SECONDS } from "./limits.ts";
import { bestRows, reduceRound } from "./reducer.ts";
import type { Checkpoint, Job, RunFiles } from "./run-files.ts";

/** Watches a run from the user's machine. Its `checkpoint` never gets worse, whatever happens to the run. */
export class Follower {
  private roundsDone = 0;

  constructor(
    private readonly files: RunFiles,
    private readonly job: Job,
    public checkpoint: Checkpoint,
  ) {}

  /** Returns when the execution is over, with the reason if it failed. Throws on an abort. */
  async follow(
    execution: Execution,
    reporter: Reporter,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const progress = reporter.progress("Searching in the cloud", this.job.plan.rounds);
    const poll = async (): ReturnType<Execution["status"]> => {
      // In this order, so that no round ends unseen between the two.
      const status = await execution.status();
      await this.catchUp();
      return status;
    };
    try {
      for (;;) {
        const { isOver, failure } = await retrying(poll, mayPass, signal);
        progress.update(this.roundsDone, this.describe());
        if (isOver) return failure;
        await sleep(POLL_SECONDS * 1000, undefined, { signal });
      }
    } finally {
      progress.stop();
    }
  }

  /** After a run is cut short, takes in the workers that had finished the round under way. */
  async salvage(): Promise<void> {
    await this.catchUp();
    if (this.roundsDone === this.job.plan.rounds) return;
    const after = await reduceRound(this.files, this.job, this.roundsDone + 1, this.checkpoint);
    this.checkpoint = { ...after, leftOut: this.checkpoint.leftOut };
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.roundsDone < this.job.plan.rounds) {
        const next = await this.files.readCheckpoint(this.roundsDone + 1);
        const rows = bestRows(this.job.game, [...this.checkpoint.rows, ...next.rows]);
        this.checkpoint = { ...next, rows };
        this.roundsDone++;
      }
    } catch (error) {
      if (!(error instanceof NoSuchKey)) throw error;
    }
  }

  private describe(): string {
    const { game, plan } = this.job;
    const [best] = this.checkpoint.rows;
    const score = best ? `best ${formatNumber(scoreIn(game, best).score)}` : "no row yet";
    return `${this.roundsDone} of ${plan.rounds} rounds, ${score}`;
  }
}

function mayPass(error: unknown): boolean {
  return isPassing(error) || isUnreachable(error);
}
