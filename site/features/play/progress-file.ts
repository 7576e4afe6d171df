// Saves all that this browser keeps to a file, and merges such a file into it.
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { formatDay, localDay, parseDay } from "../../../pipeline/rules/days.ts";
import { download } from "../../components/download.ts";
import { parseStored, readStorage, storedKeys, updateStorage } from "../../components/storage.ts";
import { messages } from "../../messages/messages.ts";
import { findPlayed } from "./archive.ts";
import { type Earned, mergeEarned } from "./earned.ts";
import { earnedIn, earnedKey, parseEarned, playedKey, storeEarned } from "./progress.ts";
import { LAST_KEY } from "./Resume.tsx";
import { type Choice, choiceOn, isAllowed, isSamePuzzle, type Rounds } from "./rounds.ts";

const t = messages("archive");

/** Format 1 is the same, but has no `site/earned/` keys. */
const FORMAT = 2;
const KIND = "wordpeak progress";

/** Twice what a browser will store. */
const MAX_MEGABYTES = 10;

const DAY_KEY = /^site\/day\/(\d{4}-\d\d-\d\d)$/;
const EARNED_KEY = /^site\/earned\/(\p{L}+)\/(\p{L})\/(undated|\d{4}-\d\d-\d\d)$/u;
const PUZZLE_KEY = /^(\p{L}+)\/(\p{L})\/(played|played-hints|found|struck|total|page|hints)$/u;

const NO_PUZZLE: Puzzle = { letters: "", center: "" };

export function saveProgress(): void {
  const entries = Object.fromEntries(storedKeys().map((key) => [key, readStorage(key)]));
  const text = JSON.stringify({ format: FORMAT, kind: KIND, entries }, null, 1);
  download(
    `progress-${formatDay(localDay())}.json`,
    new Blob([text], { type: "application/json" }),
  );
}

/** Says what came of it. */
export async function loadProgress(file: File, rounds: Rounds): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) return t.tooLarge({ limit: MAX_MEGABYTES });
  const { format, kind, entries } = parseStored(await file.text(), {
    format: 0,
    kind: "",
    entries: {} as Record<string, string>,
  });
  if (kind === KIND && format > FORMAT) return t.tooNew();
  const keys = Object.keys(entries ?? {}).filter(
    (key) => key === LAST_KEY || [DAY_KEY, EARNED_KEY, PUZZLE_KEY].some((form) => form.test(key)),
  );
  if (kind !== KIND || !keys.every((key) => isSound(key, entries[key]))) return t.notProgress();

  const given = keys.map((key) => ({ key, text: entries[key], game: gameOf(key, entries[key]) }));
  const allowed = given.filter(({ game }) => isAllowed(game));
  const leftOut = new Set(
    given.filter(({ game }) => !isAllowed(game)).map(({ game }) => playedKey(game)),
  );
  const displaced = mergeEntries(allowed, rounds);
  return [
    t.loaded({ count: allowed.filter(({ key }) => key.endsWith("/played")).length }),
    ...(leftOut.size > 0 ? [t.leftOut({ count: leftOut.size })] : []),
    ...(displaced > 0 ? [t.otherPuzzle({ count: displaced })] : []),
  ].join(" ");
}

/** What the game reads as it opens must have its shape, or no game would open again. */
function isSound(key: string, text: unknown): boolean {
  if (typeof text !== "string") return false;
  if (EARNED_KEY.test(key)) return parseEarned(text) !== null;
  const empty = { ...NO_PUZZLE, vetted: [], day: 0, steps: {} };
  const { letters, center, vetted, day, steps } = parseStored(text, empty);
  const isPuzzle =
    Array.isArray(vetted) &&
    [letters, center, ...vetted].every((part) => typeof part === "string") &&
    Math.abs(day) < 1e6;
  return key.startsWith("site/") ? isPuzzle : steps instanceof Object;
}

/** The game that an entry belongs to. */
function gameOf(key: string, text: string): Choice {
  const [, letters, center, name] = EARNED_KEY.exec(key) ?? PUZZLE_KEY.exec(key) ?? [];
  if (letters) return { letters, center, day: parseDay(name) ?? undefined };
  const game = parseStored<Choice>(text, NO_PUZZLE);
  if (key === LAST_KEY) return game;
  const day = parseDay(key.replace(DAY_KEY, "$1")) ?? undefined;
  return { letters: game.letters, center: game.center, vetted: game.vetted, day };
}

interface Entry {
  key: string;
  text: string;
  game: Choice;
}

/**
 * A game whose day must keep another puzzle is loaded as a game with no day. Gives the number of
 * such games.
 */
function mergeEntries(entries: Entry[], { daily, roundOf }: Rounds): number {
  const today = localDay();
  const played = findPlayed(daily, today, storedKeys());
  const fitsDay = ({ day, ...puzzle }: Choice): boolean => {
    const here = day === undefined ? null : choiceOn(daily, day);
    if (!here || (here.day === day && isSamePuzzle(here, puzzle))) return true;
    // A day to come is protected too, as it will be today.
    return here.day < today && !here.isScheduled && !played.has(here.day);
  };
  const texts = new Map(entries.map(({ key, text }) => [key, text]));
  const days = entries.filter(({ key }) => DAY_KEY.test(key));
  const displaced = days.filter(({ game }) => !fitsDay(game));

  // Both sides are scored before anything is stored, while each still has only its own words.
  const games = new Map<string, Choice>([
    ...entries
      .filter(({ key }) => EARNED_KEY.test(key))
      .map(({ key, game }) => [key, game] as const),
    ...days.map(({ game }) => [earnedKey(game), { ...game, stored: game }] as const),
  ]);
  const records = new Map<string, [Choice, Earned]>();
  for (const [key, game] of games) {
    const there =
      parseEarned(texts.get(key) ?? "") ?? earnedIn(roundOf(game), (one) => texts.get(one) ?? "");
    const target = fitsDay(game) ? game : { ...game, day: undefined };
    const own = played.get(target.day ?? -1);
    const here =
      records.get(earnedKey(target))?.[1] ??
      parseEarned(readStorage(earnedKey(target))) ??
      (own?.stored && earnedIn(roundOf(own)));
    records.set(earnedKey(target), [target, here ? mergeEarned(here, there) : there]);
  }
  const others = entries.filter(({ key, game }) => !EARNED_KEY.test(key) && fitsDay(game));

  for (const [game, earned] of records.values()) storeEarned(game, earned);
  for (const { key, text } of others) updateStorage(key, (own) => mergeText(key, own, text));
  return displaced.length;
}

/** Lists of words are united, and so are the hints taken. Of anything else, what is here stays. */
function mergeText(key: string, own: string, other: string): string {
  if (!own) return other;
  if (/\/(played|found|struck)$/.test(key)) {
    const known = own.split(/\s+/);
    return [own, ...other.split(/\s+/).filter((word) => word && !known.includes(word))].join(" ");
  }
  if (!key.endsWith("hints")) return own;
  const [here, there] = [own, other].map((text) => parseStored(text, { steps: {} }));
  return JSON.stringify({ ...here, steps: { ...there.steps, ...here.steps } });
}
