import type { Command } from "commander";
import { capitals } from "../../rules/letters.ts";
import { counted, nameSome } from "../../rules/wording.ts";
import type { Change } from "../../words/changes.ts";
import type { TracedWordList } from "../../words/load.ts";
import { describeSkipped, type Reading } from "../../words/report.ts";
import { splitWords } from "../../words/word-list.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { printAnswer } from "../output.ts";

interface Options extends ListFlags {
  list?: boolean;
  json?: boolean;
}

const LABEL_WIDTH = 10;

export function addWords(program: Command): void {
  const command = program
    .command("words")
    .description("show how the word list was read, and what was skipped")
    .option("--list", "print the words, sorted, one a line")
    .option("--json", "print JSON");
  withListOptions(command).action(async (options: Options) => {
    const { list } = await openList(options);
    const { name, size, text, hash, fallback, reading, changes } = list;
    const answer = {
      name,
      count: size,
      hash,
      fallback,
      options: list.options,
      readAs: reading.format,
      skipped: skippedJson(reading),
      unread: reading.unread,
      notices: reading.notices,
      changes: changes.map(({ kind, reading, applied, idle }) => {
        return { kind, file: reading.name, applied, idle, skipped: skippedJson(reading) };
      }),
      ...(options.list && { words: splitWords(text) }),
    };
    printAnswer(answer, options, () => (options.list ? text : describeList(list)));
  });
}

function skippedJson({ skipped }: Reading): object[] {
  return skipped.map(({ reason, count, examples }) => ({ reason, count, examples }));
}

function describeList(list: TracedWordList): string {
  const { reading, options } = list;
  const skipped = reading.skipped.map((skip) => describeSkipped(skip, reading.unit));
  const sections: [label: string, lines: string[]][] = [
    ["Read", [`${counted(reading.count, "word")} from ${reading.name} (${reading.format})`]],
    ["Skipped", skipped.length > 0 ? skipped : ["nothing"]],
    ["Left out", reading.unread.length > 0 ? [nameSome(reading.unread, 12)] : []],
    ["Changes", list.changes.map((change) => describeChange(change, list.bonus))],
    [
      "Alphabet",
      [
        capitals(options.alphabet, options.alphabet) +
          (options.foldAccents ? ", accents folded" : ""),
      ],
    ],
    ["Excluded", [capitals(options.exclude, options.alphabet) || "no letter"]],
    ["Common", list.common ? [list.common.name] : []],
    ["SHA-256", [list.hash]],
  ];
  const lines = sections.flatMap(([label, lines]) =>
    lines.map((line, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + line),
  );
  return [`${list.name}: ${counted(list.size, "word")}`, "", ...lines].join("\n");
}

function describeChange(
  { kind, reading, applied, idle }: Change,
  bonus: ReadonlySet<string>,
): string {
  const madeBonus = kind === "add" ? idle.filter((word) => bonus.has(word)).length : 0;
  const unused = idle.length - madeBonus;
  const parts = [`${reading.name} ${kind}s ${counted(applied.length, "word")}`];
  if (madeBonus > 0) parts.push(`it makes ${counted(madeBonus, "listed word")} a bonus`);
  if (unused > 0) {
    const where = kind === "add" ? "already there" : "not there";
    parts.push(`${counted(unused, "entry was", "entries were")} ${where}`);
  }
  return parts.join("; ");
}
