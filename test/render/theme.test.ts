import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadTheme } from "../../pipeline/render/theme/theme.ts";
import { silentReporter } from "../../pipeline/reporter.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { loadSettings } from "../../pipeline/settings/settings.ts";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/parts.ts";

const [SQUARE, WIDE] = ["icon", "preview"].map((name) =>
  readFileSync(join(ROOT, `site/public/${name}.png`)),
);

async function load(theme, files = {}) {
  const folder = tempFolder({ "wordpeak.config.json": JSON.stringify({ theme }), ...files });
  return loadTheme(await loadSettings(folder), { alphabet: ENGLISH }, silentReporter);
}

test("a stylesheet brings the files that it names, in any encoding and under any name", async () => {
  const css = `@import "more.css"; @import "https://a.fonts.example.org/x.css";
    @font-face { font-family: Zeitung; src: url("Schrift für uns.WOFF2?v=2") }
    a::after { content: "→"; background: url(/own.png) }`;
  const { files } = await load(
    { css: "look/paper.css", origins: ["https://*.example.org"] },
    {
      "look/paper.css": Buffer.from(`\uFEFF${css}`, "utf16le"),
      "look/more.css": "b { color: teal }",
      "look/Schrift für uns.WOFF2": "the font",
    },
  );
  const { "theme.css": bundled, ...others } = files;
  const [[name, font]] = Object.entries(others);
  expect(Buffer.from(font).toString()).toBe("the font");
  for (const part of [name, "teal", "https://a.fonts.example.org/x.css", "/own.png", "\\2192"])
    expect(Buffer.from(bundled).toString()).toContain(part);
});

test("a logo is known by its content, and an icon gives its size", async () => {
  const theme = await load({ logo: "a.jpg", icon: "b" }, { "a.jpg": WIDE, b: SQUARE });
  expect(Object.keys(theme.files)).toEqual(["logo.png", "icon.png"]);
  expect(theme.iconSize).toBe(512);
});

test.each([
  [{ logo: "x.svg" }, {}, "x.svg (theme.logo) does not exist"],
  [{ logo: "x.svg" }, { "x.svg": "<html>Not found" }, "x.svg (theme.logo) is not a picture"],
  [{ logo: "x.png" }, { "x.png": Buffer.alloc(3e6) }, "x.png (theme.logo) holds more than 2 MB"],
  [{ icon: "x.png" }, { "x.png": WIDE }, "x.png (theme.icon) is 1200 by 630 pixels"],
  [{ icon: "x.png" }, { "x.png": SQUARE.subarray(0, 900) }, "is not a whole PNG"],
  [{ css: "x.css" }, {}, "x.css (theme.css) does not exist"],
  [{ css: "x.css" }, { "x.css": SQUARE }, "x.css is binary data (png)"],
  [{ css: "x.css" }, { "x.css": "a {}\nb { color: red" }, "x.css (theme.css), line 2: Expected"],
  [{ css: "x.css" }, { "x.css": "a { src: url(gone.woff2) }" }, 'Could not resolve "gone.woff2"'],
  [
    { css: "x.css" },
    { "x.css": "a { src: url(.env) }", ".env": "KEY=1" },
    ".env is not a stylesheet",
  ],
  [{ css: "x.css" }, { "x.css": "a { src: url(data:,x) }" }, "forbids data: addresses"],
  [
    { css: "x.css" },
    { "x.css": '@import "//f.example/a";' },
    'Add "https://f.example" to theme.origins',
  ],
  [{ script: "x.js" }, { "x.js": "\n<script>a()</script>" }, "x.js (theme.script), line 2:"],
  [{ origins: ["https://a.example; script-src *"] }, {}, '"theme.origins.0" cannot be'],
  [{ origins: ["http://a.example"] }, {}, "Give an origin such as"],
])("%j stops the build, and names the fault", async (theme, files, message) => {
  const error = await load(theme, files).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
