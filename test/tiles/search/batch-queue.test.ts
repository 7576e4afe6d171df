import { expect, test } from "vitest";
import { SCRABBLE_BAG } from "../../../pipeline/rules/bag.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { BatchQueue } from "../../../pipeline/tiles/search/batch-queue.ts";

const game = {
  words: ["at", "eat", "sea", "seat", "tea"],
  alphabet: "aeinorst",
  bag: SCRABBLE_BAG,
};

/** Runs made-up batches. Any of those that are running may end first. */
function runWith(threads) {
  const queue = new BatchQueue(game, {
    seed: 1,
    steps: 1995,
    starts: ["tea"],
    batchLength: () => 10,
  });
  const [started, running, timing] = [[], [], new Random(threads)];
  for (;;) {
    const batch = running.length < threads ? queue.nextBatch() : null;
    if (batch === null && running.length === 0) return { started, best: queue.best };
    if (batch !== null) {
      started.push(batch);
      running.push(batch);
      continue;
    }
    const [ended] = running.splice(timing.below(running.length), 1);
    const row = new Random(ended.index).shuffled([..."aaeeinorsstt"]).join("");
    queue.finish(ended, { row, steps: ended.offset + 1 });
  }
}

test("batches and their outcome are the same on any number of threads, ending in any order", () => {
  const alone = runWith(1);
  expect(alone.started.map(({ limit }) => limit)).toEqual([...Array(199).fill(10), 5]);
  expect(alone.started.at(-1).elite).not.toEqual(alone.started[0].elite);
  for (const threads of [2, 7, 64]) expect(runWith(threads)).toEqual(alone);
});
