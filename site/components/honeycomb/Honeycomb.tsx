import type { VNode } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { capitals } from "../../setup.ts";

interface Props {
  letters: string;
  /** A pool has none. */
  center?: string;
  linkTo(puzzle: Puzzle): string;
}

/** Each letter but the center leads to the puzzle that has it as the center. */
export function Honeycomb({ letters, center, linkTo }: Props): VNode {
  return (
    <nav class="honeycomb" aria-label="Choose the center">
      {center && <b>{capitals(center)}</b>}
      {[...letters.replace(center ?? "", "")].map((letter) => (
        <a href={linkTo({ letters, center: letter })}>{capitals(letter)}</a>
      ))}
    </nav>
  );
}
