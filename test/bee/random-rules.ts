import fc from "fast-check";
import { parseRules } from "../../pipeline/rules/given-rules.ts";

/** Any rules, each with a list that is dense enough to have pangrams under them. */
export function gamesOf(alphabet: string) {
  const worth = fc.nat(9);
  const lengths = fc.integer({ min: 2, max: 10 }).map(String);
  const rules = fc.record({
    letters: fc.integer({ min: 5, max: 10 }),
    reuse: fc.boolean(),
    minLength: fc.integer({ min: 2, max: 5 }),
    points: fc.oneof(worth, fc.dictionary(lengths, worth)),
    pangramBonus: worth,
  });
  return rules.chain((fields) => {
    const letters = [...alphabet].slice(-fields.letters - 1);
    const text = (minLength, maxLength) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
    const size = { minLength: fields.letters, maxLength: fields.letters };
    const word = fc.oneof(
      text(1, 4),
      text(2, 12),
      text(fields.letters, fields.letters),
      fc.shuffledSubarray(letters, size).map((pool) => pool.join("")),
    );
    return fc
      .uniqueArray(word, { maxLength: 60, size: "max" })
      .map((words) => ({ rules: parseRules(fields), words: words.sort() }));
  });
}
