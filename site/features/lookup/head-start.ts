// Asks for the words of the letters in the address, while the page's larger scripts are still loading.
import { parsePuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { SITE } from "../../setup.ts";
import { fetchLetterFiles } from "./letter-files.ts";

async function start(): Promise<void> {
  const typed = new URLSearchParams(location.search).get("letters") ?? "";
  await fetchLetterFiles(parsePuzzle(typed, SITE).letters);
}

// The page's own script meets the same mistake or failure, and reports it.
start().catch(() => {});
