// Holds the boards of puzzles off the page's thread.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { Boards } from "../../../pipeline/bee/search/boards.ts";
import { BYTE_ORDER_MARK, linesAsCsv } from "../../../pipeline/bee/search/csv.ts";
import type { View } from "../../../pipeline/bee/search/view.ts";
import { fetchArtifact, fetchManifest } from "../../components/loading/fetch-data.ts";
import { answerRequests } from "./answer-requests.ts";

answerRequests<{ view: View; csv?: boolean }>(async () => {
  const manifest = await fetchManifest();
  const { packed, list } = await fetchArtifact(manifest, "beeWords");
  const boards = new Boards(unpackWords(packed), manifest.options);
  return ({ view, csv }) => {
    if (!csv) return boards.page(view);
    const text = linesAsCsv(boards.lines(view), list, view.common);
    return new Blob([BYTE_ORDER_MARK, text], { type: "text/csv" });
  };
});
