import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGLISH, letterSet } from "../../pipeline/rules/alphabet.ts";
import { capitalOf, capitals, spell } from "../../pipeline/rules/letters.ts";
import { blankLetters, rowLetters } from "../../pipeline/rules/row.ts";
import { parseAlphabet } from "../../pipeline/rules/typed-alphabet.ts";
import { typedLetters } from "../../pipeline/rules/typed-letters.ts";

const TURKISH = "abcçdefgğhıijklmnoöprsştuüvyz";

const ALPHABETS = {
  English: "a-z",
  German: "a-zäöüß",
  Turkish: TURKISH,
  Greek: "α-ω",
  "Greek with both sigmas and accents": "α-ωςάέήίόύώϊΐ",
  Hebrew: "א-ת",
  "Hebrew with its final forms": "א-תךםןףץ",
  Romanian: "a-zăâîșț",
  Dutch: "a-zĳ",
  Catalan: "a-zçàèéíïòóúü",
  Russian: "а-яё",
  Ukrainian: "а-щьюяєіїґ",
  Slovak: "a-záäčďéíĺľňóôŕšťúýž",
};

describe.each(Object.entries(ALPHABETS))("in %s", (_, typed) => {
  const alphabet = parseAlphabet(typed);
  const words = fc.string({ unit: fc.constantFrom(...alphabet), minLength: 1 });

  test("a word shown in capitals and typed back is the same word, composed or not", () => {
    fc.assert(
      fc.property(words, fc.boolean(), fc.constantFrom("NFC", "NFD"), (word, foldAccents, form) => {
        const shown = capitals(word, alphabet);
        expect(shown).toHaveLength(word.length);
        expect(spell(shown.normalize(form), { alphabet, foldAccents })).toBe(word);
        expect(typedLetters(shown.normalize(form), { alphabet, foldAccents })).toBe(word);
      }),
    );
  });

  test("the alphabet reads back as itself, and each blank as its letter", () => {
    expect(parseAlphabet(alphabet)).toBe(alphabet);
    expect(parseAlphabet(capitals(alphabet, alphabet))).toBe(alphabet);
    const letters = blankLetters(alphabet);
    const blanks = letters.map((letter) => capitalOf(letter, alphabet));
    expect(rowLetters(blanks.join(""), alphabet)).toBe(letters.join(""));
  });
});

test.each([
  [TURKISH, "IŞIK İÇİN", false, "ışık için"],
  ["a-z", "ISIK İÇİN", true, "isik icin"],
  ["α-ω", "ΛΟΓΟΣ λόγος", true, "λογοσ λογοσ"],
  ["α-ως", "ΛΟΓΟΣ", false, "λογος"],
  ["א-ת", "שלום", false, "שלומ"],
  ["א-תם", "שלום", false, "שלום"],
  ["a-zăâîșț", "Şarpe ţară", true, "șarpe țară"],
  ["a-z", "Zĳn Ĳs ﬁne", false, "zijn ijs fine"],
  ["a-zĳ", "Zĳn", false, "zĳn"],
  ["a-z", "col·legi COĿLEGI", true, "collegi collegi"],
  ["a-z", "col·legi", false, "col·legi"],
  ["а-яё", "МЁД мой", true, "мёд мой"],
  ["а-я", "МЁД мой", true, "мед мой"],
  ["a-z", "re\u00adenter\u200b", false, "reenter"],
])("in %s, %s with folding %s is %s", (typed, text, foldAccents, expected) => {
  expect(spell(text, { alphabet: parseAlphabet(typed), foldAccents })).toBe(expected);
});

test("capitals are those of the language", () => {
  expect(capitals("ışık için", TURKISH)).toBe("IŞIK İÇİN");
  expect(capitals("grüße", `${ENGLISH}ßü`)).toBe("GRÜẞE");
  expect(capitals("λογοσ", parseAlphabet("α-ω"))).toBe("ΛΟΓΟΣ");
});

test.each([
  ["A-Z", ENGLISH],
  ["a-Z", ENGLISH],
  ["Α-Ω", "αβγδεζηθικλμνξοπρστυφχψω"],
  ["α-ω", "αβγδεζηθικλμνξοπρστυφχψω"],
  ["א-ת", "אבגדהוזחטיכלמנסעפצקרשת"],
  ["А-ЯЁ", "абвгдежзийклмнопрстуфхцчшщъыьэюяё"],
  ["A-ZÇĞİÖŞÜ", letterSet(`${ENGLISH}çğıöşü`)],
  ["A-Zçğıöşü", letterSet(`${ENGLISH}çğıöşü`)],
])("the range %s is %s", (typed, expected) => {
  expect(parseAlphabet(typed)).toBe(expected);
});

test("an alphabet may have 60 letters, and no more", () => {
  expect(parseAlphabet("a-zа-яёі")).toHaveLength(60);
  expect(() => parseAlphabet("a-zа-яёії")).toThrow("1 to 60 letters, and this has 61");
});

test("Georgian has no capitals to show", () => {
  expect(capitals("ნადიმლე", "ადეილმნ")).toBe("ნადიმლე");
});
