#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packagePath } from "../paths.ts";
import { InputError } from "../rules/input-error.ts";
import { addBuild } from "./commands/build.ts";
import { addChains } from "./commands/chains.ts";
import { addCi } from "./commands/ci/ci.ts";
import { addCompute } from "./commands/compute.ts";
import { addDiff } from "./commands/diff/diff.ts";
import { addHints } from "./commands/hints.ts";
import { addInit } from "./commands/init.ts";
import { addPublish } from "./commands/publish.ts";
import { addSchedule } from "./commands/schedule.ts";
import { addScore } from "./commands/score.ts";
import { addServe } from "./commands/serve.ts";
import { addStart } from "./commands/start.ts";
import { addTiles } from "./commands/tiles/tiles.ts";
import { addTop } from "./commands/top.ts";
import { addWords } from "./commands/words.ts";

/** In the order of the help. All are loaded at start-up, so each loads its heavy modules when it runs. */
const COMMANDS = [
  addScore,
  addHints,
  addTop,
  addSchedule,
  addTiles,
  addChains,
  addWords,
  addDiff,
  addCompute,
  addBuild,
  addServe,
  addStart,
  addPublish,
  addInit,
  addCi,
];

const DISK_FULL =
  "The disk is full. What was there before is whole. Make room, and run this again.";

const EXIT_FAILURE = 1;
const EXIT_BAD_INPUT = 2;

/** Says what went wrong, without a stack trace, and gives the exit code. */
async function explain(error: unknown): Promise<number> {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (process.env.WORDPEAK_DEBUG) console.error(error);
  const { inEnglish } = await import("../files/messages.ts");
  const message = error instanceof Error ? inEnglish(error, "Add --allow-s.") : String(error);
  // An error from a thread or from Astro's process loses its `code`, but Node's message holds it too.
  const isFull = /\b(ENOSPC|EDQUOT)\b/.test(message);
  console.error(`error: ${isFull ? DISK_FULL : message}`);
  return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILURE;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", async (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : await explain(error));
});

const { description, version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("wordpeak").description(description).version(version).exitOverride();
for (const add of COMMANDS) add(program);
await program.parseAsync().catch(async (error: unknown) => {
  process.exitCode = await explain(error);
});
