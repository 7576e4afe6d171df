// The tiles artifact: the best row on record for this list, its bound, and other people's rows.
import { readFile } from "node:fs/promises";
import type { ArtifactBody, FullResults } from "../artifacts/schemas.ts";
import type { Settings } from "../jobs/settings.ts";
import type { Reporter } from "../reporter.ts";
import { bagKey, missingLetters, nameOfBag } from "../rules/bag.ts";
import { isLegalRow, scoreIn, type TileGame } from "../rules/tile-game.ts";
import { counted } from "../rules/wording.ts";
import { SCALE } from "../tiles/prices/prices.ts";
import { PUBLISHED_ROWS } from "../tiles/published-rows.ts";
import type { WordList } from "../words/word-list.ts";
import { type CheckedCertificate, loadBound } from "./certificates.ts";
import { loadGame } from "./game.ts";
import { asFoundHere, type BestRow, findBestRow, RECORD_FORMAT } from "./records.ts";
import type { TilesContext } from "./store.ts";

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
  const context = { game, list, settings };
  const { bag, alphabet } = game;
  const { best, foundBy, certificate } = await findBest(context, reporter);
  return {
    bag,
    missingLetters: missingLetters(bag, alphabet),
    record: { ...scoreIn(game, best.row), foundBy },
    bound: certificate?.bound ?? null,
    proof: certificate && { ...certificate.counts, tilePrices: inPoints(certificate.prices.tiles) },
    comparisons: scorePublished(game),
    // With the word list, these are all that `tiles verify` needs.
    downloads: {
      "record.json": recordText(context, best),
      ...(certificate && { "certificate.json": await readFile(certificate.path) }),
      ...(!nameOfBag(bag) && { "bag.json": `${JSON.stringify({ format: 1, ...bag })}\n` }),
    },
  };
}

function inPoints(prices: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(prices).map(([tile, price]) => [tile, price / SCALE]));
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
  context: TilesContext,
  reporter: Reporter,
): Promise<{ best: BestRow; foundBy: string; certificate: CheckedCertificate | null }> {
  const best = await findBestRow(context);
  const certificate = await loadBound(context, reporter);
  const isBeaten = certificate !== null && certificate.bound < best.score;
  if (isBeaten) {
    reporter.warn(
      `A row beats the bound in ${certificate.path}, so it is false. Run "tiles solve".`,
    );
  }
  return {
    best,
    foundBy: describeOrigin(best, context),
    certificate: isBeaten ? null : certificate,
  };
}

/** The best row as a record of this list and bag, whether or not it is stored as one. */
function recordText(context: TilesContext, best: BestRow): string {
  const { name, hash, size } = context.list;
  const header = {
    format: RECORD_FORMAT,
    list: { name, hash, size },
    bag: bagKey(context.game.bag),
  };
  return `${JSON.stringify({ ...header, score: best.score, ...asFoundHere(best, context) })}\n`;
}

function describeOrigin({ found, list }: BestRow, context: TilesContext): string {
  const { method, seed, steps, from } = found;
  const where = list.hash === context.list.hash ? "" : `, on another word list (${list.name})`;
  if (method === "greedy") return `Found by the greedy overlap method${where}.`;
  if (method === "solve") return `Found by the solver, in the course of the proof${where}.`;
  if (steps === 0) return "Taken from the record of another word list or bag.";
  const start = from.length > 0 ? ", starting from stored rows" : "";
  const name = Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method] : method;
  return `Found by ${name}, with seed ${seed}, in ${counted(steps, "step")}${start}${where}.`;
}
