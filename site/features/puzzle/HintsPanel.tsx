import type { VNode } from "preact";
import { isBingo } from "../../../pipeline/rules/bee.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { capitals } from "../../setup.ts";
import { type MarkedAnswer, tally } from "./answers.ts";
import { type Hints, hintsFor } from "./hints.ts";

interface Props {
  name: string;
  answers: readonly MarkedAnswer[];
  found: readonly MarkedAnswer[];
  open: boolean;
}

/** The hints for those answers that the player has yet to find. */
export function HintsPanel({ name, answers, found, open }: Props): VNode {
  const left = found.length === 0 ? answers : answers.filter((answer) => !found.includes(answer));
  const hints = hintsFor(left.map(({ word }) => word));
  const { score, wordCount, pangramCount } = tally(left);
  const counts = [
    counted(wordCount, "word"),
    counted(score, "point"),
    counted(pangramCount, "pangram") + (pangramCount > 0 ? ` (${hints.perfectCount} perfect)` : ""),
    isBingo(answers.map(({ word }) => word)) ? "bingo" : "no bingo",
  ];
  return (
    <details class="card hints" open={open}>
      <summary>{name}</summary>
      <p>
        {found.length > 0 && "Left: "}
        {counts.join(", ")}
      </p>
      {left.length > 0 && <Grid name={name} hints={hints} />}
      {left.length > 0 && <Pairs hints={hints} />}
    </details>
  );
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function Grid({ name, hints: { lengths, grid } }: { name: string; hints: Hints }): VNode {
  const totals = lengths.map((_, column) => sum(grid.map(({ counts }) => counts[column])));
  const row = (heading: string, counts: number[]): VNode => (
    <tr>
      <th>{heading}</th>
      {counts.map((count) => (
        <td>{count || "-"}</td>
      ))}
      <td>{sum(counts)}</td>
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide grid must scroll by keyboard too
    <section class="scroll" tabIndex={0} aria-label={`${name} by first letter and length`}>
      <table>
        <thead>
          <tr>
            <td />
            {lengths.map((length) => (
              <th>{length}</th>
            ))}
            <th>All</th>
          </tr>
        </thead>
        <tbody>
          {grid.map(({ letter, counts }) => row(capitals(letter), counts))}
          {row("All", totals)}
        </tbody>
      </table>
    </section>
  );
}

/** The two-letter list, a line for each first letter. */
function Pairs({ hints: { grid, pairs } }: { hints: Hints }): VNode {
  const line = (letter: string): string =>
    pairs
      .filter(({ pair }) => pair[0] === letter)
      .map(({ pair, count }) => `${capitals(pair)}-${count}`)
      .join(" ");
  return (
    <ul class="pairs" aria-label="Two-letter list">
      {grid.map(({ letter }) => (
        <li>{line(letter)}</li>
      ))}
    </ul>
  );
}
