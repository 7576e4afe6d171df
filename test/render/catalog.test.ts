import { expect, test } from "vitest";
import { LANGUAGES, readShippedCatalog } from "../../pipeline/files/messages.ts";
import { findMessageFault, loadCatalog } from "../../pipeline/render/catalog.ts";
import { silentReporter } from "../../pipeline/reporter.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { defaultSettings } from "../../pipeline/settings/settings.ts";
import { tempFolder } from "../support/folders.ts";

const flat = (catalog) =>
  Object.fromEntries(
    Object.entries(catalog).flatMap(([name, section]) =>
      Object.entries(section).map(([key, text]) => [`${name}.${key}`, text]),
    ),
  );
const english = flat(readShippedCatalog("en"));

async function load(language, messages?, file = {}) {
  const settings = {
    ...defaultSettings(tempFolder({ "own.json": JSON.stringify(file) })),
    messages,
  };
  const notices: string[] = [];
  const reporter = { ...silentReporter, notice: (text) => notices.push(text) };
  const list = { decoding: { alphabet: ENGLISH } };
  const { catalog, locale, untranslated } = await loadCatalog(language, settings, list, reporter);
  return { locale, notices, untranslated, play: catalog.frame.play, about: catalog.frame.about };
}

test.each(LANGUAGES.slice(1))(
  "the catalog %s has every message, and says who made it",
  (language) => {
    const own = flat(readShippedCatalog(language));
    expect(Object.keys(own)).toEqual(Object.keys(english));
    const faults = Object.keys(own).map((key) => [key, findMessageFault(own[key], english[key])]);
    expect(faults.filter(([, fault]) => fault)).toEqual([]);
    expect(own["credits.translation"]).toMatch(/mod[eè]l/i);
  },
);

test("the language chooses the catalog, unless one is named, and English stands in with a notice", async () => {
  expect(await load("de-AT")).toMatchObject({ locale: "de-AT", play: "Spielen", notices: [] });
  expect(await load("ca", "es")).toMatchObject({ locale: "es", play: "Jugar", notices: [] });
  expect(await load("sv")).toMatchObject({
    play: "Play",
    notices: [expect.stringContaining('no catalog for "sv"')],
  });
});

test("a file overrides any text, or brings a language", async () => {
  const file = { frame: { about: "Om" } };
  expect(await load("de", "own.json", file)).toMatchObject({ play: "Spielen", about: "Om" });
  expect(await load("sv", "own.json", file)).toMatchObject({
    locale: "sv",
    about: "Om",
    untranslated: Object.keys(english).filter((key) => key !== "frame.about"),
  });
});

test("a file may hold a key that the site has retired, which counts as no translation", async () => {
  const { "frame.play": _, ...allButOne } = english;
  const file = { ...allButOne, downloads: { schedule: "<a>Schema</a> Varje planerad dag." } };
  expect((await load("sv", "own.json", file)).untranslated).toEqual(["frame.play"]);
});

test.each([
  [
    { frame: { abuot: "Om" } },
    /line 1: there is no message "frame.abuot". Did you mean "frame.about"/,
  ],
  [{ "shared.points": "{cuont} poäng" }, /"shared.points" has \{cuont\}/],
  [{ "shared.points": "{count" }, /"shared.points" is not valid/],
  [{ "frame.play": "<script>x</script>" }, /"frame.play" has <script>/],
])("%j stops the build by name", async (file, cause) => {
  await expect(load("sv", "own.json", file)).rejects.toThrow(cause);
});
