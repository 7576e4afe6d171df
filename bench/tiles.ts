// The tile search against its baselines.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatNumber } from "../pipeline/rules/wording.ts";
import { type Measured, measureBin } from "./measure.ts";
import type { Finding, Suite } from "./suite.ts";

type Answer = Measured & { score: number };
type Tiles = (...args: (string | number)[]) => Promise<Answer>;

const SEEDS = [1, 2, 3, 4, 5];
const SHORT_TIMES = [3, 10];
const FULL_TIME = 30;
const TIME_WITHOUT_PRICES = 60;
/** Eight batches, so that two threads finish together. */
const SPEED_STEPS = 10_000_000;
const ENABLE = ["--words", "enable"];

export const tiles: Suite = async ({ enableFolder, scratch }) => {
  const cwd = scratch();
  const options = { cwd, env: { WORDLIST_DIR: enableFolder } };
  const run: Tiles = async (...args) => {
    const measured = await measureBin(["tiles", ...args.map(String), "--json"], options);
    return { ...measured, ...JSON.parse(measured.stdout) };
  };
  // With a word less, a list is one that no stored certificate is for.
  await writeFile(join(cwd, "remove.txt"), "aardvark\n");
  const changed = ["--remove", "remove.txt"];
  return [
    ...(await measureMethods(run)),
    await measureWithoutPrices(run, changed),
    await measureSpeed(run),
  ];
};

async function measureMethods(run: Tiles): Promise<Finding[]> {
  const search = async (method: string, seconds: number, seed = 1): Promise<number> => {
    const budget = ["--seconds", seconds, "--seed", seed];
    return (await run("search", "--fresh", "--method", method, ...budget, ...ENABLE)).score;
  };
  const overTime = async (method: string, times: number[]): Promise<string> => {
    const scores: string[] = [];
    for (const time of times)
      scores.push(`${formatNumber(await search(method, time))} in ${time} s`);
    return scores.join(", ");
  };
  const greedy = await run("search", "--method", "greedy", ...ENABLE);
  const scores: number[] = [];
  for (const seed of SEEDS) scores.push(await search("full", FULL_TIME, seed));
  const median = scores.toSorted((a, b) => a - b)[SEEDS.length >> 1];
  return [
    {
      measure: "tiles: greedy",
      result: `${formatNumber(greedy.score)} in ${greedy.seconds.toFixed(1)} s`,
    },
    {
      measure: "tiles: plain annealing",
      result: await overTime("anneal", [...SHORT_TIMES, FULL_TIME]),
    },
    { measure: "tiles: full search", result: await overTime("full", SHORT_TIMES) },
    {
      measure: `tiles: full search, ${FULL_TIME} s, median of five seeds`,
      result: `${formatNumber(median)} (${scores.map(formatNumber).join("; ")})`,
      target: { text: "1,630 or more", met: median >= 1630 },
    },
  ];
}

async function measureWithoutPrices(run: Tiles, changed: string[]): Promise<Finding> {
  const search = ["search", "--fresh", "--seed", 1, "--seconds", TIME_WITHOUT_PRICES];
  const full = await run(...search, "--words", "scowl", ...changed);
  const plain = await run(...search, "--method", "anneal", "--words", "scowl", ...changed);
  return {
    measure: `tiles: embedded list less a word, so no stored prices, ${TIME_WITHOUT_PRICES} s`,
    result: `${formatNumber(full.score)}; plain annealing ${formatNumber(plain.score)}`,
    target: { text: "above plain annealing", met: full.score > plain.score },
  };
}

async function measureSpeed(run: Tiles): Promise<Finding> {
  const search = (steps: number, threads: number): Promise<Answer> =>
    run("search", "--fresh", "--seed", 1, "--steps", steps, "--threads", threads, ...ENABLE);
  const startUp = (await search(1, 1)).seconds;
  const speedOn = async (threads: number): Promise<string> => {
    const seconds = (await search(SPEED_STEPS, threads)).seconds - startUp;
    return formatNumber(1000 * Math.round(SPEED_STEPS / seconds / 1000));
  };
  return {
    measure: "tiles: steps a second, start-up aside",
    result: `${await speedOn(1)} on one thread, ${await speedOn(2)} on two`,
  };
}
