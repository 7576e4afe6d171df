// Solves and searches the leaderboard of puzzles in a worker, so that typing stays smooth.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { Boards } from "../../../pipeline/bee/search/boards.ts";
import { asCsv, BYTE_ORDER_MARK, CSV_HEADINGS, cellsOf } from "../../../pipeline/bee/search/csv.ts";
import type { View } from "../../../pipeline/bee/search/view.ts";
import { withHistogram } from "../../components/charts/score-figures.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { SITE } from "../../setup.ts";
import { answerRequests } from "./answer-requests.ts";

answerRequests<{ view: View; csv?: boolean }>(async () => {
  const { packed, list } = (await fetchArtifacts("beeWords")).beeWords;
  const boards = new Boards(unpackWords(packed), SITE);
  return ({ view, csv }) => {
    if (!csv) return withHistogram(boards.page(view));
    const text = asCsv([
      CSV_HEADINGS,
      ...boards.lines(view).map((line) => cellsOf(line, list, view.common)),
    ]);
    return new Blob([BYTE_ORDER_MARK, text], { type: "text/csv" });
  };
});
