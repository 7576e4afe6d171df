import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { handOverHintsPage } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { LOOKUP_URL, lookupUrl, readBeeUrl } from "../../urls.ts";

/** Goes to the page's puzzle if it can. Gives a sentence on what was done, or null for other text. */
export function openHintsPage(text: string): string | null {
  const page = readHintsPage(text, SITE);
  if (!page) return null;
  const puzzle = page.puzzle ?? puzzleShown();
  if (!puzzle && page.fault) return `That hints page cannot be used. ${page.fault}`;
  handOverHintsPage(text);
  if (!puzzle) {
    return "That part of the hints page lacks the letters. Look up the puzzle's seven letters, and it will be used there.";
  }
  const url = lookupUrl(puzzle.letters, puzzle.center);
  // Going back to an address that holds the hints page would only lead forward again.
  if (new URLSearchParams(location.search).get("letters") === text) location.replace(url);
  else location.assign(url);
  return "";
}

function puzzleShown(): { letters: string; center?: string } | null {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const shown = location.pathname === LOOKUP_URL ? query : readBeeUrl(location.pathname);
  return shown?.letters && shown.center ? { letters: shown.letters, center: shown.center } : null;
}
