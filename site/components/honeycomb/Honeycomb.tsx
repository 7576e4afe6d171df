import type { VNode } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE } from "../../setup.ts";

const t = messages("shared");

/** Only seven letters that may be used again make a honeycomb. Any others are drawn as a wheel. */
export const IS_WHEEL = !SITE.rules.reuse || SITE.rules.letters !== 7;

/** The class of an element whose first child is the middle, and whose others lie around it. */
export function shapeOf(spokes: number): string {
  return IS_WHEEL ? `honeycomb wheel of-${spokes}` : "honeycomb";
}

interface Props {
  letters: string;
  /** A pool has none. */
  center?: string;
  linkTo(puzzle: Puzzle): string;
}

/** Each letter but the center leads to the puzzle that has it as the center. */
export function Honeycomb({ letters, center = "", linkTo }: Props): VNode {
  const outer = [...letters.replace(center, "")];
  return (
    <nav class={shapeOf(outer.length)} aria-label={t.chooseCenter()}>
      {(center || IS_WHEEL) && <b>{capitals(center) || "?"}</b>}
      {outer.map((letter) => (
        <a href={linkTo({ letters, center: letter })}>{capitals(letter)}</a>
      ))}
    </nav>
  );
}
