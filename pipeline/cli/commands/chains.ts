import type { Command } from "commander";
import { type Chains, solveChains } from "../../chains/chains.ts";
import { capitals } from "../../rules/alphabet.ts";
import { type ListOptions, openList, withListOptions } from "../list-options.ts";
import { formatTable, printAnswer } from "../output.ts";

export function addChains(program: Command): void {
  const command = program
    .command("chains")
    .description("show the longest add-a-letter chains")
    .option("--json", "print JSON");
  withListOptions(command).action(async (options: ListOptions & { json?: boolean }) => {
    const { list } = await openList(options);
    printAnswer(solveChains(list.words), options, (chains) => describeChains(chains, list.name));
  });
}

function describeChains({ length, chains, counts }: Chains, listName: string): string {
  if (length === 0) return `${listName} has no two-letter word, so no chain can start.`;
  const rows = counts.map((level) => [level.length, level.count]);
  return [
    `The longest chains on ${listName} reach ${length} letters.`,
    chains.map(({ steps }) => capitals(steps.join(" > "))).join("\n"),
    formatTable(["letters", "words reached"], rows),
  ].join("\n\n");
}
