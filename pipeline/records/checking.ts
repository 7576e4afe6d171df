// Runs the checker on every core, and remembers what has passed it.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cacheFolder } from "../files/cache-folder.ts";
import { compiledPath } from "../paths.ts";
import { bagKey } from "../rules/bag.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { CHECKER_VERSION, type PendingCase } from "../tiles/check/check.ts";
import type { TilesContext } from "./store.ts";

/** The hashes of the package's certificates, which its CI checks. A test keeps them true. */
export const SHIPPED_HASHES = [
  "e6d27930dca752f24b8eff4fcd6fa2100ad7036c18b4c24391f8c56fecf9f21b",
  "48e138e837b650bc7754e501194606d3df669227be927c2b0965ba7610182e65",
];

/** For when the cache cannot be written. */
const passedHere = new Set<string>();

/** Covers all that the checker reads, so that no edit to the file, list or bag keeps its hash. */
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
    SHIPPED_HASHES.includes(hash) || passedHere.has(hash) || existsSync(join(passesFolder(), hash))
  );
}

/** Says why a certificate does not prove its bound, or gives null and remembers that it does. */
export async function runChecker(
  context: TilesContext,
  certificate: Certificate,
  threads = availableParallelism(),
): Promise<string | null> {
  const workerData = { game: context.game, certificate };
  const { flaw } = await checkOnThreads("check.worker.js", workerData, threads);
  if (flaw !== null) return flaw;
  const hash = hashOf(context, certificate);
  passedHere.add(hash);
  await mkdir(passesFolder(), { recursive: true })
    .then(() => writeFile(join(passesFolder(), hash), ""))
    .catch(() => {});
  return null;
}

/** The indexes of the cases that fail, among those that are due. It gives no pass. */
export async function findFailing(
  { game }: TilesContext,
  certificate: Certificate,
  isDue: boolean[],
  threads: number,
): Promise<number[]> {
  return (await checkOnThreads("graft.worker.js", { game, certificate, isDue }, threads)).failing;
}

function passesFolder(): string {
  return join(cacheFolder(), `passed-checker-${CHECKER_VERSION}`);
}

async function checkOnThreads(
  worker: string,
  workerData: object,
  threads: number,
): Promise<{ flaw: string | null; failing: number[] }> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<PendingCase | null, (PendingCase | number)[] | string>({
    filename: compiledPath(worker),
    workerData,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: Infinity,
  });
  const waiting: (PendingCase | null)[] = [null];
  const running = new Set<Promise<void>>();
  const failing: number[] = [];
  let flaw: string | null = null;
  const begin = (next: PendingCase | null): void => {
    const done = pool.run(next).then((left) => {
      running.delete(done);
      if (typeof left === "string") flaw = left;
      else for (const one of left) typeof one === "number" ? failing.push(one) : waiting.push(one);
    });
    running.add(done);
  };
  try {
    while (flaw === null && waiting.length + running.size > 0) {
      for (const next of waiting.splice(Math.max(0, waiting.length - threads + running.size)))
        begin(next);
      await Promise.race(running);
    }
    return { flaw, failing };
  } finally {
    await pool.destroy();
  }
}
