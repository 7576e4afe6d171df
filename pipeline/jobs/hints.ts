// Hints from a player's files, and the words of SCOWL that hints need beside the list's own.

import { packWords } from "../artifacts/front-coding.ts";
import type { ArtifactBody } from "../artifacts/schemas.ts";
import { type Marks, markAnswer } from "../bee/answers.ts";
import { type Advice, advise } from "../bee/hints/advice.ts";
import { CERTAIN_LEVEL, findCandidates } from "../bee/hints/candidates.ts";
import { checkHintsPage } from "../bee/hints/check-page.ts";
import { type FoundWords, readFoundWords, readPastedWords } from "../bee/hints/found-words.ts";
import { readHintsPage } from "../bee/hints/hints-page.ts";
import { readTextFile, STANDARD_INPUT } from "../files/text-file.ts";
import { loadMarks } from "../masking/marks.ts";
import type { Reporter } from "../reporter.ts";
import { accepts, BEE, isUsable } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { hasWord } from "../rules/tile-game.ts";
import type { TypedPuzzle } from "../rules/typed-letters.ts";
import { formatNumber } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import { splitWords, type WordList } from "../words/word-list.ts";

/** All but the total are the paths of files. */
export interface HintsRequest {
  total?: number;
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
  request: HintsRequest,
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<Coached> {
  const { options } = list;
  const [foundText, gridText, refusedText] = await Promise.all(
    [request.found, request.grid, request.refused].map((path) => readPasted(path, list)),
  );
  const pageInFound = readHintsPage(foundText, options);
  const pageInGrid = readHintsPage(gridText, options);
  if (request.grid !== undefined && !pageInGrid) {
    throw new InputError(
      `${nameOf(request.grid)} has no totals, grid or two-letter list. Copy them from the Times's hints page.`,
    );
  }
  const pasted = { ...pageInFound, ...pageInGrid };
  const center = typedCenter ?? (pasted.puzzle?.letters === letters ? pasted.puzzle.center : null);
  if (center === null) throw new InputError("Name the puzzle's center with --center.");
  const puzzle = { letters, center };
  const page = checkHintsPage(pasted, puzzle, list.options.alphabet);
  const found = readPastedWords(
    request.found === undefined ? gridText : foundText,
    puzzle,
    options,
  );
  if (
    request.found !== undefined &&
    (pageInFound?.cells || pageInFound?.starts) &&
    found.words.length === 0
  ) {
    throw new InputError(
      `${nameOf(request.found)} is a hints page, not a list of words. Give it to --grid.`,
    );
  }
  const struck = readFoundWords(refusedText, puzzle, options).words;

  const isAnswer = (word: string): boolean => accepts(puzzle, word, BEE);
  const marks = await loadMarks(list, settings, reporter);
  const answers = splitWords(list.text)
    .filter(isAnswer)
    .map((word) => markAnswer(word, marks, BEE));
  const candidates = findCandidates(puzzle, answers, await findLevels(list, marks, isAnswer));
  const game = { letters, candidates, found: found.words, struck, page, typedTotal: request.total };
  return { found, advice: advise(game) };
}

const nameOf = (path: string): string => (path === STANDARD_INPUT ? "Standard input" : path);

async function readPasted(path: string | undefined, { decoding }: WordList): Promise<string> {
  if (path === undefined) return "";
  if (path === "") throw new InputError("The name of a file is empty. Give its path.");
  const text = await readTextFile(path, nameOf(path), decoding, (all) => all);
  if (text.length <= MAX_CHARACTERS) return text;
  const limit = formatNumber(MAX_CHARACTERS);
  throw new InputError(`${nameOf(path)} has over ${limit} characters, too many for one puzzle.`);
}

/** SCOWL's level for each wanted word, but for the list's certain words and unlisted offensive ones. */
async function findLevels(
  list: WordList,
  { masked, rude }: Marks,
  isWanted: (word: string) => boolean,
): Promise<Map<string, number>> {
  const words = splitWords(list.text);
  const levels = new Map<string, number>();
  (await list.scowlLevels?.())?.forEach((level, word) => {
    if (!isWanted(word)) return;
    const isListed = hasWord(words, word);
    if (isListed ? level > CERTAIN_LEVEL : !masked.has(word) && !rude.has(word))
      levels.set(word, level);
  });
  return levels;
}

/** The levels of all usable words, as an artifact for the browser. */
export async function findHintWords(
  list: WordList,
  marks: Marks,
): Promise<ArtifactBody<"hintWords">> {
  const levels = await findLevels(list, marks, (word) => isUsable(word, list.options.rules));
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
