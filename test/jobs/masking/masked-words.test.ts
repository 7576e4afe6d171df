import { describe, expect, test } from "vitest";
import { findMaskedWords } from "../../../pipeline/jobs/masking/masked-words.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";
import { tempFolder } from "../../support/folders.ts";

const OPTIONS = { alphabet: ENGLISH, exclude: "s", foldAccents: false, keepCapitalized: false };

function masked(words: string, file?: string | Uint8Array, options = {}, settings = {}) {
  const folder = tempFolder(file === undefined ? {} : { "mask.txt": file });
  const list = { text: words.replaceAll(" ", "\n"), options: { ...OPTIONS, ...options } };
  const mask = file === undefined ? undefined : "mask.txt";
  return findMaskedWords(list, { mask, folder, ...settings }).then((found) => found.join(" "));
}

test("slurs are masked with their inflections", async () => {
  const slurs = "dagoes darkies faggotries faggotry goyim gypped gypping jewed spazzes spic spics";
  expect(await masked(slurs)).toBe(slurs);
});

test("and with their derived forms and other spellings", async () => {
  const slurs = "chinkier chinkiest dikey gipper gypsydoms gypsyish gypsyism mongol mongols schizy";
  expect(await masked(slurs)).toBe(slurs);
});

test.each([
  [{ language: "de" }, "eis"],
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
    expect(await masked("cafe cafes", latin1, { foldAccents: true })).toBe("cafe cafes");
    expect(await masked("café", "cafe\u0301", { alphabet: `${ENGLISH}é` })).toBe("café");
  });

  test.each(["-bean", "two words", "bea*"])("stops at a line such as %j", async (line) => {
    await expect(masked("bean", `pea\n${line}`)).rejects.toThrow(/Line 2 of mask.txt .* "!word"/);
  });

  test("is named when it is missing", async () => {
    const settings = { mask: "gone.txt", folder: tempFolder() };
    const found = findMaskedWords({ words: [], options: OPTIONS }, settings);
    await expect(found).rejects.toThrow("gone.txt does not exist");
  });
});
