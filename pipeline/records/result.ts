// The tiles artifact: the best row on record for this list, its bound, and other people's rows.
import { readFile } from "node:fs/promises";
import type { ArtifactBody, FullResults } from "../artifacts/schemas.ts";
import type { Settings } from "../jobs/settings.ts";
import type { Reporter } from "../reporter.ts";
import { missingLetters, nameOfBag } from "../rules/bag.ts";
import { isLegalRow, scoreIn, type TileGame } from "../rules/tile-game.ts";
import { counted } from "../rules/wording.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { totalOf } from "../tiles/check/check.ts";
import { SCALE } from "../tiles/prices/prices.ts";
import { PUBLISHED_ROWS } from "../tiles/published-rows.ts";
import type { WordList } from "../words/word-list.ts";
import { findProof } from "./certificates.ts";
import { loadGame } from "./game.ts";
import { findBestRow, type Records, readRecords } from "./records.ts";
import { type FoundRow, RECORD_FORMAT } from "./rows.ts";
import { type Filed, fileText } from "./store.ts";

const METHOD_NAMES: Record<string, string> = {
  full: "price-guided beam search and annealing",
  quick: "a short search",
  anneal: "plain annealing",
};

export async function computeTiles(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<ArtifactBody<"tiles"> & Pick<FullResults, "downloads">> {
  const game = await loadGame(list, settings);
  const records = await readRecords({ game, list, settings });
  const { bag, alphabet } = game;
  const { best, certificate } = await findBest(records, reporter);
  const { row, score, found } = best;
  return {
    bag,
    missingLetters: missingLetters(bag, alphabet),
    record: { ...scoreIn(game, row), foundBy: describeOrigin(best) },
    bound: certificate?.bound ?? null,
    proof: certificate && describeProof(game, certificate),
    comparisons: scorePublished(game),
    // With the word list, these are all that `tiles verify` needs.
    downloads: {
      "record.json": fileText(records, { format: RECORD_FORMAT, row, score, found }),
      ...(certificate && { "certificate.json": await readFile(certificate.path) }),
      ...(!nameOfBag(bag) && { "bag.json": `${JSON.stringify({ format: 1, ...bag })}\n` }),
    },
  };
}

function describeProof(game: TileGame, proof: Certificate): ArtifactBody<"tiles">["proof"] {
  const { cases, blanksFollowed, prices } = proof;
  const inPoints = Object.entries(prices.tiles).map(([tile, price]) => [tile, price / SCALE]);
  return {
    cases: cases.length,
    splits: cases.filter(({ split }) => split !== undefined).length,
    listed: cases.filter(({ listed }) => listed).length,
    cuts: cases.flatMap(({ cuts = [] }) => cuts).length,
    firstBound: Math.floor(totalOf(game, blanksFollowed, prices, []) / SCALE),
    tilePrices: Object.fromEntries(inPoints),
  };
}

/** Other people's rows, which are all of the English bag. */
export function scorePublished(game: TileGame): ArtifactBody<"tiles">["comparisons"] {
  if (nameOfBag(game.bag) !== "english") return [];
  return PUBLISHED_ROWS.filter(({ row }) => isLegalRow(game, row)).map((other) => ({
    ...other,
    ...scoreIn(game, other.row),
  }));
}

/** The best row, and the certificate of its bound if there is one that has passed the checker. */
export async function findBest(
  records: Records,
  reporter: Reporter,
): Promise<{ best: FoundRow; certificate: Filed<Certificate> | null }> {
  const best = findBestRow(records);
  const certificate = await findProof(records, reporter);
  if (certificate === null || certificate.bound >= best.score) return { best, certificate };
  reporter.warn(`A row beats the bound in ${certificate.path}, so it is false. Run "tiles solve".`);
  return { best, certificate: null };
}

export function describeOrigin({ found: { method, seed, steps, from } }: FoundRow): string {
  if (method === "greedy") return "Found by the greedy overlap method.";
  if (method === "solve") return "Found by the solver, in the course of the proof.";
  if (steps === 0) return "Taken from the record of another word list or bag.";
  const start = from.length > 0 ? ", starting from stored rows" : "";
  const name = Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method] : method;
  return `Found by ${name}, with seed ${seed}, in ${counted(steps, "step")}${start}.`;
}
