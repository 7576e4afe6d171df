// Fetches the files that hold a pool's words, which the page names in DataFiles.astro.
import type { LetterWords } from "../../../pipeline/artifacts/schemas.ts";
import { type DataFiles, fetchJson, filesOfPage } from "../../components/loading/fetch-data.ts";
import { excludedIn } from "../../setup.ts";
import { dataUrl } from "../../urls.ts";

/** Global, because head-start.ts is bundled apart, with a copy of this module. */
const shared = globalThis as { letterRequests?: Map<string, Promise<LetterWords>> };
const requests = shared.letterRequests ?? new Map();
shared.letterRequests = requests;

/** Each file is fetched once, unless that fails. */
export function fetchLetterFiles(letters: string): Promise<LetterWords[]> {
  const { standard, all } = (filesOfPage() as DataFiles).letterFiles;
  const paths = Object.entries(excludedIn(letters) ? all : standard)
    .filter(([letter]) => letters.includes(letter))
    .map(([, { path }]) => path);
  for (const path of paths.filter((one) => !requests.has(one))) {
    const request = fetchJson<LetterWords>(dataUrl(path));
    request.catch(() => requests.delete(path));
    requests.set(path, request);
  }
  return Promise.all(paths.map((path) => requests.get(path)));
}
