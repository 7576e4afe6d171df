import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { refusal, runJson, succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { findEnableFolder, readEnable } from "../support/parts.ts";

const HASH = "61ba1392a5b6199dd161fae7b483cd262fb8a88c0d49bd2c9ecb6753e755697f";
const NAMED = ["words", "--words", "enable"];

const enableFolder = findEnableFolder();

/** A source for ENABLE on loopback, and the environment that points a command at it. */
async function serve(answer: RequestListener) {
  const source = { requests: 0, cache: tempFolder(), env: {} };
  const server = createServer((request, response) => {
    source.requests++;
    answer(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  source.env = {
    WORDPEAK_ENABLE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/enable1.txt`,
    WORDPEAK_OFFLINE: undefined,
    XDG_CACHE_HOME: source.cache,
  };
  return source;
}

describe("without ENABLE", () => {
  test("an unnamed list falls back to the embedded one, and says why and what to do", async () => {
    const { stdout, stderr } = await succeed(["words", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ name: "SCOWL", fallback: true });
    expect(stderr).toMatch(/figures differ.*offline.*WORDLIST_DIR/);
  });

  test("the embedded list, when named, is no fallback and brings no notice", async () => {
    const { stdout, stderr } = await succeed(["words", "--json", "--words", "scowl"]);
    expect(JSON.parse(stdout)).toMatchObject({ name: "SCOWL", fallback: false });
    expect(stderr).toBe("");
  });

  test("a list named in the settings never falls back", async () => {
    const cwd = tempFolder({ "wordpeak.config.json": '{"list": {"words": "enable"}}' });
    expect(await refusal(["words"], { cwd })).toMatch(/ENABLE is not on this machine/);
  });

  test("--offline and WORDPEAK_OFFLINE each forbid the download", async () => {
    const source = await serve((_, response) => response.end());
    await refusal([...NAMED, "--offline"], { env: source.env });
    await refusal(NAMED, { env: { ...source.env, WORDPEAK_OFFLINE: "1" } });
    expect(source.requests).toBe(0);
  });

  test.each<[string, RequestListener, RegExp]>([
    ["other words", (_, response) => response.end("game\nglam\n"), /hash is not that of ENABLE/],
    ["a sign-in page", (_, response) => response.end("<html>Sign in</html>"), /web page/],
    ["an error", (_, response) => response.writeHead(503).end(), /answered 503/],
    ["half a reply", (_, response) => response.write("aa\n"), /no answer in 5 seconds/],
  ])("a source that sends %s is not believed, and nothing is cached", async (_, answer, cause) => {
    const { env, cache } = await serve(answer);
    expect(await refusal(NAMED, { env })).toMatch(cause);
    expect(readdirSync(cache)).toEqual([]);
  });
});

describe.skipIf(!enableFolder)("with ENABLE", () => {
  const copy = (lineEnd = "\n") => readEnable(enableFolder).join(lineEnd) + lineEnd;

  test("it is downloaded once, then read from the cache", async () => {
    const source = await serve((_, response) => response.end(copy("\r\n")));
    const expected = { name: "ENABLE", count: 172_820, hash: HASH, fallback: false };
    expect(await runJson(["words"], { env: source.env })).toMatchObject(expected);
    expect(await runJson(["words"], { env: source.env })).toMatchObject(expected);
    expect(source.requests).toBe(1);
    expect(readdirSync(join(source.cache, "wordpeak"))).toEqual(["enable1.txt"]);
  });

  test("a download that fails is tried again, and goes through the proxy", async () => {
    const asked = [];
    const proxy = await serve(({ url }, response) =>
      asked.push(url) === 1 ? response.writeHead(503).end() : response.end(copy()),
    );
    const url = "http://127.0.0.1:9/enable1.txt";
    const HTTP_PROXY = new URL(proxy.env.WORDPEAK_ENABLE_URL).origin;
    const env = { ...proxy.env, HTTP_PROXY, WORDPEAK_ENABLE_URL: url };
    expect(await runJson(NAMED, { env })).toMatchObject({ hash: HASH });
    expect(asked).toEqual([url, url]);
  });

  test("WORDLIST_DIR, the settings' folders and the cache are tried in turn", async () => {
    const cwd = tempFolder({
      "wordpeak.config.json": '{"list": {"folders": ["absent", "lists"]}}',
      "first/enable1.txt": `${copy()}zzzz`,
      "lists/enable1.txt": "",
      "cache/wordpeak/enable1.txt": "game",
    });
    const source = await serve((_, response) => response.end(copy()));
    const env = { ...source.env, WORDLIST_DIR: "first", XDG_CACHE_HOME: join(cwd, "cache") };
    const { stderr } = await succeed(NAMED, { cwd, env });
    expect(stderr).toMatch(/first.enable1.txt has 172,821 words.*lists.enable1.*cache.wordpeak/s);
    expect(readFileSync(join(cwd, "cache/wordpeak/enable1.txt"), "utf8")).toBe(copy());
  });

  test("a cache that cannot be written costs only a warning", async () => {
    const source = await serve((_, response) => response.end(copy()));
    const cwd = tempFolder({ cache: "a file" });
    const env = { ...source.env, XDG_CACHE_HOME: join(cwd, "cache") };
    expect((await succeed(NAMED, { cwd, env })).stderr).toMatch(/could not be cached/);
    expect(existsSync(join(cwd, "cache/wordpeak"))).toBe(false);
  });
});
