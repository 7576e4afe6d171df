// Holds the boards off the page's thread. Its first message says whether the words arrived, and
// each later one answers the request with the same id.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { Boards, type Line } from "../../../pipeline/bee/search/boards.ts";
import { BYTE_ORDER_MARK, linesAsCsv } from "../../../pipeline/bee/search/csv.ts";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import type { View } from "../../../pipeline/bee/search/view.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { fetchArtifact, fetchManifest } from "../../browser/fetch-data.ts";

export interface Answers {
  page: Page<Line>;
  csv: Blob;
}

export interface Request {
  id: number;
  want: keyof Answers;
  view: View;
}

export type Reply<Answer> = { answer: Answer } | { mistake: string };

async function start(): Promise<void> {
  const manifest = await fetchManifest();
  const { packed, list } = await fetchArtifact(manifest, "beeWords");
  const boards = new Boards(unpackWords(packed), manifest.options);
  const csv = (view: View): Blob =>
    new Blob([BYTE_ORDER_MARK, linesAsCsv(boards.lines(view), list, view.common)], {
      type: "text/csv",
    });

  addEventListener("message", ({ data: { id, want, view } }: MessageEvent<Request>) => {
    try {
      postMessage({ id, answer: want === "page" ? boards.page(view) : csv(view) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      postMessage({ id, mistake: error.message });
    }
  });
}

start().then(
  () => postMessage({ ready: true }),
  () => postMessage({ ready: false }),
);
