// The grid of first letters and lengths, and the two-letter list.
import type { VNode } from "preact";
import { describePlace, lengthOf, sum } from "../../../pipeline/bee/hints/counts.ts";
import type { Tables } from "../../../pipeline/bee/hints/tables.ts";
import { capitals } from "../../setup.ts";

/** With `onChoose`, each count is a button that asks for a hint. */
export function Grids(props: {
  tables: Tables;
  name: string;
  onChoose?(slot: string): void;
}): VNode | null {
  const { tables, name, onChoose } = props;
  const { lengths, totals, rows, lines } = tables;
  const choice = (text: string, slot: string): VNode | string => {
    if (!onChoose) return text;
    const label = lengthOf(slot) ? `${describePlace(slot, capitals)}: ${text}` : text;
    return (
      <button type="button" aria-label={`Hint for ${label}`} onClick={() => onChoose(slot)}>
        {text}
      </button>
    );
  };
  if (rows.length + lines.length === 0) return null;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide grid must scroll by keyboard too */}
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
            {rows.map(({ letter, counts }) => (
              <tr>
                <th>{capitals(letter)}</th>
                {counts.map((count, at) => (
                  <td>{count ? choice(`${count}`, letter + lengths[at]) : "-"}</td>
                ))}
                <td>{sum(counts)}</td>
              </tr>
            ))}
            <tr>
              <th>All</th>
              {[...totals, sum(totals)].map((total) => (
                <td>{total}</td>
              ))}
            </tr>
          </tbody>
        </table>
      </section>
      <ul class="pairs" aria-label="Two-letter list">
        {lines.map((line) => (
          <li>
            {line
              .flatMap(({ start, count }) => [" ", choice(`${capitals(start)}-${count}`, start)])
              .slice(1)}
          </li>
        ))}
      </ul>
    </>
  );
}
