// Runs the checker on every core, and remembers which certificates have passed.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cacheFolder } from "../files/cache-folder.ts";
import { bagKey } from "../rules/bag.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { CHECKER_VERSION } from "../tiles/check/check.ts";
import type { CheckResult, CheckTask, FailedCase } from "./check.worker.ts";
import type { TilesContext } from "./store.ts";
import { startThreads } from "./threads.ts";

/** The hashes of the package's certificates, which its CI checks. A test compares them. */
export const SHIPPED_HASHES = [
  "e6d27930dca752f24b8eff4fcd6fa2100ad7036c18b4c24391f8c56fecf9f21b",
  "48e138e837b650bc7754e501194606d3df669227be927c2b0965ba7610182e65",
];

/** The hashes that passed in this process, in case the cache cannot be written. */
const passedHere = new Set<string>();

/** The hash covers all that the checker reads, so any edit to the proof, list or bag changes it. */
export function hashOf({ game, list }: TilesContext, certificate: Certificate): string {
  const { bound, blanksFollowed, lostWords, prices, cases } = certificate;
  const claim = [list.hash, game.alphabet, bagKey(game.bag), bound];
  return createHash("sha256")
    .update(JSON.stringify([claim, blanksFollowed, lostWords, prices, cases]))
    .digest("hex");
}

export function hasPassed(context: TilesContext, certificate: Certificate): boolean {
  const hash = hashOf(context, certificate);
  return (
    SHIPPED_HASHES.includes(hash) || passedHere.has(hash) || existsSync(join(passedFolder(), hash))
  );
}

/** Returns the certificate's flaw. If it has none, returns null and remembers that it passed. */
export async function runChecker(
  context: TilesContext,
  certificate: Certificate,
  threads = availableParallelism(),
): Promise<string | null> {
  for await (const { flaw } of failuresOf({ game: context.game, certificate }, threads))
    return flaw;
  const hash = hashOf(context, certificate);
  passedHere.add(hash);
  await mkdir(passedFolder(), { recursive: true })
    .then(() => writeFile(join(passedFolder(), hash), ""))
    .catch(() => {});
  return null;
}

/** Checks only the wanted cases, and returns the indexes of all that fail. It remembers nothing. */
export async function findFailingCases(
  { game }: TilesContext,
  certificate: Certificate,
  isWanted: boolean[],
  threads: number,
): Promise<number[]> {
  const failing: number[] = [];
  for await (const { at } of failuresOf({ game, certificate, isWanted }, threads)) failing.push(at);
  return failing;
}

function passedFolder(): string {
  return join(cacheFolder(), `passed-checker-${CHECKER_VERSION}`);
}

/** Yields each case that fails. The threads stop as soon as the caller leaves its loop. */
async function* failuresOf(workerData: object, threads: number): AsyncGenerator<FailedCase> {
  const pool = await startThreads<CheckTask, CheckResult>("check.worker.js", threads, workerData);
  // This is a stack, so the check goes depth first and few cases wait in memory.
  const waiting: CheckTask[] = ["first prices"];
  const running = new Set<Promise<void>>();
  const failures: FailedCase[] = [];
  try {
    while (waiting.length + running.size > 0) {
      while (waiting.length > 0 && running.size < threads) {
        const task = pool.run(waiting.pop() as CheckTask).then((result) => {
          running.delete(task);
          waiting.push(...result.waiting);
          failures.push(...result.failures);
        });
        running.add(task);
      }
      await Promise.race(running);
      while (failures.length > 0) yield failures.shift() as FailedCase;
    }
  } finally {
    await pool.destroy();
  }
}
