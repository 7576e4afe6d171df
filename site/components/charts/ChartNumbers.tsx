import type { VNode } from "preact";
import { formatNumber } from "../../setup.ts";

/** A chart's numbers as a table. */
export function ChartNumbers(props: {
  headings: string[];
  rows: { name: string; values: number[] }[];
}): VNode {
  return (
    <table>
      <thead>
        <tr>
          {props.headings.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(({ name, values }) => (
          <tr>
            <th scope="row">{name}</th>
            {values.map((value) => (
              <td>{formatNumber(value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
