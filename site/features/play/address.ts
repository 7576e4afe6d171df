// The game's own addresses. Its links stay inside the embed or the preview, if it is in one.
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { formatDay } from "../../../pipeline/rules/days.ts";
import { EMBED_URL, PLAY_URL } from "../../urls.ts";

/** The query with which the page was opened. */
export const QUERY = new URLSearchParams(globalThis.location?.search);

export const IS_EMBED = globalThis.location?.pathname.startsWith(EMBED_URL);

export function gameUrl(parameters: Record<string, string> = {}): string {
  const kept = [...QUERY].filter(([name]) => name === "share" || name === "preview");
  const query = String(new URLSearchParams([...Object.entries(parameters), ...kept]));
  return (IS_EMBED ? EMBED_URL : PLAY_URL) + (query && `?${query.replace(/=(?=&|$)/g, "")}`);
}

export const dayGameUrl = (day: number): string => gameUrl({ date: formatDay(day) });

export const puzzleGameUrl = ({ letters, center }: Puzzle): string => gameUrl({ letters, center });
