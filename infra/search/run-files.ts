// The files of one run. Each kind has a folder of its own, so that a role can be held to writing one.
import { GetObjectCommand, NoSuchKey, PutObjectCommand, type S3Client } from "@aws-sdk/client-s3";
import * as z from "zod";
import { parseStored } from "../../pipeline/artifacts/stored-json.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import type { TileGame } from "../../pipeline/rules/tile-game.ts";
import type { Prices } from "../../pipeline/tiles/prices/prices.ts";
import { FOLDERS, FORMAT, MAX_RESULT_BYTES } from "./limits.ts";
import type { CloudPlan } from "./plan.ts";

/** All that a run is asked to do. Only the command writes it. */
export interface Job {
  game: TileGame;
  prices: Prices | null;
  seed: number;
  plan: CloudPlan;
}

const format = z.literal(FORMAT);
const steps = z.int().nonnegative();
const resultSchema = z.object({ format, row: z.string(), score: z.int(), steps });
const checkpointSchema = z.object({ format, rows: z.array(z.string()), steps, leftOut: z.int() });

/** What one worker claims to have found in one round. */
export type WorkerResult = Omit<z.infer<typeof resultSchema>, "format">;

/** The best rows after a round, best first, and the run's totals so far. Round 0 is the start. */
export type Checkpoint = Omit<z.infer<typeof checkpointSchema>, "format">;

export class RunFiles {
  constructor(
    private readonly s3: S3Client,
    private readonly bucket: string,
    readonly run: string,
  ) {}

  writeJob(job: Job): Promise<void> {
    return this.write(this.key(FOLDERS.jobs), job);
  }

  async readJob(): Promise<Job> {
    const stored = await this.read(this.key(FOLDERS.jobs), z.looseObject({ format }));
    return stored as unknown as Job;
  }

  writeCheckpoint(round: number, checkpoint: Checkpoint): Promise<void> {
    return this.write(this.key(FOLDERS.standings, round), checkpoint);
  }

  readCheckpoint(round: number): Promise<Checkpoint> {
    return this.read(this.key(FOLDERS.standings, round), checkpointSchema);
  }

  writeResult(round: number, worker: number, result: WorkerResult): Promise<void> {
    return this.write(this.key(FOLDERS.results, round, worker), result);
  }

  /** Null if the worker left nothing, or nothing that reads as a result. */
  async readResult(round: number, worker: number): Promise<WorkerResult | null> {
    const key = this.key(FOLDERS.results, round, worker);
    try {
      return await this.read(key, resultSchema, `bytes=0-${MAX_RESULT_BYTES}`);
    } catch (error) {
      const isEmpty = (error as Error).name === "InvalidRange";
      if (error instanceof NoSuchKey || error instanceof InputError || isEmpty) return null;
      throw error;
    }
  }

  private key(folder: string, ...numbers: number[]): string {
    return `${[folder, this.run, ...numbers].join("/")}.json`;
  }

  private async write(Key: string, content: object): Promise<void> {
    const Body = JSON.stringify({ format: FORMAT, ...content });
    await this.s3.send(
      new PutObjectCommand({ Bucket: this.bucket, Key, Body, ContentType: "application/json" }),
    );
  }

  private async read<T>(Key: string, schema: z.ZodType<T>, Range?: string): Promise<T> {
    const { Body } = await this.s3.send(new GetObjectCommand({ Bucket: this.bucket, Key, Range }));
    const text = (await Body?.transformToString()) ?? "";
    return parseStored(text, schema, `s3://${this.bucket}/${Key}`);
  }
}
