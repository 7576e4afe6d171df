// Answers for the letters in the address: with their own page if they have one, or else right here.

import { render } from "preact";
import { isWithin, type PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle, type TypedPuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { capitals, SITE } from "../../setup.ts";
import { LOOKUP_URL, poolUrl, puzzleUrl } from "../../urls.ts";
import { activate } from "../puzzle/activate.ts";
import type { Catalog, PoolPuzzle } from "../puzzle/catalog.ts";
import type { Links } from "../puzzle/PoolParts.tsx";
import { PoolView } from "../puzzle/PoolView.tsx";
import { PuzzleView, puzzleTitle } from "../puzzle/PuzzleView.tsx";
import { loadCatalog } from "./load-catalog.ts";

const prompt = document.getElementById("prompt") as HTMLElement;
const status = document.getElementById("status") as HTMLElement;
const result = document.getElementById("result") as HTMLElement;
const limit: PageLimit = JSON.parse(result.dataset.limit ?? "");

/** Where only some puzzles have pages, links come back here, to be sent on if need be. */
function linksFor({ isStandard }: Catalog): Links {
  const hasPage = (letters: string): boolean => limit === "all" && isStandard(letters);
  return {
    poolLink: (letters) => poolUrl(letters, hasPage(letters)),
    puzzleLink: (puzzle) => puzzleUrl(puzzle, hasPage(puzzle.letters)),
  };
}

/** What the address asks for. Throws an InputError that says what is wrong with it. */
function readQuestion(): TypedPuzzle {
  const query = new URLSearchParams(location.search);
  return parsePuzzle(query.get("letters") ?? "", SITE, query.get("center") || null);
}

function answer(catalog: Catalog, { letters, center }: TypedPuzzle): void {
  const pool = catalog.poolOf(letters);
  const puzzle = pool.puzzles.find((candidate) => candidate.center === center);
  const hasPage = (candidate: PoolPuzzle): boolean =>
    pool.standard && isWithin(limit, { ...candidate, score: candidate.full.score });
  // `wordpeak start` sends readers here, to stay, from the pages that it has yet to write.
  const mustStay = new URLSearchParams(location.search).has("stay");
  if (!mustStay && (puzzle ? hasPage(puzzle) : pool.puzzles.some(hasPage))) {
    location.replace(puzzle ? puzzleUrl(puzzle, true) : poolUrl(letters, true));
    return;
  }

  const props = { pool, links: linksFor(catalog) };
  document.title = `${puzzle ? puzzleTitle(puzzle) : capitals(letters)} · ${result.dataset.site}`;
  prompt.remove();
  // Nothing carries over from the last puzzle, such as its revealed answers.
  render(null, result);
  result.replaceChildren();
  render(puzzle ? <PuzzleView {...props} puzzle={puzzle} /> : <PoolView {...props} />, result);
  activate(result);
}

/** With the words at hand, a link to another lookup is answered without loading the page again. */
function followLinks(catalog: Catalog): void {
  addEventListener("popstate", () => answer(catalog, readQuestion()));
  result.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.pathname !== LOOKUP_URL || wantsNewTab) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    answer(catalog, readQuestion());
    result.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

async function start(): Promise<void> {
  try {
    const question = readQuestion();
    const catalog = await loadCatalog(status);
    answer(catalog, question);
    followLinks(catalog);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    status.classList.add("error");
    status.textContent = error.message;
    prompt.addEventListener("input", () => status.replaceChildren());
  }
}

if (new URLSearchParams(location.search).get("letters")) start();
