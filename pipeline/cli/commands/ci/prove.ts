// Solves the tile puzzle after a publish, and tells the workflow whether to publish again.
import { Solver } from "../../../jobs/tiles/solve.ts";
import { loadGame } from "../../../records/game.ts";
import { readRecords } from "../../../records/records.ts";
import { findPublished } from "../../../records/result.ts";
import type { TilesContext } from "../../../records/store.ts";
import { silentReporter } from "../../../reporter.ts";
import { InputError } from "../../../rules/input-error.ts";
import { verdict } from "../../../rules/optimal.ts";
import { counted } from "../../../rules/wording.ts";
import { loadSettings } from "../../../settings/settings.ts";
import { loadIntendedList } from "../../../words/load.ts";
import { terminal } from "../../output.ts";
import { prepareToSolve } from "../tiles/solve.ts";
import { readVariable, secondsToProve, setOutput } from "./step.ts";

type ScoreAndBound = { score: number; bound: number | null };

export async function proveToPublish(): Promise<void> {
  const published = parsePublished(readVariable("WORDPEAK_PUBLISHED"));
  const settings = await loadSettings();
  const list = await loadIntendedList(settings, terminal);
  const context = { list, settings, game: await loadGame(list, settings) };
  const seconds = secondsToProve(settings);
  const limits = await prepareToSolve({ seconds });
  // The solver is made before any other work, because it refuses a list that is too large.
  const solver = seconds > 0 ? new Solver(await readRecords(context), limits, terminal) : null;
  const before = published ?? (await findPublishable(context));
  if (solver) await solver.solve();
  else
    terminal.notice(
      'The settings omit the tiles, or set "solveSeconds" to 0, so nothing is solved.',
    );

  const { score, bound } = await findPublishable(context);
  const improved = score > before.score || (bound ?? Infinity) < (before.bound ?? Infinity);
  console.log(`${counted(score, "point")} on ${list.name}, ${verdict(score, bound)}.`);
  console.log(improved ? "The row or the bound has improved." : "There is nothing new to publish.");
  await setOutput("improved", improved);
}

/** What a build would show. This checks a committed certificate, so later builds need not. */
async function findPublishable(context: TilesContext): Promise<ScoreAndBound> {
  const { best, certificate } = await findPublished(await readRecords(context), silentReporter);
  return { score: best.score, bound: certificate?.bound ?? null };
}

function parsePublished(text?: string): ScoreAndBound | undefined {
  if (!text) return undefined;
  const [, score, bound] = /^(\d+)\/(\d*)$/.exec(text) ?? [];
  if (score) return { score: Number(score), bound: bound ? Number(bound) : null };
  throw new InputError(`WORDPEAK_PUBLISHED is "${text}". Give a score and a bound, as 1670/1700.`);
}
