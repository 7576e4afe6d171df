// Fetches the files that hold a pool's words. The page itself names them, in LetterFiles.astro, and
// each name has a hash of the content. So all the words that a page gets come from one build.
import type { LetterWords, Manifest } from "../../../pipeline/artifacts/schemas.ts";
import { fetchJson } from "../../components/loading/fetch-data.ts";
import { dataUrl } from "../../urls.ts";

/** Global, because head-start.ts is bundled apart, with a copy of this module. */
const shared = globalThis as { letterRequests?: Map<string, Promise<LetterWords>> };
const requests = shared.letterRequests ?? new Map();
shared.letterRequests = requests;

/** Each file is fetched once, unless that fails. */
export function fetchLetterFiles(letters: string): Promise<LetterWords[]> {
  const tag = document.querySelector("[data-letter-files]") as HTMLElement;
  const files: Manifest["letterFiles"] = JSON.parse(tag.dataset.letterFiles as string);
  const wanted = Object.keys(files).filter((letter) => letters.includes(letter));
  for (const letter of wanted.filter((one) => !requests.has(one))) {
    const request = fetchJson<LetterWords>(dataUrl(files[letter].path));
    request.catch(() => requests.delete(letter));
    requests.set(letter, request);
  }
  return Promise.all(wanted.map((letter) => requests.get(letter)));
}
