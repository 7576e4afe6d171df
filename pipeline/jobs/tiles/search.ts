// The job of `tiles search`: looks for a row that beats the stored ones, and may save it.
import { findProof } from "../../records/certificates.ts";
import { findBestRow, type Records } from "../../records/records.ts";
import { bestOf, type FoundRow, saveRecord } from "../../records/rows.ts";
import { makeRecordsFolder } from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import { isLegalRow } from "../../rules/tile-game.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import { type SearchPlan, searchOnThreads } from "./search-threads.ts";

export interface SearchRequest
  extends Pick<SearchPlan, "method" | "seed" | "steps" | "seconds" | "threads"> {
  fresh?: boolean;
  save?: boolean;
  replay?: boolean;
}

/** `onRow` gets the result before it is saved, so a failed save cannot lose it. */
export async function searchTiles(
  records: Records,
  { method, seed, seconds, steps, threads, fresh, replay, save }: SearchRequest,
  { interrupt, onRow }: { interrupt: AbortSignal; onRow(result: FoundRow): void },
  reporter: Reporter,
): Promise<void> {
  const { game, rows, record } = records;
  if (save) await makeRecordsFolder(records);
  const { prices = null, bound = null } = (await findProof(records, reporter)) ?? {};
  const starts = fresh ? [] : rows.map(({ row }) => row);
  const plan = replay ? planOfRecord(records) : { method, seed, steps, seconds, starts, prices };

  const searching = searchOnThreads(game, { ...plan, bound, threads }, reporter, interrupt);
  // With no record, `findBestRow` makes a short search of its own, while the threads work.
  const buildsOnBest = !replay && !fresh && method === "full";
  const best = buildsOnBest || save ? findBestRow(records) : null;
  const searched = await searching;
  const result = best && buildsOnBest ? bestOf(searched, best) : searched;

  if (!replay && method !== "greedy") reporter.notice(describeOutcome(result, result === searched));
  onRow(result);
  if (save && best) reporter.notice(await saveBetter(records, result, best));
  else if (record && result.score > record.score) {
    reporter.notice(
      `This beats the record of ${formatNumber(record.score)}, but without --save it is not kept.`,
    );
  }
}

function describeOutcome({ found: { method, seed, steps } }: FoundRow, isNew: boolean): string {
  if (isNew && method === "greedy") return "No row beat the greedy one. Let it run longer.";
  return isNew && steps > 0
    ? `Found with seed ${seed}, after ${counted(steps, "step")}.`
    : "No row beat the best one so far.";
}

function planOfRecord({ game, record }: Records): SearchPlan {
  if (!record)
    throw new InputError("This list and bag have no record to replay. Leave out --replay.");
  const { method, seed, steps, from, prices = null } = record.found;
  if (method !== "full" && method !== "quick" && method !== "anneal" && method !== "greedy") {
    const origins = new Map([
      ["solve", '"tiles solve"'],
      ["borrowed", "another list or bag"],
    ]);
    throw new InputError(
      `The record came from ${origins.get(method) ?? method}, which cannot be replayed here. Leave out --replay.`,
    );
  }
  const starts = from.filter((row) => isLegalRow(game, row));
  return { method, seed, steps, starts, prices };
}

/** Saves the better row. Once there is a record, no short search runs to find `best` again. */
async function saveBetter(records: Records, result: FoundRow, best: FoundRow): Promise<string> {
  const isBeaten = result.score < best.score;
  const path = await saveRecord(records, isBeaten ? best : result);
  if (path === null) return "The record is at least as good, and stays.";
  return isBeaten
    ? `The best row so far has ${counted(best.score, "point")}, so that one is saved, in ${path}.`
    : `Saved as the record, in ${path}.`;
}
