import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { openList } from "../support/lists.ts";

const having =
  (mark) =>
  async (words: string, file = "", list = {}, settings = {}) => {
    const fields = { list: { words: "list.txt", ...list }, mask: "mask.txt", ...settings };
    const { marks } = await openList(fields, { "list.txt": "other", "mask.txt": file });
    return words
      .split(" ")
      .filter((word) => marks[mark].has(word))
      .join(" ");
  };
const [masked, rude] = [having("masked"), having("rude")];

test("a slur is masked whether or not the list has it", async () => {
  const slurs = "cholo coloreds lubra popishly";
  expect(await masked(slurs)).toBe(slurs);
});

test.for([
  ["en", "cunt cunts raping shitty wanked", "butt escort rapid scunner shiitake"],
  ["de", "wichser wichsern gefickt fotzen", "wichtig fichte"],
  ["es", "puta putas cabrones", "disputa"],
  ["fr", "putain salopes merde", "salon"],
])("in %s, rude words are known in their forms", async ([language, words, harmless]) => {
  expect(await rude(`${words} ${harmless}`, "", {}, { language })).toBe(words);
});

test("slurs are masked with their inflections", async () => {
  const slurs = "dagoes darkies faggotries faggotry goyim gypped gypping jewed spazzes spic spics";
  expect(await masked(slurs)).toBe(slurs);
});

test("and with their derived forms and other spellings", async () => {
  const slurs = "chinkier chinkiest dikey gipper gypsydoms gypsyish gypsyism mongol mongols schizy";
  expect(await masked(slurs)).toBe(slurs);
});

test.each([
  [{ language: "de" }, "eis eises"],
  [{ language: "de", maskEnglish: true }, "eis eises kraut"],
  [{ maskEnglish: false }, "eis eises"],
  [{}, "eis eises kraut"],
])("English slurs and endings apply as the settings %j say", async (settings, expected) => {
  const options = { alphabet: `${ENGLISH}ä` };
  expect(await masked("eis eises kraut", "Eis", options, settings)).toBe(expected);
});

test("harmless words are not, however much they look like a slur", async () => {
  const harmless =
    "abolish about beanbag cooling dike fagged flange honking japed japes niggle raccoon retardant " +
    "snigger spiced spices spicing spicy spiked spikes squawk tycoon whitier whiting";
  expect(await masked(harmless)).toBe("");
});

describe("the mask file", () => {
  test("masks a word with its inflections, and spares their look-alikes", async () => {
    const words = "berries berry pin pine pined pining pinned pinning pins";
    expect(await masked(words, "pin\nberry\n")).toBe("berries berry pin pinned pinning pins");
  });

  test("masks derived forms, and spares theirs", async () => {
    expect(await masked("ban banish oafish oafishly", "oaf\nban")).toBe("ban oafish oafishly");
  });

  test("exempts a word with its inflections, and a later line wins", async () => {
    expect(await masked("chink chinks gyp gypped gyps", "!chink\n!gyp\ngypped")).toBe("gypped");
  });

  const lines = ["# ours", " Bean ", "", "! CHINK # of light", '"pea",corn;'];
  test.each([
    ["a BOM and CRLF", `\uFEFF${lines.join("\r\n")}`],
    ["CR alone", lines.join("\r")],
    ["UTF-16", Buffer.from(`\uFEFF${lines.join("\r\n")}`, "utf16le")],
  ])("is read with %s, capitals, comments and commas", async (_, file) => {
    expect(await masked("bean chink corn ours pea", file)).toBe("bean corn pea");
  });

  test("is spelled as the list is", async () => {
    const latin1 = Buffer.from("Café", "latin1");
    expect(await masked("cafe cafes", latin1, { foldAccents: true, encoding: "latin1" })).toBe(
      "cafe cafes",
    );
    expect(await masked("café", "cafe\u0301", { alphabet: `${ENGLISH}é` })).toBe("café");
  });

  test("makes a word rude, or exempts a rude one", async () => {
    expect(await rude("bean beans crap craps pea", "~bean\n!crap")).toBe("bean beans");
    expect(await masked("bean", "~bean")).toBe("");
  });

  test("may be a public blocklist, whose phrases mask none of their words", async () => {
    const blocklist = "2g1c\nbean counter\nhalf-wit\npea\n🖕";
    expect(await masked("bean beancounter counter half halfwit pea", blocklist)).toBe(
      "beancounter halfwit pea",
    );
  });

  test("is named when it is missing", async () => {
    await expect(masked("pea", "", {}, { mask: "gone.txt" })).rejects.toThrow(
      "gone.txt does not exist",
    );
  });
});
