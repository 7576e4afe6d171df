// The grid of first letters and lengths, and the two-letter list.
import type { VNode } from "preact";
import { lengthOf, sum } from "../../../pipeline/bee/hints/counts.ts";
import type { Tables } from "../../../pipeline/bee/hints/tables.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, compareWords, SITE } from "../../setup.ts";

const t = messages("puzzle");

const ORDER = [...SITE.alphabet].sort(compareWords).join("");
const compareLetters = (a: string, b: string): number => ORDER.indexOf(a) - ORDER.indexOf(b);

/** "G, 7 letters" or "GA". */
export function describeSlot(slot: string): string {
  return lengthOf(slot)
    ? t.cell({ letter: capitals(slot[0]), length: lengthOf(slot) })
    : capitals(slot);
}

/** With `onChoose`, each count is a button that asks for a hint. */
export function Grids(props: {
  tables: Tables;
  name: string;
  onChoose?(slot: string): void;
}): VNode | null {
  const { tables, name, onChoose } = props;
  const { lengths, totals } = tables;
  const rows = tables.rows.toSorted((a, b) => compareLetters(a.letter, b.letter));
  const lines = tables.lines
    .toSorted((a, b) => compareLetters(a[0].start[0], b[0].start[0]))
    .map((line) => line.toSorted((a, b) => compareLetters(a.start[1], b.start[1])));
  const choice = (text: string, slot: string): VNode | string => {
    if (!onChoose) return text;
    const label = lengthOf(slot) ? `${describeSlot(slot)}: ${text}` : text;
    return (
      <button type="button" aria-label={t.hintFor({ label })} onClick={() => onChoose(slot)}>
        {text}
      </button>
    );
  };
  if (rows.length + lines.length === 0) return null;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide grid must scroll by keyboard too */}
      <section class="scroll" tabIndex={0} aria-label={t.grid({ name })}>
        <table>
          <thead>
            <tr>
              <td />
              {lengths.map((length) => (
                <th>{length}</th>
              ))}
              <th>{t.all()}</th>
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
              <th>{t.all()}</th>
              {[...totals, sum(totals)].map((total) => (
                <td>{total}</td>
              ))}
            </tr>
          </tbody>
        </table>
      </section>
      <ul class="pairs" aria-label={t.starts()}>
        {lines.map((line) => (
          <li>
            {onChoose
              ? line.map(({ start, count }) => <>{choice(`${capitals(start)}-${count}`, start)} </>)
              : capitals(line.map(({ start, count }) => `${start}-${count}`).join(" "))}
          </li>
        ))}
      </ul>
    </>
  );
}
