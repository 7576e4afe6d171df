import { expect, test } from "vitest";
import { hideWord } from "../../../../site/components/definitions/senses.ts";

test.each([
  ["broker", "act as a Broker", "act as a ____"],
  ["beehive", "a hive for bees and the like", "a ____ for ____ and the like"],
  ["happiness", "the state of being happy", "the state of being ____"],
  ["runner", "one who runs, or is running", "one who ____, or is ____"],
  ["untie", "loosen what is tied, or a tie", "loosen what is ____, or a ____"],
  ["decision", "the act of deciding", "the act of ____"],
  ["theater", "the building for plays", "the building for plays"],
  ["käserei", "wo man Käse macht", "wo man ____ macht"],
])("the hint for %s hides whatever shares its stem", (word, text, hint) => {
  expect(hideWord(word, { text })).toBe(hint);
});

test("an inflection's hint hides its base", () => {
  expect(hideWord("taught", { base: "teach", text: "teach, as a teacher" })).toBe(
    "____, as a ____",
  );
});
