// The scores of the matches against those of all puzzles. The columns are shares and not counts, or a
// few matches could not be seen beside 50,000 puzzles.
import { greatest, sum } from "d3-array";
import type { JSX } from "preact";
import { ChartNumbers } from "../../components/charts/ChartNumbers.tsx";
import { ColumnChart } from "../../components/charts/ColumnChart.tsx";
import {
  type Band,
  bandsPerTick,
  type HistogramFigures,
} from "../../components/charts/score-figures.ts";
import { Rich } from "../../components/Rich.tsx";
import { messages } from "../../messages/messages.ts";
import { formatNumber, SITE } from "../../setup.ts";
import { IF_WIDE } from "./controls.tsx";

const t = messages("boardPages");
const column = messages("columns");
const percent = new Intl.NumberFormat(SITE.locale, { style: "percent", maximumFractionDigits: 1 });

/** The title is also the legend. */
const LEGEND = {
  matches: (text: string) => <span class="legend best">{text}</span>,
  all: (text: string) => <span class="legend behind">{text}</span>,
};

const span = ({ from, to }: Band): string =>
  from === to ? formatNumber(from) : t.band({ from, to });

function sharesOf(bands: Band[]): number[] {
  const total = sum(bands, ({ count }) => count) || 1;
  return bands.map(({ count }) => count / total);
}

export function Histogram(props: HistogramFigures & { pools: boolean }): JSX.Element {
  const { best, all, matches } = props;
  const { bands } = matches ?? all;
  const values = { best, median: all.median, pools: String(props.pools) };
  const title = matches ? t.matchScores({ ...values, matches: matches.median }) : t.scores(values);
  const fullest = greatest(bands, ({ count }) => count) as Band;
  const behind = matches && sharesOf(all.bands);
  const tickEvery = bandsPerTick(bands);
  return (
    <>
      <h2>
        <Rich text={title} tags={LEGEND} />
      </h2>
      <ColumnChart
        label={t.scoresNote({ band: span(fullest), count: fullest.count })}
        lineCount={2}
        format={percent.format}
        columns={sharesOf(bands).map((value, at) => ({
          value,
          behind: behind?.[at],
          tick: at % tickEvery === 0 ? formatNumber(bands[at].from) : undefined,
          isMarked: true,
        }))}
      />
      <details class="note">
        <summary>
          <Rich text={t.scoresNumbers()} tags={IF_WIDE} />
        </summary>
        <p>{t.scoresMethod()}</p>
        <ChartNumbers
          headings={[column.points(), ...(matches ? [t.matches()] : []), t.all()]}
          rows={all.bands.map((band, at) => ({
            name: span(band),
            values: matches ? [bands[at].count, band.count] : [band.count],
          }))}
        />
      </details>
    </>
  );
}
