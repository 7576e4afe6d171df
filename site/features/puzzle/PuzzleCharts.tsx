// The charts and the picture of a puzzle's page. Only a browser draws them, and it loads this file
// after the page's first scripts, so they add nothing to the pages that are built ahead.
import { sum } from "d3-array";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { placingOf, type ScoreCounts } from "../../../pipeline/rules/places.ts";
import { ColumnChart } from "../../components/charts/ColumnChart.tsx";
import { bandsPerTick, scoreBands } from "../../components/charts/score-figures.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { messages } from "../../messages/messages.ts";
import { formatNumber } from "../../setup.ts";
import type { PoolPuzzle } from "./answers.ts";
import { SourcesChart } from "./SourcesChart.tsx";

export { downloadPicture } from "../../components/honeycomb/picture.tsx";

const t = messages("puzzleCharts");

const MARK = "▲";

/** A histogram of all standard puzzles, with a mark under this score. */
export function PlaceChart({
  counts,
  score,
}: {
  counts: ScoreCounts;
  score: number;
}): VNode | null {
  const placing = placingOf(counts, score);
  if (!placing) return null;
  const bands = scoreBands(counts);
  const marked = bands.findIndex(({ to }) => score <= to);
  const tickEvery = bandsPerTick(bands);
  const columns = bands.map(({ from, count }, at) => {
    // A number that is near the mark would run into it.
    const hasNumber = at % tickEvery === 0 && Math.abs(at - marked) > bands.length / 12;
    const number = hasNumber ? formatNumber(from) : undefined;
    return { value: count, isMarked: at === marked, tick: at === marked ? MARK : number };
  });
  const lower = sum(counts, ([other, count]) => (other < score ? count : 0));
  const label = t.scoreRange({ lowest: counts[counts.length - 1][0], highest: counts[0][0] });
  return (
    <figure class="place-chart">
      <figcaption>{t.placeTitle({ lower, higher: placing.place - 1 })}</figcaption>
      <ColumnChart label={label} columns={columns} lineCount={2} format={formatNumber} />
      <p class="note">{`${label}. ${t.thisPuzzle({ mark: MARK, score })}`}</p>
    </figure>
  );
}

/** Folded like the hints, as it tells how some answers end. */
export function FoldedSources({ puzzle }: { puzzle: PoolPuzzle }): VNode | null {
  const [isOpened, setOpened] = useState(false);
  // An ending may spell an offensive word that is no answer of this puzzle.
  const offensive = useLoaded(async () => {
    const { words, rude, unlisted } = (await fetchArtifacts("masked")).masked;
    return [...words, ...rude, ...unlisted];
  }, isOpened);
  const words = offensive.value;
  return puzzle.full.score === 0 ? null : (
    <details class="card folded-sources" onToggle={() => setOpened(true)}>
      <summary>{t.sources()}</summary>
      {words ? (
        <SourcesChart answers={puzzle.answers} isOffensive={(text) => words.includes(text)} />
      ) : (
        <Loading of={offensive} />
      )}
    </details>
  );
}
