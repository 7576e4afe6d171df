import { expect, test } from "vitest";
import { SCRABBLE_BAG } from "../../../pipeline/rules/bag.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { Schedule } from "../../../pipeline/tiles/search/schedule.ts";

const game = {
  words: ["at", "eat", "sea", "seat", "tea"],
  alphabet: "aeinorst",
  bag: SCRABBLE_BAG,
};

/** Runs made-up laps, of which any of those running may end first. */
function runWith(threads) {
  const schedule = new Schedule(game, {
    seed: 1,
    steps: 1995,
    starts: ["tea"],
    lapLength: () => 10,
  });
  const [dealt, running, timing] = [[], [], new Random(threads)];
  for (;;) {
    const lap = running.length < threads ? schedule.nextLap() : null;
    if (lap === null && running.length === 0) return { dealt, best: schedule.best };
    if (lap !== null) {
      dealt.push(lap);
      running.push(lap);
      continue;
    }
    const [ended] = running.splice(timing.below(running.length), 1);
    const row = new Random(ended.index).shuffled([..."aaeeinorsstt"]).join("");
    schedule.finish(ended, { row, steps: ended.offset + 1 });
  }
}

test("laps and their outcome are the same on any number of threads, ending in any order", () => {
  const alone = runWith(1);
  expect(alone.dealt.map(({ limit }) => limit)).toEqual([...Array(199).fill(10), 5]);
  expect(alone.dealt.at(-1).elite).not.toEqual(alone.dealt[0].elite);
  for (const threads of [2, 7, 64]) expect(runWith(threads)).toEqual(alone);
});
