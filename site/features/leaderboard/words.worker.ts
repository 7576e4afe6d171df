// Scores and searches the leaderboard of words in a worker, so that typing stays smooth.

import type { WordView } from "../../../pipeline/bee/search/view.ts";
import { WordBoard } from "../../../pipeline/bee/search/word-board.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { unpackMarked } from "../../components/marks.ts";
import { SITE } from "../../setup.ts";
import { answerRequests } from "./answer-requests.ts";

answerRequests<{ view: WordView; csv?: boolean }>(async () => {
  const { words, marks } = unpackMarked(await fetchArtifacts("beeWords", "masked"));
  const board = new WordBoard(words, marks, SITE);
  return ({ view, csv }) =>
    csv ? new Blob(["\uFEFF", board.csv(view)], { type: "text/csv" }) : board.page(view);
});
