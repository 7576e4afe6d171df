// Every address of the site, for pages and for browser scripts.

import type { Puzzle } from "../pipeline/rules/bee.ts";
import { formatDay } from "../pipeline/rules/days.ts";
import { SITE } from "./setup.ts";

const BASE = SITE.base;

export const HOME_URL = BASE;
export const LEADERBOARD_URL = `${BASE}bee/`;
export const LOOKUP_URL = `${BASE}lookup/`;
export const WORDS_URL = `${BASE}words/`;
export const PLAY_URL = `${BASE}play/`;
export const EMBED_URL = `${BASE}embed/`;
export const PRINT_URL = `${BASE}print/`;
export const RANDOM_PLAY_URL = `${PLAY_URL}?random`;
export const TILES_URL = `${BASE}tiles/`;
export const CHAINS_URL = `${BASE}chains/`;
export const ABOUT_URL = `${BASE}about/`;

/** A file by its path from the site's root. */
export function fileUrl(path: string): string {
  return BASE + path;
}

/** A file of the data set, such as one that the manifest names. */
export function dataUrl(path: string): string {
  return `${BASE}data/${path}`;
}

export function puzzleQuery(letters: string, center?: string | null): URLSearchParams {
  return new URLSearchParams(center ? { letters, center } : { letters });
}

export function lookupUrl(letters: string, center?: string | null): string {
  return `${LOOKUP_URL}?${puzzleQuery(letters, center)}`;
}

export function playUrl({ letters, center }: Puzzle): string {
  return `${PLAY_URL}?${puzzleQuery(letters, center)}`;
}

export function dayUrl(day: number): string {
  return `${PLAY_URL}?date=${formatDay(day)}`;
}

/** A pool's own page if it has one, and otherwise the lookup page. */
export function poolUrl(letters: string, hasPage: boolean): string {
  return hasPage ? `${LEADERBOARD_URL}${encodeURIComponent(letters)}/` : lookupUrl(letters);
}

/** A puzzle's own page if it has one, and otherwise the lookup page. */
export function puzzleUrl({ letters, center }: Puzzle, hasPage: boolean): string {
  if (!hasPage) return lookupUrl(letters, center);
  return `${poolUrl(letters, true)}${encodeURIComponent(center)}/`;
}

/** Links to a pool's puzzles, of which those with these centers have pages. */
export function linkAmong(paged: string): (puzzle: Puzzle) => string {
  return (puzzle) => puzzleUrl(puzzle, paged.includes(puzzle.center));
}

/** The letters and center in a path that is shaped like a pool's or a puzzle's. */
export function readBeeUrl(path: string): { letters: string; center?: string } | null {
  if (!path.startsWith(LEADERBOARD_URL)) return null;
  try {
    const rest = decodeURI(path.slice(LEADERBOARD_URL.length));
    const match = /^(\p{L}{5,})(?:\/(\p{L}))?\/?$/u.exec(rest);
    return match && { letters: match[1], center: match[2] };
  } catch {
    return null;
  }
}
