#!/usr/bin/env node
// Every command's file is loaded at start-up, so each loads its heavy modules only when it runs.
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packagePath } from "../jobs/package-root.ts";
import { InputError } from "../rules/input-error.ts";
import { addCommands } from "./commands.ts";

const EXIT_FAILURE = 1;
const EXIT_BAD_INPUT = 2;

/** Says what went wrong, without a stack trace, and gives the exit code. */
function explain(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (process.env.WORDPEAK_DEBUG) console.error(error);
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILURE;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : explain(error));
});

const { description, version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("wordpeak").description(description).version(version).exitOverride();
addCommands(program);
await program.parseAsync().catch((error: unknown) => {
  process.exitCode = explain(error);
});
