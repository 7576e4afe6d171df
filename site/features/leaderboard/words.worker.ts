// Holds the board of words off the page's thread.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import type { WordView } from "../../../pipeline/bee/search/view.ts";
import { WordBoard } from "../../../pipeline/bee/search/word-board.ts";
import { fetchArtifact, fetchManifest } from "../../components/loading/fetch-data.ts";
import { answerRequests } from "./answer-requests.ts";

answerRequests<{ view: WordView }>(async () => {
  const manifest = await fetchManifest();
  const [{ packed }, masked] = await Promise.all([
    fetchArtifact(manifest, "beeWords"),
    fetchArtifact(manifest, "masked"),
  ]);
  const board = new WordBoard({ ...unpackWords(packed), masked: masked.words }, manifest.options);
  return ({ view }) => board.page(view);
});
