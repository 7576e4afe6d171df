import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { refusal, start } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

function siteUnder(base: string) {
  return tempFolder({
    "out/site/site.json": JSON.stringify({ format: 1, base, origin: null }),
    "out/site/index.html": "home",
    "out/site/404.html": "lost",
    "out/site/bee/größer/index.html": "pool",
    "out/site/_astro/page.js": "script",
    "out/private.txt": "private",
  });
}

async function serving(cwd: string, args = ["--port", "0"]) {
  const { child, output } = start(["serve", ...args], { cwd });
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return new URL(/http:\S+/.exec(output.stdout)?.[0] as string);
}

async function visit(home: URL, path: string) {
  const response = await fetch(home.origin + path);
  return [response.status, await response.text(), response.url.slice(home.origin.length)];
}

test("serves pages and scripts on loopback, and the site's own page for the rest", async () => {
  const home = await serving(siteUnder("/"));
  expect(home.hostname).toBe("127.0.0.1");
  expect(await visit(home, "/")).toEqual([200, "home", "/"]);
  expect(await visit(home, "/bee/größer?a=1")).toEqual([
    200,
    "pool",
    encodeURI("/bee/größer/?a=1"),
  ]);
  const script = await fetch(new URL("_astro/page.js", home));
  expect(script.headers.get("content-type")).toContain("javascript");
  expect(script.headers.get("content-security-policy")).toBe("default-src 'self'");
  for (const path of ["/nothing/", "/_astro/", "/%/", "/%00/", "/..%2Fprivate.txt"]) {
    expect(await visit(home, path)).toEqual([404, "lost", path]);
  }
});

test("serves a site under the base path that it was built for", async () => {
  const home = await serving(siteUnder("/word/games/"));
  expect(home.pathname).toBe("/word/games/");
  for (const path of ["/", "/word/games", "/word/games/"]) {
    expect(await visit(home, path)).toEqual([200, "home", "/word/games/"]);
  }
  expect((await visit(home, "/word/games/_astro/page.js"))[1]).toBe("script");
  expect((await visit(home, "/_astro/page.js"))[0]).toBe(404);
});

test("moves on from a default port that is taken, but not from one that was named", async () => {
  const cwd = siteUnder("/");
  const [first, second] = [await serving(cwd, []), await serving(cwd, [])];
  expect(second.port).not.toBe(first.port);
  expect(await visit(second, "/")).toEqual([200, "home", "/"]);
  const said = await refusal(["serve", "--port", first.port], { cwd });
  expect(said).toContain(`Port ${first.port} is in use. Choose another with --port.`);
});

test("says to build first when there is no site", async () => {
  expect(await refusal(["serve"])).toContain('Run "wordpeak build" first');
});
