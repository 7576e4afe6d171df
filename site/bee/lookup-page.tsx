// Answers for the letters in the address: with their own page if they have one, or else right here.
import { render } from "preact";
import { isWithin, type PageLimit } from "../../pipeline/artifacts/page-limit.ts";
import { capitals } from "../../pipeline/rules/alphabet.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { parseCenter, parsePool } from "../../pipeline/rules/typed-letters.ts";
import { fetchArtifact, fetchManifest } from "../scripts/fetch-data.ts";
import { loadWithRetry } from "../scripts/retry.ts";
import { poolUrl, puzzleUrl } from "../urls.ts";
import { type Catalog, openCatalog, type PoolPuzzle } from "./catalog.ts";
import type { Links } from "./PoolParts.tsx";
import { PoolView } from "./PoolView.tsx";
import { PuzzleView, puzzleTitle } from "./PuzzleView.tsx";
import { alphabet, spell } from "./spelling.ts";
import { showStandings } from "./standings.ts";

const prompt = document.getElementById("prompt") as HTMLElement;
const status = document.getElementById("status") as HTMLElement;
const result = document.getElementById("result") as HTMLElement;
const limit: PageLimit = JSON.parse(result.dataset.limit ?? "");

async function fetchCatalog(): Promise<Catalog> {
  const manifest = await fetchManifest();
  const [beeWords, masked] = await Promise.all([
    fetchArtifact(manifest, "beeWords"),
    fetchArtifact(manifest, "masked"),
  ]);
  return openCatalog({ ...manifest, beeWords, masked });
}

/** Where only some puzzles have pages, links come back here, to be sent on if need be. */
function linksFor({ isStandard }: Catalog): Links {
  const hasPage = (letters: string): boolean => limit === "all" && isStandard(letters);
  return {
    poolLink: (letters) => poolUrl(letters, hasPage(letters)),
    puzzleLink: (puzzle) => puzzleUrl(puzzle, hasPage(puzzle.letters)),
  };
}

async function answer(letters: string, center: string | null): Promise<void> {
  const catalog = await loadWithRetry(status, "the words", fetchCatalog);
  const pool = catalog.poolOf(letters);
  const puzzle = pool.puzzles.find((candidate) => candidate.center === center);
  const hasPage = (candidate: PoolPuzzle): boolean =>
    pool.standard && isWithin(limit, { ...candidate, score: candidate.full.score });
  if (puzzle ? hasPage(puzzle) : pool.puzzles.some(hasPage)) {
    location.replace(puzzle ? puzzleUrl(puzzle, true) : poolUrl(letters, true));
    return;
  }

  const props = { pool, links: linksFor(catalog), live: true };
  document.title = `${puzzle ? puzzleTitle(puzzle) : capitals(letters)} · ${result.dataset.site}`;
  prompt.remove();
  render(puzzle ? <PuzzleView {...props} puzzle={puzzle} /> : <PoolView {...props} />, result);
  await showStandings();
}

const query = new URLSearchParams(location.search);
const [typedPool, typedCenter] = [query.get("letters"), query.get("center")];
if (typedPool) {
  (prompt.querySelector("input") as HTMLInputElement).value = typedPool;
  try {
    const letters = parsePool(spell(typedPool), alphabet());
    answer(letters, typedCenter ? parseCenter(spell(typedCenter), letters) : null);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    status.classList.add("error");
    status.textContent = error.message;
    prompt.addEventListener("input", () => status.replaceChildren());
  }
}
