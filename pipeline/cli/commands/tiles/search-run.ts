// What `tiles search` does: gather what is on record, search, then print and save.

import { type SearchPlan, searchTiles } from "../../../jobs/tiles/timed-search.ts";
import { findProof } from "../../../records/certificates.ts";
import { findBestRow, type Records } from "../../../records/records.ts";
import { bestOf, type FoundRow, saveRecord } from "../../../records/rows.ts";
import { makeRecordsFolder } from "../../../records/store.ts";
import { InputError } from "../../../rules/input-error.ts";
import { isLegalRow } from "../../../rules/tile-game.ts";
import { counted, formatNumber } from "../../../rules/wording.ts";
import { interruption } from "../../interruption.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openRecords, type TilesOptions } from "./options.ts";

export interface SearchOptions extends TilesOptions {
  seed: number;
  seconds?: number;
  steps?: number;
  method: "full" | "anneal" | "greedy";
  threads?: number;
  fresh?: boolean;
  save?: boolean;
  replay?: boolean;
}

export async function runSearch(options: SearchOptions): Promise<void> {
  const records = await openRecords(options);
  const { game, list, rows, record } = records;
  const { method, seed, seconds, steps, threads, fresh, replay, save } = options;
  if (save) await makeRecordsFolder(records);
  const { prices = null, bound = null } = (await findProof(records, terminal)) ?? {};
  const starts = fresh ? [] : rows.map(({ row }) => row);
  const plan = replay ? planOfRecord(records) : { method, seed, steps, seconds, starts, prices };

  const interrupt = interruption("gathering the best row so far");
  const searching = searchTiles(game, { ...plan, bound, threads }, terminal, interrupt);
  // With no record, finding the best row so far takes a short search, which runs meanwhile.
  const buildsOnBest = !replay && !fresh && method === "full";
  const best = buildsOnBest || save ? findBestRow(records) : null;
  const searched = await searching;
  const result = best && buildsOnBest ? bestOf(searched, best) : searched;

  const { row, score } = result;
  if (!replay && method !== "greedy") terminal.notice(describeOutcome(result, result === searched));
  printAnswer({ row, score }, options, () => `${row}\n${counted(score, "point")} on ${list.name}.`);
  if (save && best) terminal.notice(await saveBetter(records, result, best));
  else if (record && score > record.score) {
    terminal.notice(
      `This beats the record of ${formatNumber(record.score)}, but without --save it is not kept.`,
    );
  }
}

function describeOutcome({ found: { method, seed, steps } }: FoundRow, isOwn: boolean): string {
  if (isOwn && method === "greedy") return "No row beat the greedy one. Let it run longer.";
  return isOwn && steps > 0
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

/** A first record ends the short searches, so if the best row so far is the better, that is saved. */
async function saveBetter(records: Records, result: FoundRow, best: FoundRow): Promise<string> {
  const isBeaten = result.score < best.score;
  const path = await saveRecord(records, isBeaten ? best : result);
  if (path === null) return "The record is at least as good, and stays.";
  return isBeaten
    ? `The best row so far has ${counted(best.score, "point")}, so that one is saved, in ${path}.`
    : `Saved as the record, in ${path}.`;
}
