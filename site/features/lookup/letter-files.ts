// Fetches the files that hold a pool's words, which the page names in DataFiles.astro.
import type { LetterWords } from "../../../pipeline/artifacts/schemas.ts";
import { type DataFiles, fetchJson, filesOfPage } from "../../components/loading/fetch-data.ts";
import { dataUrl } from "../../urls.ts";

/** Global, because head-start.ts is bundled apart, with a copy of this module. */
const shared = globalThis as { letterRequests?: Map<string, Promise<LetterWords>> };
const requests = shared.letterRequests ?? new Map();
shared.letterRequests = requests;

/** Each file is fetched once, unless that fails. */
export function fetchLetterFiles(letters: string): Promise<LetterWords[]> {
  const files = (filesOfPage() as DataFiles).letterFiles;
  const wanted = Object.keys(files).filter((key) => [...key].every((one) => letters.includes(one)));
  for (const key of wanted.filter((one) => !requests.has(one))) {
    const request = fetchJson<LetterWords>(dataUrl(files[key].path));
    request.catch(() => requests.delete(key));
    requests.set(key, request);
  }
  return Promise.all(wanted.map((key) => requests.get(key)));
}
