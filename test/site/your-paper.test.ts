// Follows docs/guides/your-paper.md on a German wheel. Its files and addresses are read from the guide.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/parts.ts";
import { accessibilityFaults, buildSite, chromiumPath, open, serve } from "../support/site.ts";
import { enter, overflow } from "./features/play/playing.ts";

const guide = readFileSync(join(ROOT, "docs/guides/your-paper.md"), "utf8");
const blocks = (language) =>
  [...guide.matchAll(/^```(\w*)\n(.*?)^```/gms)].flatMap(([, kind, code]) =>
    kind === language ? code.trim() : [],
  );

const PROJECT = {
  "de.txt": "Kartoffel Kraft Karte Takt Falter Erfahrung Gefahr Fahne Anruf Weltkrieg Welt Werk"
    .split(" ")
    .join("\n"),
  "schedule.csv": `date,letters,center,answers
2027-01-15,kartoffel,t,kartoffel kraft karte
2027-01-16,weltkrieg,w,
2027-01-17,erfahrung,f,erfahrung gefahr fahne
`,
  "theme/logo.svg": readFileSync(join(ROOT, "site/public/favicon.svg")),
  "theme/icon.png": readFileSync(join(ROOT, "site/public/icon.png")),
  "theme/look.css": blocks("css")[0],
};

test.skipIf(!chromiumPath)(
  "an editor gives the game her look, embeds it, counts and prints",
  async () => {
    // A second origin is the paper: it has the article and the counter.
    const counted = [];
    let article = "";
    const server = createServer(async (request, response) => {
      if (request.url === "/count") counted.push(JSON.parse(await text(request)));
      response.writeHead(200, { "content-type": "text/html" }).end(article);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const paper = `http://localhost:${server.address().port}`;
    const local = (code) => code.replaceAll("https://stats.example.org", paper);

    const settings = {
      title: "Wortrad",
      language: "de",
      rules: "wheel",
      omit: ["tiles", "chains"],
      schedule: "schedule.csv",
      list: { words: "de.txt", alphabet: "a-zäöü", keepCapitalized: true, exclude: "" },
      ...JSON.parse(`{${local(blocks("json").at(-1))}}`),
    };
    const cwd = tempFolder({
      ...PROJECT,
      "theme/count.js": local(blocks("js")[0]),
      "wordpeak.config.json": JSON.stringify(settings),
    });
    const home = await serve(await buildSite(["--base", "/raetsel/", "--pages", "1"], { cwd }));
    const [previewUrl, printUrl] = blocks("").map((url) => url.replace(/^http:..[^/]+./, home));
    const before = (page) => page.clock.setFixedTime("2027-01-15T08:00Z");
    const origins = [paper, new URL(home).origin];

    // Her look.
    const page = await open(`${home}play/`, { before, origins, allow: /ERR_BLOCKED/ });
    const fill = await page
      .locator(".wheel button")
      .first()
      .evaluate((key) => getComputedStyle(key).backgroundColor);
    expect(fill).toBe("rgb(11, 79, 156)");
    expect(await page.locator("header img").evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(
      0,
    );
    const icon = await page.getAttribute("[rel=icon]", "href");
    expect(icon).toMatch(/^\/raetsel\/_astro\/icon\..*\.png$/);
    expect(await page.getAttribute('[property="og:image"]', "content")).toBe(icon);
    expect(await (await fetch(`${home}app.webmanifest`)).json()).toMatchObject({
      name: "Wortrad",
      start_url: "/raetsel/play/",
      icons: [{ src: icon, sizes: "512x512" }],
    });
    expect((await fetch(home)).headers.get("content-security-policy")).toBe(
      `default-src 'self' ${paper}`,
    );
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await accessibilityFaults(page)).toEqual([]);
    }
    expect(await page.content()).not.toContain("preview");

    // The embed, in the smallest frame and the strictest sandbox that it is made for.
    article =
      `<!doctype html><script>got = []; onmessage = ({ data }) => got.push(data)</script>${blocks("html")[0]}`
        .replace("https://raetsel.example.org/", home)
        .replace(/ allow-downloads allow-popups/, "")
        .replace("420px", "320px");
    const reader = await open(paper, { before, origins, serviceWorkers: "allow" });
    const [, frame] = reader.frames();
    await frame.locator(".word-pad input").fill("kraft");
    await reader.keyboard.press("Enter");
    await frame.locator(".verdict .accepted").waitFor();
    expect(await overflow(frame)).toEqual([0, 0]);
    expect(await frame.locator("header, footer").count()).toBe(0);
    await frame.locator(".word-pad input").fill("karte kartoffel");
    await reader.keyboard.press("Enter");
    await frame.locator(".result .primary").click();
    expect(await frame.innerText(".result pre")).toMatch(/\nhttps:\/\/example.org\/wortrad$/);
    expect(await frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    // The counter and the article hear of the same moves, and of no word.
    const told = await reader.evaluate(() => window.got);
    expect(told.map(({ type, points }) => `${type} ${points}`).join()).toBe(
      "start 1,rank 1,rank 2,rank 3,finish 3",
    );
    expect(told[0]).toEqual({
      type: "start",
      date: "2027-01-15",
      rank: expect.any(String),
      points: 1,
    });
    await expect.poll(() => counted.length).toBe(told.length);
    expect(counted).toEqual(expect.arrayContaining(told));

    // Another puzzle opens inside the frame, where no form is submitted.
    await frame.locator(".toolbar button").nth(2).click();
    await frame.locator("dialog .lookup input").fill("Weltkrieg, Mitte K");
    await reader.keyboard.press("Enter");
    await frame.waitForURL(/embed\/\?.*share=.*/);
    await frame.getByRole("heading", { name: "EEGIKLRTW, Mitte K" }).waitFor();

    // The preview, with her script blocked as an ad blocker would.
    await page.route("**/script.*.js", (route) => route.abort("blockedbyclient"));
    await page.goto(previewUrl);
    await enter(page, "anruf fahne");
    expect(await page.innerText(".word-count")).toMatch(/^1 \D+ 3 /);
    expect(await page.locator("#script-notice").count()).toBe(0);

    // The week on paper. ANRUF was struck from the vetted answers.
    await page.goto(printUrl);
    await page.locator(".sheet").nth(6).waitFor();
    const [first, second] = await page.locator(".sheet").allInnerTexts();
    expect(first).toMatch(/Sonntag, 17. Januar 2027.*3 Wörter.*WELT, WELTKRIEG, WERK$/s);
    expect(second).toMatch(/ERFAHRUNG, FAHNE, GEFAHR$/);
    expect(await page.locator(".sheet img").count()).toBe(7);
    const pdf = String(await page.pdf({ format: "A4" }));
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(7);
  },
);
