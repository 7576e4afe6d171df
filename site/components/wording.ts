// Sentences that several features need.
import type { Puzzle } from "../../pipeline/rules/bee.ts";
import type { Mistake } from "../../pipeline/rules/input-error.ts";
import { messages } from "../messages/messages.ts";
import type { Message } from "../messages/terms.ts";
import { capitals, SITE } from "../setup.ts";

const t = messages("shared");
const mistakes: Record<string, Message> = messages("mistakes");
const ranks: Record<string, Message> = messages("ranks");

export function explain({ code, values }: Pick<Mistake, "code" | "values">): string {
  return mistakes[code](values);
}

export function puzzleName({ letters, center }: Puzzle): string {
  return t.puzzleName({ letters: capitals(letters), center: capitals(center) });
}

/** The Times's ranks are translated. Any others are as the rules name them. */
export function rankName(name: string): string {
  return Object.hasOwn(ranks, name) ? ranks[name]() : name;
}

/** "S and Z", or "S or Z". */
export function listLetters(letters: string, type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(SITE.locale, { type }).format(capitals(letters));
}

/** For a sentence that denies all the letters: "S or Z" in English, but "S ni Z" in Spanish. */
export function listAbsentLetters(letters: string): string {
  const others = [...capitals(letters)];
  const count = others.length;
  const last = others.pop() ?? "";
  return count > 1 ? t.noneOf({ count, others: others.join(", "), last }) : last;
}

/** The values for a message that names the excluded letters. */
export function excludedValues(): { excluded: number; letters: string } {
  return { excluded: SITE.exclude.length, letters: listAbsentLetters(SITE.exclude) };
}

/** The rules of play, and those of scoring. */
export function describeRules(): string {
  const { points, minLength, pangramBonus: bonus } = SITE.rules;
  const byLength = Object.entries(points).filter(
    ([length, worth]) => Number(length) >= minLength && Number(length) !== worth,
  );
  const scoring =
    typeof points === "number"
      ? [t.samePoints({ points })]
      : [
          ...byLength.map(([length, points]) =>
            t.pointsOfLength({ length: Number(length), points }),
          ),
          t.lengthPoints({ others: byLength.length }),
        ];
  return [t.makeWords(), t.reuse(), ...scoring, t.pangramRule({ bonus })].join(" ");
}
