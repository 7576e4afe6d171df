import type { Command } from "commander";
import { type Chains, solveChains } from "../../chains/chains.ts";
import { capitals } from "../../rules/letters.ts";
import { counted } from "../../rules/wording.ts";
import { splitWords, type WordList } from "../../words/word-list.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { formatTable, printAnswer } from "../output.ts";

/** A dense list can have millions of longest chains, which nobody reads as text. */
const CHAINS_PRINTED = 1000;

export function addChains(program: Command): void {
  const command = program
    .command("chains")
    .description("show the longest add-a-letter chains")
    .option("--json", "print JSON");
  withListOptions(command).action(async (options: ListFlags & { json?: boolean }) => {
    const { list } = await openList(options);
    printAnswer(solveChains(splitWords(list.text)), options, (chains) =>
      describeChains(chains, list),
    );
  });
}

function describeChains({ length, chains, counts }: Chains, { name, options }: WordList): string {
  if (length === 0) return `${name} has no two-letter word, so no chain can start.`;
  const lines = chains
    .slice(0, CHAINS_PRINTED)
    .map(({ steps }) => capitals(steps.join(" > "), options.alphabet));
  const rest = chains.length - lines.length;
  if (rest > 0) lines.push(`... and ${counted(rest, "more chain")}. --json prints them all.`);
  const rows = counts.map((level) => [level.length, level.count]);
  return [
    `The longest chains on ${name} reach ${length} letters.`,
    lines.join("\n"),
    formatTable(["letters", "words reached"], rows),
  ].join("\n\n");
}
