// Holds the board of words off the page's thread.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import type { WordView } from "../../../pipeline/bee/search/view.ts";
import { WordBoard } from "../../../pipeline/bee/search/word-board.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { SITE } from "../../setup.ts";
import { answerRequests } from "./answer-requests.ts";

answerRequests<{ view: WordView }>(async () => {
  const { beeWords, masked } = await fetchArtifacts("beeWords", "masked");
  const board = new WordBoard({ ...unpackWords(beeWords.packed), masked: masked.words }, SITE);
  return ({ view }) => board.page(view);
});
