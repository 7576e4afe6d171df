// Where a puzzle's points come from, as a table with a bar in each row.
import { greatest } from "d3-array";
import type { VNode } from "preact";
import { type Answer, tally } from "../../../pipeline/rules/bee.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE } from "../../setup.ts";
import { bestEnding, longestShortWord, pointsByKind, type Source } from "./point-sources.ts";

const t = messages("puzzleCharts");
const column = messages("columns");

/** The answers must score something. */
export function SourcesChart(props: {
  answers: readonly Answer[];
  isOffensive(text: string): boolean;
}): VNode {
  const { answers, isOffensive } = props;
  const total = tally(answers);
  const parts = pointsByKind(answers, SITE.rules);
  const largest = greatest(parts, ({ score }) => score) as (typeof parts)[0];
  const best = bestEnding(answers, isOffensive);
  const ending = capitals(best?.ending ?? "");
  const short = longestShortWord(SITE.rules);
  const percentOf = ({ score }: Source): number => Math.round((100 * score) / total.score);
  const row = (name: string, source: Source, barClass?: string): VNode => (
    <tr>
      <th scope="row">
        {name}
        {source !== total && (
          <svg class="chart" width="100%" height="10" aria-hidden="true">
            <rect class={barClass} width={`${percentOf(source) || 1}%`} height="10" rx="2" />
          </svg>
        )}
      </th>
      <td>{formatNumber(source.wordCount)}</td>
      <td>{formatNumber(source.score)}</td>
    </tr>
  );
  return (
    <figure class="sources">
      <figcaption>
        {t.largestPart({ kind: largest.kind, percent: percentOf(largest) })}
        {best && ` ${t.endingEarns({ ending, percent: percentOf(best) })}`}
      </figcaption>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{column.words()}</th>
            <th scope="col">{column.points()}</th>
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => row(t.part({ kind: part.kind, short, long: short + 1 }), part))}
          {row(column.total(), total)}
        </tbody>
        {best && <tfoot>{row(t.ofWhichEnding({ ending }), best, "best")}</tfoot>}
      </table>
    </figure>
  );
}
