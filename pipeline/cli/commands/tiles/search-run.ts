// What `tiles search` does: gather what is on record, search, then print and save.
import { loadBound } from "../../../records/certificates.ts";
import {
  asFoundHere,
  type BestRow,
  type FoundRow,
  findBestRow,
  loadRecords,
  type StoredRecord,
  saveRecord,
} from "../../../records/records.ts";
import { isFor, makeRecordsFolder, type TilesContext } from "../../../records/store.ts";
import { bestFound, type SearchInputs, searchTiles } from "../../../records/timed-search.ts";
import { InputError } from "../../../rules/input-error.ts";
import { isLegalRow, scoreIn } from "../../../rules/tile-game.ts";
import { counted, formatNumber } from "../../../rules/wording.ts";
import { interruption } from "../../interruption.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openGame, type TilesOptions } from "./options.ts";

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
  const context = await openGame(options);
  if (options.save) await makeRecordsFolder(context);
  const records = await loadRecords(context);
  const record = records.find((stored) => isFor(context, stored));
  const certificate = await loadBound(context, terminal);
  const inputs = {
    game: context.game,
    starts: options.fresh ? [] : records.map(({ row }) => row),
    prices: certificate?.prices ?? null,
    bound: certificate?.bound ?? null,
  };

  const interrupt = interruption("gathering the best row so far");
  const searching = options.replay
    ? replay(record, inputs, options, interrupt)
    : search(inputs, options, interrupt);
  // With no record, finding the best row so far takes a short search, which runs meanwhile.
  const buildsOnBest = !options.replay && !options.fresh && options.method === "full";
  const [searched, best] = await Promise.all([
    searching,
    buildsOnBest || options.save ? findBestRow(context) : null,
  ]);
  const rivals = best && buildsOnBest ? [asFoundHere(best, context)] : [];
  const result = bestFound(context.game, [searched, ...rivals]);

  const { row, score } = scoreIn(context.game, result.row);
  if (!options.replay && options.method !== "greedy") {
    terminal.notice(describeOutcome(result, result === searched));
  }
  printAnswer(
    { row, score },
    options,
    () => `${row}\n${counted(score, "point")} on ${context.list.name}.`,
  );
  if (options.save && best) terminal.notice(await save(context, result, best));
  else if (record && score > record.score) {
    terminal.notice(
      `This beats the record of ${formatNumber(record.score)}, but without --save it is not kept.`,
    );
  }
}

function search(
  inputs: SearchInputs,
  options: SearchOptions,
  signal: AbortSignal,
): Promise<FoundRow> {
  const { method, seed, seconds, steps = 1, threads } = options;
  const budget = seconds === undefined ? { steps } : { seconds };
  return searchTiles(inputs, { method, seed, budget, threads }, terminal, signal);
}

function describeOutcome({ found: { method, seed, steps } }: FoundRow, isOwn: boolean): string {
  if (isOwn && method === "greedy") return "No row beat the greedy one. Let it run longer.";
  return isOwn && steps > 0
    ? `Found with seed ${seed}, after ${counted(steps, "step")}.`
    : "No row beat the best one so far.";
}

function replay(
  record: StoredRecord | undefined,
  inputs: SearchInputs,
  { threads }: SearchOptions,
  signal: AbortSignal,
): Promise<FoundRow> {
  if (!record)
    throw new InputError("This list and bag have no record to replay. Leave out --replay.");
  const { method, seed, steps, from, prices = null } = record.found;
  if (method !== "full" && method !== "quick" && method !== "anneal" && method !== "greedy") {
    const origin = method === "solve" ? '"tiles solve"' : method;
    throw new InputError(
      `The record came from ${origin}, which cannot be replayed here. Leave out --replay.`,
    );
  }
  const starts = from.filter((row) => isLegalRow(inputs.game, row));
  return searchTiles(
    { ...inputs, starts, prices },
    { method, seed, budget: { steps }, threads },
    terminal,
    signal,
  );
}

async function save(context: TilesContext, result: FoundRow, best: BestRow): Promise<string> {
  const path = await saveRecord(context, result, best);
  if (path === null) return "The record is at least as good, and stays.";
  return scoreIn(context.game, result.row).score < best.score
    ? `The best row so far has ${counted(best.score, "point")}, so that one is saved, in ${path}.`
    : `Saved as the record, in ${path}.`;
}
