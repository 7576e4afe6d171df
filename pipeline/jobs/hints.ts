// Hints from a player's files, and the words of SCOWL that hints need beside the list's own.
import { packWords } from "../artifacts/front-coding.ts";
import type { ArtifactBody } from "../artifacts/schemas.ts";
import { type Advice, advise } from "../bee/hints/advice.ts";
import { CERTAIN_LEVEL, findCandidates } from "../bee/hints/candidates.ts";
import { checkHintsPage } from "../bee/hints/check-page.ts";
import { type FoundWords, readFoundWords } from "../bee/hints/found-words.ts";
import { type HintsPage, readHintsPage } from "../bee/hints/hints-page.ts";
import { accepts, isUsable } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import type { TypedPuzzle } from "../rules/typed-letters.ts";
import { formatNumber } from "../rules/wording.ts";
import { readTextFile, STANDARD_INPUT } from "../words/text-file.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import { findMaskedWords } from "./masking/masked-words.ts";
import type { Settings } from "./settings.ts";

export interface HintsFiles {
  found?: string;
  grid?: string;
  refused?: string;
}

export interface Coached {
  found: FoundWords;
  advice: Advice;
}

/** A hints page with all its readers' comments is a tenth of this. */
const MAX_CHARACTERS = 1_000_000;

/** With no center, the hints page must name one. */
export async function coach(
  { letters, center: typedCenter }: TypedPuzzle,
  files: HintsFiles,
  list: WordList,
  settings: Settings,
): Promise<Coached> {
  const pasted = files.grid === undefined ? {} : await readPage(files.grid, list);
  const center = typedCenter ?? (pasted.puzzle?.letters === letters ? pasted.puzzle.center : null);
  if (center === null) throw new InputError("Name the puzzle's center with --center.");
  const puzzle = { letters, center };
  const page = checkHintsPage(pasted, puzzle, list.options.alphabet);
  const found = readFoundWords(await readWords(files.found, list), puzzle, list.options);
  const struck = readFoundWords(await readWords(files.refused, list), puzzle, list.options).words;

  const isAnswer = (word: string): boolean => accepts(puzzle, word);
  const words = splitWords(list.text).filter(isAnswer);
  const common = await list.common?.load();
  const masked = new Set(await findMaskedWords(list, settings));
  const answers = words.map((word) => ({
    word,
    common: common?.has(word) ?? true,
    masked: masked.has(word),
  }));
  const candidates = findCandidates(puzzle, answers, await findLevels(list, settings, isAnswer));
  const game = { letters, candidates, hasCommon: !!common, found: found.words, struck, page };
  return { found, advice: advise(game) };
}

const nameOf = (path: string): string => (path === STANDARD_INPUT ? "Standard input" : path);

async function readPasted(path: string, { decoding }: WordList): Promise<string> {
  if (path === "") throw new InputError("The name of a file is empty. Give its path.");
  const text = await readTextFile(path, nameOf(path), decoding, (all) => all);
  if (text.length <= MAX_CHARACTERS) return text;
  const limit = formatNumber(MAX_CHARACTERS);
  throw new InputError(`${nameOf(path)} has over ${limit} characters, too many for one puzzle.`);
}

async function readPage(path: string, list: WordList): Promise<HintsPage> {
  const page = readHintsPage(await readPasted(path, list), list.options);
  if (page) return page;
  throw new InputError(
    `${nameOf(path)} has no totals, grid or two-letter list. Copy them from the Times's hints page.`,
  );
}

async function readWords(path: string | undefined, list: WordList): Promise<string> {
  if (path === undefined) return "";
  const text = await readPasted(path, list);
  const page = readHintsPage(text, list.options);
  if (!page?.cells && !page?.starts) return text;
  throw new InputError(`${nameOf(path)} is a hints page, not a list of words. Give it to --grid.`);
}

/** Each word's level. A word that the list lacks is left out if it would be masked. */
async function findLevels(
  list: WordList,
  settings: Settings,
  isWanted: (word: string) => boolean,
): Promise<Map<string, number>> {
  const wanted = [...((await list.scowlLevels?.()) ?? [])].filter(([word]) => isWanted(word));
  const levels = new Map(wanted);
  const unlisted = new Set(levels.keys());
  for (const word of splitWords(list.text)) {
    if (unlisted.delete(word) && (levels.get(word) as number) <= CERTAIN_LEVEL) levels.delete(word);
  }
  const text = [...unlisted].sort().join("\n");
  for (const word of await findMaskedWords({ ...list, text }, settings)) levels.delete(word);
  return levels;
}

/** The same as an artifact, for the browser. */
export async function findHintWords(
  list: WordList,
  settings: Settings,
): Promise<ArtifactBody<"hintWords">> {
  const levels = await findLevels(list, settings, isUsable);
  const words = [...levels.keys()].sort();
  return {
    levels: [...new Set(levels.values())]
      .sort((a, b) => a - b)
      .map((level) => {
        const ofLevel = words.filter((word) => levels.get(word) === level);
        return { level, packed: packWords(ofLevel, () => false) };
      }),
  };
}
