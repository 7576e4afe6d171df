import { describe, expect, test } from "vitest";
import { labelledLanguages, readLabels } from "../../pipeline/masking/built-in.ts";
import { builtInOffensive } from "../../pipeline/masking/marks.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { openList } from "../support/lists.ts";

const alphabet = `${ENGLISH}àáâãäçèéêíïñóôõöúüß`;

/** Sorts words by their marks. A word with both marks would appear twice. */
function sort(words: string, { masked, rude }) {
  const those = (isOne) => words.split(" ").filter(isOne).join(" ");
  return {
    masked: those((word) => masked.has(word)),
    rude: those((word) => rude.has(word)),
    neither: those((word) => !masked.has(word) && !rude.has(word)),
  };
}

function expectMarks(marks, expected: { masked: string; rude: string; neither: string }) {
  expect(sort(Object.values(expected).filter(Boolean).join(" "), marks)).toEqual(expected);
}

test.for([
  {
    language: "en",
    masked: "kike niggers slanteye faggots",
    rude: "ass asses fucked whore",
    neither: "assize assizes blackcock cocked crappies domination pricked sexism snatch",
  },
  {
    language: "de",
    masked: "neger negerinnen negerkuss kanaken mulattin schwuchteln zigeunerin",
    rude: "arsch fotze gefickt scheiße scheisse wichser",
    neither: "nackt rosette fratze puffer lümmel möhren",
  },
  {
    language: "es",
    masked: "maricón maricones bolleras sudacas",
    rude: "coño mierda puta putas follando",
    neither: "martillo asno concha infierno trio año cono jota viola pises",
  },
  {
    language: "fr-CA",
    masked: "nègre négresses bougnoules youpine pédés gouine",
    rude: "merde putain enculé salopes tabarnak",
    neither: "folle gerbe pédale tanche calice violons tringle cône",
  },
  {
    language: "it",
    masked: "frocio froci negre terroni zingara ricchione",
    rude: "cazzo stronzi puttane vaffanculo",
    neither: "pesce regina battere finocchio chiavi scopo tetti tromba",
  },
  {
    language: "nl",
    masked: "neger negerinnen nikkers moffen spleetogen flikker",
    rude: "kut hoeren klootzakken neuken",
    neither: "paal asbak nicht schatje negeren delen flikkeren",
  },
  {
    language: "pt-BR",
    masked: "paneleiros viado sapatões traveco",
    rude: "caralho merda putas fodeu",
    neither: "comer cerveja aranha torneira lésbica transe",
  },
])("in $language, slurs are masked, and everyday words are not rude", ({ language, ...words }) => {
  expectMarks(builtInOffensive({ alphabet }, { language }), words);
});

test.for([
  ["sv", "neger fitta", "merde"],
  ["pl", "kurwa kurwy", "kura"],
  ["nb", "fitte", "fisk"],
])(
  "in %s, which has no labels, the whole built-in list is masked",
  ([language, masked, neither]) => {
    expectMarks(builtInOffensive({ alphabet }, { language }), { masked, rude: "", neither });
  },
);

test("a language with no built-in list has no offensive words", () => {
  const { masked, rude } = builtInOffensive({ alphabet }, { language: "eu" });
  expect([...masked, ...rude]).toEqual([]);
});

test("an unknown language gets every labelled slur masked, and the other lists as rude", () => {
  expectMarks(builtInOffensive({ alphabet }, {}), {
    masked: "kike neger maricón",
    rude: "kurwa merde",
    neither: "martillo nackt",
  });
});

test("English slurs that a site does not mask are still never hinted", () => {
  const marks = builtInOffensive({ alphabet }, { language: "en", maskEnglish: false });
  expectMarks(marks, { masked: "", rude: "kike redneck", neither: "kite" });
});

describe("accents", () => {
  async function marksOf(language: string, words: string, options) {
    const settings = { language, list: { words: "list.txt", ...options } };
    return (await openList(settings, { "list.txt": words.replaceAll(" ", "\n") })).marks;
  }

  test("a harmless word is spared if the list writes it apart from the one it folds onto", async () => {
    const folded = { foldAccents: true };
    const spanish = await marksOf("es", "año cono maricón cabrón", folded);
    expectMarks(spanish, { masked: "maricon", rude: "cabron", neither: "ano cono" });
    expect((await marksOf("de", "Möhren", folded)).masked.has("mohren")).toBe(false);
    expect((await marksOf("sv", "höra", folded)).masked.has("hora")).toBe(false);
  });

  test("a folded word is caught if one of its spellings is offensive, as a page shows them all", async () => {
    const marks = await marksOf("es", "cono coño", { foldAccents: true });
    expect(marks.rude.has("cono")).toBe(true);
  });

  test("another way to type the same letter spares no word", async () => {
    // The alphabet has the Persian kaf and yeh, and the list the Arabic ones.
    const marks = await marksOf("fa", "\u0643\u064aر", { alphabet: "\u06a9\u06ccر", exclude: "" });
    expect(marks.masked.has("\u06a9\u06ccر")).toBe(true);
  });

  test("a list that was saved without accents has its slurs masked", async () => {
    const marks = await marksOf("fr", "NEGRE PEDE ENCULE CONE", {});
    expectMarks(marks, { masked: "negre pede", rude: "encule", neither: "cone" });
  });
});

test.for(labelledLanguages())(
  "the labels of %s are words in lower case, each named once",
  (code) => {
    const words = Object.values(readLabels(code)).flat();
    expect(words.filter((word) => !/^\p{Ll}+$/u.test(word))).toEqual([]);
    expect(words.filter((word, at) => words.indexOf(word) !== at)).toEqual([]);
  },
);
