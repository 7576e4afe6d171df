// The tiles artifact: the best row on record for this list, its bound, and other people's rows.
import { readFile } from "node:fs/promises";
import type { ArtifactBody, FullResults } from "../artifacts/schemas.ts";
import { compiledPath, packagePath } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import { missingLetters, nameOfBag } from "../rules/bag.ts";
import { isLegalRow, scoreIn, type TileGame } from "../rules/tile-game.ts";
import { counted } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import { totalOf } from "../tiles/check/check.ts";
import { SCALE } from "../tiles/prices/prices.ts";
import { PUBLISHED_ROWS } from "../tiles/published-rows.ts";
import type { WordList } from "../words/word-list.ts";
import { storedForm } from "./certificate-file.ts";
import { findProof } from "./certificates.ts";
import { loadGame } from "./game.ts";
import { namesOtherWords, ownPrices, ownRow } from "./own-words.ts";
import { findBestRow, type Records, readRecords } from "./records.ts";
import { type FoundRow, RECORD_FORMAT } from "./rows.ts";
import { type Filed, fileText } from "./store.ts";

type Best = { best: FoundRow; certificate: Filed<Certificate> | null };
type Origin = NonNullable<ArtifactBody<"tiles">["record"]["found"]>;

const SEARCHES = {
  full: "price-guided beam search and annealing",
  quick: "a short search",
  anneal: "plain annealing",
};

const OTHER_ORIGINS = {
  greedy: "Found by the greedy overlap method.",
  solve: "Found by the solver, in the course of the proof.",
  borrowed: "Taken from the record of another word list or bag.",
};

export async function computeTiles(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<ArtifactBody<"tiles"> & Pick<FullResults, "downloads">> {
  const game = await loadGame(list, settings);
  const records = await readRecords({ game, list, settings });
  const { bag, alphabet } = game;
  const { best, certificate } = await findPublished(records, reporter);
  return {
    bag,
    missingLetters: missingLetters(bag, alphabet),
    record: { ...scoreIn(game, best.row), foundBy: describeOrigin(best), found: originOf(best) },
    bound: certificate?.bound ?? null,
    proof: certificate && describeProof(game, certificate),
    comparisons: scorePublished(game),
    // With the artifacts, these are all that a check needs.
    downloads: {
      "record.json": recordText(records, best),
      ...(certificate && { "certificate.json": fileText(records, storedForm(certificate)) }),
      ...(!nameOfBag(bag) && { "bag.json": `${JSON.stringify({ format: 1, ...bag })}\n` }),
      ...(!settings.omit?.includes("tiles") && {
        "check.mjs": await readFile(compiledPath("check.mjs")),
        "certificate.md": await readFile(packagePath("docs/internals/certificate.md")),
      }),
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
export async function findBest(records: Records, reporter: Reporter): Promise<Best> {
  const best = findBestRow(records);
  const certificate = await findProof(records, reporter);
  if (certificate === null || certificate.bound >= best.score) return { best, certificate };
  reporter.warn(`A row beats the bound in ${certificate.path}, so it is false. Run "tiles solve".`);
  return { best, certificate: null };
}

/** Like `findBest`, for a site. A site shows a bound only if it may serve the certificate. */
export async function findPublished(records: Records, reporter: Reporter): Promise<Best> {
  const { best, certificate } = await findBest(records, reporter);
  if (!certificate || !namesOtherWords(records.game, certificate)) return { best, certificate };
  reporter.warn(
    `The certificate ${certificate.path} names words that are not in this list, so neither it nor its bound is published. "tiles solve" replaces it.`,
  );
  return { best, certificate: null };
}

/** A stored `found` may hold another list's words, so they are removed before it is published. */
function recordText(records: Records, { row, score, found }: FoundRow): string {
  const { game } = records;
  const from = found.from.filter((one) => isLegalRow(game, one)).map((one) => ownRow(game, one));
  const prices = found.prices && ownPrices(game, found.prices);
  return fileText(records, {
    format: RECORD_FORMAT,
    row,
    score,
    found: { ...found, from, prices },
  });
}

/** A stored record may name a method that is not listed here. It counts as the full search. */
function originOf({ found: { method, seed, steps } }: FoundRow): Origin {
  const isKnown = Object.hasOwn({ ...SEARCHES, ...OTHER_ORIGINS }, method);
  return { method: isKnown ? (method as Origin["method"]) : "full", seed, steps };
}

export function describeOrigin(best: FoundRow): string {
  const { method, seed, steps } = originOf(best);
  if (method === "greedy" || method === "solve" || method === "borrowed")
    return OTHER_ORIGINS[method];
  const start = best.found.from.length > 0 ? ", starting from stored rows" : "";
  return `Found by ${SEARCHES[method]}, with seed ${seed}, in ${counted(steps, "step")}${start}.`;
}
