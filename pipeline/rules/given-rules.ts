// Reads the rules as the settings, --rules and the library give them. See docs/reference/rules.md.
import { BEE, type Rules, WHEEL } from "./bee.ts";
import { InputError } from "./input-error.ts";
import { ranksOf } from "./ranks.ts";

export const NAMED_RULES = new Map(Object.entries({ bee: BEE, wheel: WHEEL }));

/** Keeps every score, and every word's total over a board, a whole number that a double holds. */
const MAX_POINTS = 1000;

const isWhole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

const isMap = (value: unknown): value is Record<string, number> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** For each field, whether the rules have a possible value in it, and what to give if not. */
const FIELDS: Record<keyof Rules, [holds: (rules: Rules) => boolean, wanted: string]> = {
  letters: [({ letters }) => isWhole(letters, 5, 10), "a whole number from 5 to 10"],
  reuse: [({ reuse }) => typeof reuse === "boolean", "true or false"],
  minLength: [
    ({ minLength, letters, reuse }) => isWhole(minLength, 2, reuse ? 64 : letters),
    'a whole number from 2, and no more than "letters" unless they may be used again',
  ],
  points: [
    ({ points }) =>
      isMap(points)
        ? Object.entries(points).every(
            ([length, worth]) => /^[1-9]\d?$/.test(length) && isWhole(worth, 0, MAX_POINTS),
          )
        : isWhole(points, 0, MAX_POINTS),
    `a whole number from 0 to ${MAX_POINTS}, or such numbers by length, as in {"4": 1}`,
  ],
  pangramBonus: [
    ({ pangramBonus }) => isWhole(pangramBonus, 0, MAX_POINTS),
    `a whole number from 0 to ${MAX_POINTS}`,
  ],
  ranks: [
    ({ ranks }) => {
      const percents = isMap(ranks) ? Object.values(ranks) : [];
      const isPercent = (value: unknown): boolean =>
        typeof value === "number" && value >= 0 && value <= 100;
      return (
        percents.length > 0 &&
        percents.every(isPercent) &&
        new Set(percents).size === percents.length &&
        Object.keys(ranks).every((name) => name.trim())
      );
    },
    'names, each with a different percent from 0 to 100, as in {"Good": 30, "Great": 60}',
  ],
};

/** The first field that has an impossible value. */
export function findWrongField(rules: Rules): { name: keyof Rules; remedy: string } | undefined {
  const name = (Object.keys(FIELDS) as (keyof Rules)[]).find((one) => !FIELDS[one][0](rules));
  return name && { name, remedy: `Give ${FIELDS[name][1]}.` };
}

/** Takes the name of some rules, or their fields. A field that is left out has the bee's value. */
export function parseRules(given: unknown = "bee"): Rules {
  const named = typeof given === "string" && NAMED_RULES.get(given.toLowerCase());
  if (named) return named;
  if (!isMap(given)) {
    throw new InputError(
      `The rules cannot be ${JSON.stringify(given)}. Give bee, wheel, or their fields.`,
    );
  }
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(FIELDS, name));
  if (unknown !== undefined) {
    throw new InputError(
      `The rules have no field "${unknown}", only ${Object.keys(FIELDS).join(", ")}.`,
    );
  }
  const rules: Rules = { ...BEE, ...JSON.parse(JSON.stringify(given)) };
  const wrong = findWrongField(rules);
  if (wrong) {
    const value = JSON.stringify(rules[wrong.name]);
    throw new InputError(`In the rules, "${wrong.name}" is ${value}. ${wrong.remedy}`);
  }
  return { ...rules, ranks: Object.fromEntries(ranksOf(rules)) };
}
