import { expect, test } from "vitest";
import { DEFAULT_WORD_VIEW } from "../../../pipeline/bee/search/view.ts";
import { WordBoard } from "../../../pipeline/bee/search/word-board.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";
import { BEE } from "../../../pipeline/rules/bee.ts";

// The only standard pool is AEGILMR, from GREMIAL.
const words = ["gremial", "jiffy", "mail", "mailer", "mails", "remail"];
const marks = { common: new Set(["mailer"]), masked: new Set(), spellings: new Map() };
const board = new WordBoard(words, marks, { alphabet: ENGLISH, exclude: "s", rules: BEE });

test.each([
  [{ find: "" }, 4, undefined],
  [{ find: "Mail" }, 3, undefined],
  [{ find: "email" }, 1, "wordNotListed"],
  [{ find: "ail" }, 3, "wordTooShort"],
  [{ find: "abcdefgh" }, 0, "wordTooLong"],
  [{ find: "mails" }, 0, "excludedFromWords"],
  [{ find: "jiffy" }, 0, "wordHasNoPool"],
  [{ find: "jiffy", common: true }, 0, "wordHasNoPool"],
  [{ find: "mail", common: true }, 1, "wordNotCommon"],
  [{ find: "mailer", common: true, pangrams: true }, 0, "wordNotAPangram"],
  [{ find: "gremial", common: true, pangrams: true }, 0, "wordNotCommon"],
])("%j finds %i words, and the reason why its own is missing is %s", (changes, count, code) => {
  const { matches, mistake } = board.page({ ...DEFAULT_WORD_VIEW, ...changes });
  expect([matches, mistake?.code]).toEqual([count, code]);
});
