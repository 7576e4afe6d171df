// All that is on record for one game, read once.
import { bagKey } from "../rules/bag.ts";
import { runBatches, searchOrGreedy } from "../tiles/search/methods.ts";
import { certificateSchema, type StoredCertificate, summarySchema } from "./certificate-file.ts";
import { ownPrices } from "./own-words.ts";
import { type FoundRow, foundRow, readRecordRows } from "./rows.ts";
import { allPaths, ownPaths, type Read, readFiles, type TilesContext } from "./store.ts";

export interface Records extends TilesContext {
  /** The stored rows of any list and bag that this bag can supply, best first. */
  rows: FoundRow[];
  /** The best row that was saved for exactly this list and bag. */
  record?: FoundRow;
  /** The certificates for this list and bag, lowest bound first. They are not yet checked. */
  certificates: Read<StoredCertificate>;
  /** The first of those certificates, or else a similar list's. It is only a starting point. */
  nearest?: StoredCertificate;
}

/** The search for a list with no record. Its seed is fixed, so the same list gives the same row. */
const SHORT_SEARCH = { method: "quick", seed: 1, steps: 100_000 } as const;

/**
 * Two lists are similar if their sizes differ by at most `share` or `words`, and this list's best
 * row is within the fraction `score` of the other list's bound.
 */
const SIMILAR = { share: 0.05, words: 20, score: 0.25 };

/** On a larger list the greedy method is slow, and cannot beat a similar list's row. */
const LARGE_LIST = 50_000;

export async function readRecords(context: TilesContext): Promise<Records> {
  const rows = await readRecordRows(context, await allPaths(context, "record"));
  const certificates = await readFiles(ownPaths(context, "certificate"), certificateSchema);
  // Of equal bounds, the package's comes first, as it needs no check.
  certificates.files.reverse().sort((a, b) => a.bound - b.bound);
  const nearest = certificates.files.at(0) ?? (await readSimilar(context, rows[0]?.score ?? 0));
  return { ...context, rows, record: rows.find(({ isOwn }) => isOwn), certificates, nearest };
}

async function readSimilar(
  context: TilesContext,
  score: number,
): Promise<StoredCertificate | undefined> {
  const distance = ({ size }: { size: number }): number => Math.abs(size - context.list.size);
  const { files } = await readFiles(await allPaths(context, "certificate"), summarySchema);
  const paths = files
    .filter(({ bag }) => bag === bagKey(context.game.bag))
    .filter(({ list }) => distance(list) <= Math.max(SIMILAR.words, SIMILAR.share * list.size))
    .filter(({ bound }) => Math.abs(score - bound) <= SIMILAR.score * bound)
    .sort((a, b) => distance(a.list) - distance(b.list) || a.bound - b.bound)
    .map(({ path }) => path);
  return (await readFiles(paths.slice(0, 1), certificateSchema)).files.at(0);
}

/** The best stored row. If this list and bag have no record, a short search tries to beat it. */
export function findBestRow({ game, list, rows, record, nearest }: Records): FoundRow {
  if (record) return rows[0];
  // Estimating prices would take most of the time, so we use those of a similar list.
  const prices = nearest ? ownPrices(game, nearest.prices) : null;
  const from = rows.map(({ row }) => row);
  const search = nearest && list.size > LARGE_LIST ? runBatches : searchOrGreedy;
  const { row } = search(game, { ...SHORT_SEARCH, starts: from, prices });
  return rows[from.indexOf(row)] ?? foundRow(game, row, { ...SHORT_SEARCH, from, prices });
}
