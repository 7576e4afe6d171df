// Reads the add and remove files, applies them, and says what each did.

import type { Reporter } from "../reporter.ts";
import { counted, nameSome } from "../rules/wording.ts";
import { applyChange, type Change } from "./changes.ts";
import type { ReadList } from "./read-list.ts";
import { describeSkipped } from "./report.ts";
import { isLoss } from "./skipped.ts";
import { type Named, pathOf, readNamedFile, type SourceContext } from "./source.ts";
import { type Spellings, splitWords, type WordList } from "./word-list.ts";

export interface ChangeFile extends Named {
  kind: Change["kind"];
}

type Words = Pick<WordList, "text" | "size" | "spellings">;

const WORDS_NAMED = 10;

/** Applies the files in order. A file named twice for the same purpose counts once, the last time. */
export async function applyChangeFiles(
  base: Words,
  files: ChangeFile[],
  { cleaning, reading, settings, reporter }: SourceContext,
): Promise<{ changed: Words; changes: Change[]; added: string[]; bonus: Set<string> }> {
  const bonus = new Set<string>();
  const keys = files.map((file) => `${file.kind} ${pathOf(file)}`);
  let changed = base;
  let added: string[] = [];
  const changes: Change[] = [];
  for (const file of files.filter((_, index) => keys.lastIndexOf(keys[index]) === index)) {
    // Whoever writes a word in such a file means that word, however it is capitalized.
    const options = { ...cleaning, ...reading, keepCapitalized: true, isAddOrRemoveFile: true };
    const list = await readNamedFile(file, options);
    if (list.reading.count + list.reading.skipped.length === 0) {
      const isConfigured = file.given === settings[file.kind];
      if (!isConfigured)
        reporter.warn(`${list.reading.name} holds no words, so it changes nothing.`);
      continue;
    }
    const { words, change } = applyChange(splitWords(changed.text), file.kind, list);
    reportChange(change, new Set(added), new Set(list.bonus), reporter);
    if (file.kind === "add") {
      added = added.concat(splitWords(list.text));
      for (const word of list.bonus ?? []) bonus.add(word);
      addSpellings(base.spellings, list, new Set(change.idle));
    }
    changes.push(change);
    if (change.applied.length > 0)
      changed = { ...base, text: words.join("\n"), size: words.length };
  }
  return { changed, changes, added, bonus };
}

/** If accents are folded, an add file may give the listed word `schon` the second spelling `schön`. */
function addSpellings(
  known: Spellings,
  { spellings = new Map() }: ReadList,
  listed: Set<string>,
): void {
  for (const [word, forms] of spellings) {
    const before = known.get(word) ?? (listed.has(word) ? [word] : []);
    known.set(word, [...new Set([...before, ...forms])]);
  }
}

function reportChange(
  change: Change,
  added: Set<string>,
  bonus: Set<string>,
  reporter: Reporter,
): void {
  const { kind, reading, applied } = change;
  const { name, format, skipped, unread, unit, notices } = reading;
  const verb = kind === "add" ? "Added" : "Removed";
  reporter.notice(`${verb} ${counted(applied.length, "word")}, from ${name} (${format}).`);
  if (unread.length > 0) reporter.notice(`In ${name}, left out ${nameSome(unread, WORDS_NAMED)}.`);
  const isMadeBonus = (word: string): boolean => kind === "add" && bonus.has(word);
  const madeBonus = change.idle.filter(isMadeBonus);
  if (madeBonus.length > 0) {
    reporter.notice(
      `${name} makes ${counted(madeBonus.length, "listed word")} a bonus on every day: ${nameSome(madeBonus, WORDS_NAMED)}.`,
    );
  }
  const idle = change.idle.filter((word) => !isMadeBonus(word));
  if (idle.length > 0) {
    // Adding such a word may still make it common.
    const why =
      kind === "add" ? "already in the list" : "not in the list, so there is nothing to remove";
    reporter.notice(
      `In ${name}, ${counted(idle.length, "entry is", "entries are")} ${why}: ${nameSome(idle, WORDS_NAMED)}.`,
    );
  }
  const undone = kind === "remove" ? applied.filter((word) => added.has(word)) : [];
  if (undone.length > 0) {
    reporter.warn(
      `${name} removes what an add file adds: ${nameSome(undone, WORDS_NAMED)}. Keep one of the two.`,
    );
  }
  // Every entry here was typed on purpose, so none is skipped quietly.
  for (const skip of skipped) {
    const tell = isLoss(skip) ? "warn" : "notice";
    reporter[tell](`In ${name}, skipped ${describeSkipped(skip, unit)}.`);
  }
  for (const notice of notices) reporter.warn(notice);
}
