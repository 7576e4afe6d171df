// Lists of offensive words give base forms, and these rules make the others. Many results are no
// word, which does no harm. Those that are harmless words are named in the files in labels/.
import { withEnding, withS } from "../rules/english-endings.ts";

/** Endings that keep a word's meaning. Others, such as -er and -y, often make another word. */
const ENGLISH =
  "ed ing ish ishly ishness ism isms ize izes ized izing dom doms hood hoods like ness".split(" ");

/** Model-labelled. For each ending that a base form may have, those that take its place. */
const ENDINGS: Record<string, Record<string, string>> = {
  de: {
    "": "e en n s es er ern em in innen",
    e: "in innen",
    en: "e t st est te ten tem ter tes test tet end ende enden ender endes endem",
    ln: "le lt lst lte lten ltest ltet lnd",
    rn: "re rt rst rte rten rtest rtet rnd",
  },
  es: {
    "": "s es",
    o: "a as",
    or: "ora oras",
    ón: "ones ona onas",
    ín: "ines ina inas",
    ar: "a as an o e es en é ó amos aba abas aban ado ada ados adas ando aron arse",
    er: "e es en o a as an í ió emos ía ido ida idos idas iendo erse",
  },
  fr: {
    "": "s x e es",
    eur: "euse euses",
    er: `e es ent ez ons é ée és ées a ai as ais ait aient ant iez ions âmes âtes èrent ât asse asses
      assent assiez assions era erai eras erez erons eront erais erait eraient eriez erions`,
    ir: "is it i issent issez issons issait issant",
  },
  it: {
    o: "i a e",
    a: "e",
    e: "i",
    io: "i e",
    co: "chi che",
    ca: "che",
    ga: "ghe",
    cia: "ce",
    gia: "ge",
    are: "a o i ano ato ata ati ate ando iamo ava avano avo avi arsi",
    ere: "e o i ono uto uta uti ute endo",
  },
  nl: { "": "s en e je jes tje tjes", in: "innen", en: "t te ten end ende" },
  pl: { a: "y i ę ą o ie om ami ach", "": "a u e y i em ów om ami ach" },
  pt: {
    "": "s es",
    o: "a as",
    ão: "ões ona onas",
    ar: "a as o am e es em ei ou amos ava avam aram ado ada ados adas ando",
    er: "e es em o a am i eu emos ia iam eram ido ida idos idas endo",
  },
  sv: { "": "n r en et ar er or na arna erna s", a: "or orna" },
};

/** The word itself, and its regular forms. */
export function formsOf(word: string, language: string): string[] {
  const [code] = language.toLowerCase().split("-");
  if (code === "en") return englishForms(word);
  const forms = Object.entries(ENDINGS[code] ?? {}).flatMap(([old, others]) => {
    const stem = word.slice(0, word.length - old.length);
    return word.endsWith(old) && stem.length > 2
      ? others.split(/\s+/).map((ending) => stem + ending)
      : [];
  });
  const participles =
    code === "de" && /e[lr]?n$/.test(word)
      ? ["", "e", "em", "en", "er", "es"].map((ending) => `ge${word.replace(/e?n$/, "t")}${ending}`)
      : [];
  const all = [word, ...forms, ...participles];
  // Dutch doubles a consonant after a short vowel: MOF, MOFFEN.
  if (code === "nl" && /[^aeiou][aeiou][fklmnpst]$/.test(word)) all.push(`${word}${word.at(-1)}en`);
  // Swiss German has no ß.
  return code === "de" ? all.flatMap((form) => [form, form.replaceAll("ß", "ss")]) : all;
}

/** GYPSIES, GYPSYISH, GYPSYDOMS, CHINKIER, POPISHLY. */
function englishForms(word: string): string[] {
  // After one syllable, -ize makes another word: ASSIZE, CAPSIZE.
  const isShort = /^[^aeiouy]*[aeiouy]+[^aeiouy]*$/.test(word);
  const endings = ENGLISH.filter((ending) => !(isShort && ending.startsWith("iz")));
  const forms = [word, ...withS(word), ...endings.flatMap((ending) => withEnding(word, ending))];
  if (word.endsWith("ish")) forms.push(`${word}ly`);
  if (!/[^aeiou]e?y$/.test(word)) return forms;
  return [
    ...forms,
    ...["ier", "iest", "iness", "ily"].map((ending) => word.replace(/e?y$/, ending)),
  ];
}
