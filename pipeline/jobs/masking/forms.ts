// Lists of offensive words give base forms. Some of what is made of them here is no word, or an
// innocent one, which costs far less than a form that is missed.
import { withEnding, withS } from "../../rules/english-endings.ts";

/** Endings that keep a word's meaning. Others, such as -er and -y, often make another word. */
const ENGLISH =
  "ed ing ish ishly ishness ism isms ize izes ized izing dom doms hood hoods like ness".split(" ");

/** Model-labelled. For each ending that a base form may have, those that take its place. */
const ENDINGS: Record<string, Record<string, string>> = {
  de: {
    "": "e en n s es er ern em in innen",
    en: "e t st te ten test tet end ende enden ender endes endem",
    n: "t st te ten test tet",
  },
  es: {
    "": "s es",
    o: "a as",
    or: "ora oras",
    ón: "ones ona onas",
    ar: "a as an o e es en é ó amos aba abas aban ado ada ados adas ando aron",
    er: "e es en o a as an í ió emos ía ido ida idos idas iendo",
  },
  fr: {
    "": "s x e es",
    eur: "euse euses",
    er: "e es ent ez ons é ée és ées a ai as ais ait aient ant era erai eras erez iez ions",
    ir: "is it i issent issez issons issait issant",
  },
  it: { o: "i a e", a: "e", e: "i", are: "a o i ano ato ata ati ate ando" },
  nl: { "": "s en e je jes", en: "t te ten" },
  pl: { a: "y i ę ą o ie om ami ach", "": "a u e y i em ów om ami ach" },
  pt: { "": "s es", o: "a as", ão: "ões", ar: "a o am ou ado ada ando" },
  sv: { "": "n r en et ar er or na arna erna s", a: "or orna" },
};

/** The word itself, and its regular forms. */
export function formsOf(word: string, language: string): string[] {
  const [code] = language.toLowerCase().split("-");
  if (code === "en") return englishForms(word);
  const forms = Object.entries(ENDINGS[code] ?? {}).flatMap(([old, others]) => {
    const stem = word.slice(0, word.length - old.length);
    return word.endsWith(old) && stem.length > 2
      ? others.split(" ").map((ending) => stem + ending)
      : [];
  });
  const participles =
    code === "de" && /e[lr]?n$/.test(word)
      ? ["", "e", "en", "er", "es"].map((ending) => `ge${word.replace(/e?n$/, "t")}${ending}`)
      : [];
  return [word, ...forms, ...participles];
}

/** GYPSIES, GYPSYISH, GYPSYDOMS, CHINKIER, POPISHLY. */
function englishForms(word: string): string[] {
  const forms = [word, ...withS(word), ...ENGLISH.flatMap((ending) => withEnding(word, ending))];
  if (word.endsWith("ish")) forms.push(`${word}ly`);
  if (!/[^aeiou]e?y$/.test(word)) return forms;
  return [
    ...forms,
    ...["ier", "iest", "iness", "ily"].map((ending) => word.replace(/e?y$/, ending)),
  ];
}
