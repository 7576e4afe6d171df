// Opens pages on a slow phone: the lookup until the score shows, and today's game until it is
// playable. If OTHER_SITE names the folder of another site on ENABLE, such as the last release's, the
// two take turns.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { median } from "d3-array";
import type { Browser } from "playwright-core";
import { readArtifact, readManifest } from "../pipeline/artifacts/store.ts";
import { SITE_DATA_FOLDER } from "../pipeline/paths.ts";
import { puzzlesOf, type ScoredPuzzle } from "../pipeline/rules/places.ts";
import { Random } from "../pipeline/rules/random.ts";
import { findChromium, launchBrowser } from "../test/support/browser.ts";
import { measureBin } from "./measure.ts";
import { type GzipServer, serveGzipped, type Visit, visitUntil } from "./slow-phone.ts";
import type { Finding, Suite } from "./suite.ts";

const POOLS = 20;
const SEED = 1;
const GAME_VISITS = 9;
const MOST_BYTES = { lookup: 110_000, game: 150_000 };
const MOST_TIME_RATIO = 0.6;

export const lookup: Suite = async ({ enableFolder, scratch }) => {
  const chromium = findChromium();
  if (!chromium) throw new Error("The lookup's benchmark needs Chromium on PATH.");
  const other = process.env.OTHER_SITE;
  if (other && !existsSync(join(other, "lookup/index.html")))
    throw new Error(`OTHER_SITE names ${other}, which holds no built site.`);
  // Our lookup does the same work whether or not a puzzle has a page, so a few pages are enough.
  const site = join(scratch(), "site");
  const build = ["build", "--words", "enable", "--pages", "300", "--out", site];
  await measureBin(build, { cwd: scratch(), env: { WORDLIST_DIR: enableFolder } });

  const servers = await Promise.all((other ? [site, other] : [site]).map(serveGzipped));
  const browser = await launchBrowser(chromium);
  try {
    const findings: Finding[] = [];
    for (const hasS of [false, true]) {
      const visits = servers.map((): Visit[] => []);
      for (const { letters, center, score } of await drawPuzzles(site, hasS)) {
        const path = `lookup/?letters=${letters}&center=${center}`;
        for (const [at, server] of servers.entries()) {
          const visit = await visitUntil(browser, server, path, ".scores .full .figure");
          if (Number(visit.text.replace(/\D/g, "")) !== score)
            throw new Error(`${server.url}${path} shows ${visit.text} points, not ${score}.`);
          visits[at].push(visit);
        }
      }
      const goal = `the score shows, median of ${POOLS} pools ${hasS ? "with" : "without"} S`;
      findings.push(...report(goal, visits, MOST_BYTES.lookup));
    }
    const games = await visitGames(browser, servers);
    return [...findings, ...report("today's game is playable", games, MOST_BYTES.game)];
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
};

async function visitGames(browser: Browser, servers: GzipServer[]): Promise<Visit[][]> {
  const visits = servers.map((): Visit[] => []);
  for (let round = 0; round < GAME_VISITS; round++) {
    for (const [at, server] of servers.entries())
      visits[at].push(await visitUntil(browser, server, "play/", ".word-pad .honeycomb"));
  }
  return visits;
}

/** Random pools that have a pangram, each with a random center. */
async function drawPuzzles(site: string, hasS: boolean): Promise<ScoredPuzzle[]> {
  const data = join(site, SITE_DATA_FOLDER);
  const { pools } = await readArtifact(data, await readManifest(data), "beeAll");
  const random = new Random(SEED);
  return random
    .shuffled(pools.filter(({ letters }) => letters.includes("s") === hasS))
    .slice(0, POOLS)
    .map((pool) => random.shuffled(puzzlesOf(pool))[0]);
}

function report(goal: string, visits: Visit[][], mostBytes: number): Finding[] {
  const [ours, other] = visits.map((some) => ({
    bytes: median(some, ({ bytes }) => bytes) as number,
    ms: median(some, ({ ms }) => ms) as number,
  }));
  const kB = (bytes: number): string => `${(bytes / 1000).toFixed(0)} kB`;
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  const ratio = other && ours.ms / other.ms;
  return [
    {
      measure: `gzipped bytes until ${goal}`,
      result: kB(ours.bytes) + (other ? `, against ${kB(other.bytes)}` : ""),
      target: { text: `at most ${kB(mostBytes)}`, met: ours.bytes <= mostBytes },
    },
    {
      measure: `time until ${goal}`,
      result: seconds(ours.ms) + (other ? `, ${ratio.toFixed(2)} of ${seconds(other.ms)}` : ""),
      target: other && {
        text: `at most ${MOST_TIME_RATIO} of the other site's`,
        met: ratio <= MOST_TIME_RATIO,
      },
    },
  ];
}
