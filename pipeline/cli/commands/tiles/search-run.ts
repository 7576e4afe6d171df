// What `tiles search` does: gather what is on record, search here or on AWS, then print and save.
import { loadBound } from "../../../jobs/tiles/certificates.ts";
import {
  type FoundRow,
  loadRecords,
  type StoredRecord,
  saveRecord,
} from "../../../jobs/tiles/records.ts";
import { type SearchInputs, searchTiles } from "../../../jobs/tiles/search.ts";
import { isFor, makeRecordsFolder, type TilesContext } from "../../../jobs/tiles/store.ts";
import { InputError } from "../../../rules/input-error.ts";
import { isLegalRow, scoreIn } from "../../../rules/tile-game.ts";
import { counted, formatNumber } from "../../../rules/wording.ts";
import { printAnswer, terminal } from "../../output.ts";
import { type CloudOptions, searchInCloud } from "./cloud.ts";
import { openGame, type TilesOptions } from "./options.ts";

export interface SearchOptions extends TilesOptions, CloudOptions {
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
  const certificate = await loadBound(context);
  const inputs = {
    game: context.game,
    starts: options.fresh ? [] : records.map(({ row }) => row),
    prices: certificate?.prices ?? null,
    bound: certificate?.bound ?? null,
  };

  // A launcher such as npm passes Ctrl-C on, so it may come twice. Neither may spoil the save.
  const interrupt = new AbortController();
  process.on("SIGINT", () => interrupt.abort()).on("SIGTERM", () => interrupt.abort());
  const result = options.replay
    ? await replay(record, inputs, options, interrupt.signal)
    : await search(inputs, options, interrupt.signal);

  const { row, score } = scoreIn(context.game, result.row);
  printAnswer(
    { row, score },
    options,
    () => `${row}\n${counted(score, "point")} on ${context.list.name}.`,
  );
  if (options.save) terminal.notice(await save(context, result));
  else if (record && score > record.score) {
    terminal.notice(
      `This beats the record of ${formatNumber(record.score)}, but without --save it is not kept.`,
    );
  }
}

async function search(
  inputs: SearchInputs,
  options: SearchOptions,
  signal: AbortSignal,
): Promise<FoundRow> {
  if (options.cloud) return searchInCloud(inputs, options, signal);
  const { method, seed, seconds, steps = 1, threads } = options;
  const budget = seconds === undefined ? { steps } : { seconds };
  const result = await searchTiles(inputs, { method, seed, budget, threads }, terminal, signal);
  const { found } = result;
  if (found.steps > 0)
    terminal.notice(`Found with seed ${seed}, after ${counted(found.steps, "step")}.`);
  else if (found.method !== "greedy") terminal.notice("No row beat the best one on record.");
  return result;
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
  if (method !== "full" && method !== "anneal" && method !== "greedy") {
    throw new InputError(
      `The record came from ${method}, which cannot be replayed here. Leave out --replay.`,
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

async function save(context: TilesContext, result: FoundRow): Promise<string> {
  const path = await saveRecord(context, result);
  return path ? `Saved as the record, in ${path}.` : "The record is at least as good, and stays.";
}
