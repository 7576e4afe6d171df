// A records folder and a bag, for solving small games in this process.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { Solver } from "../../pipeline/jobs/tiles/solve.ts";
import { loadGame } from "../../pipeline/records/game.ts";
import { readRecords } from "../../pipeline/records/records.ts";
import { silentReporter } from "../../pipeline/reporter.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { defaultSettings } from "../../pipeline/settings/settings.ts";
import { hashWords } from "../../pipeline/words/word-list.ts";
import { tempFolder } from "../support/folders.ts";

export const LIMITS = { threads: 1, deadline: Infinity, interrupt: new AbortController().signal };

export function project(bag: string) {
  vi.stubEnv("XDG_CACHE_HOME", tempFolder());
  const settings = { ...defaultSettings(tempFolder({ "bag.txt": bag })), bag: "bag.txt" };
  const folder = join(settings.folder, settings.records);
  const warnings: string[] = [];
  const reporter = { ...silentReporter, warn: (message) => warnings.push(message) };
  const paths = (kind) =>
    readdirSync(folder)
      .filter((name) => name.startsWith(kind))
      .sort()
      .map((name) => join(folder, name));
  return {
    folder,
    reporter,
    warnings,
    paths,
    async open(words, name = "ours") {
      const text = words.toSorted().join("\n");
      const options = { alphabet: ENGLISH };
      const list = {
        name,
        text,
        size: words.length,
        hash: hashWords(text),
        options,
        decoding: options,
      };
      return readRecords({ list, settings, game: await loadGame(list, settings) });
    },
    solve: (records, limits = {}) =>
      new Solver(records, { ...LIMITS, ...limits }, reporter).solve(),
    read: (kind) => JSON.parse(readFileSync(paths(kind)[0], "utf8")),
    write: (kind, json) => writeFileSync(paths(kind)[0], JSON.stringify(json)),
  };
}
