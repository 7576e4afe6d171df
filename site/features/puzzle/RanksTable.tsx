import type { VNode } from "preact";
import { ranksFor } from "../../../pipeline/rules/ranks.ts";
import { formatNumber } from "../../../pipeline/rules/wording.ts";

/** A way to score the puzzle: the points that it has in all, and those that the player has. */
export interface Scale {
  name: string;
  total: number;
  earned: number;
}

/** The index of the best rank that the player has reached, or -1 before their first point. */
export function rankReached({ total, earned }: Scale): number {
  return earned === 0 ? -1 : ranksFor(total).findLastIndex(({ points }) => points <= earned);
}

export function RanksTable({ scales }: { scales: Scale[] }): VNode {
  const columns = scales.map((scale) => ({
    ranks: ranksFor(scale.total),
    reached: rankReached(scale),
  }));
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th>Rank</th>
          {scales.map(({ name }) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0].ranks.map(({ name }, index) => (
          <tr>
            <th>{name}</th>
            {columns.map(({ ranks, reached }) => {
              const points = formatNumber(ranks[index].points);
              return <td>{index === reached ? <mark>{points}</mark> : points}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
