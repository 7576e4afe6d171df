import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LOCK_PATH, STATE_PATH } from "../../../infra/publish/target.ts";
import { type Cdn, startCdn } from "../../support/cdn.ts";
import { findMinio, type Minio, startMinio } from "../../support/minio.ts";
import { synthesizeSite } from "../../support/stacks.ts";

const program = findMinio();

const KEYS = [
  "index.html",
  "404.html",
  "bee/index.html",
  "bee/aeginrt/r/index.html",
  "bee/aeginrß/ß/index.html",
  "data/manifest.json",
  "data/puzzles.csv",
  "data/certificate.json.gz",
  "play/index.html",
  "embed/index.html",
  "puzzles/embed/index.html",
  "a/data/embed/index.html",
  "v1.2/index.html",
  ".well-known/security.txt",
  LOCK_PATH,
  STATE_PATH,
  `prefix/${LOCK_PATH}`,
];

describe.skipIf(!program)("the CDN, over a bucket in which each file holds its own key", () => {
  let minio: Minio;
  let cdn: Cdn;

  beforeAll(async () => {
    minio = await startMinio(program as string);
    const bucket = await minio.newBucket();
    for (const key of KEYS) await minio.write(bucket, key, key);
    cdn = await startCdn(synthesizeSite(), minio.client, bucket);
  });

  afterAll(async () => {
    cdn?.stop();
    await minio?.stop();
  });

  /** Sends the path as it is written, where `fetch` would tidy it. */
  async function ask(path: string) {
    const [response] = await once(get(cdn.origin, { path }), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  test.each([
    ["/", "index.html"],
    ["/bee/?letters=rt", "bee/index.html"],
    ["/bee/aeginrt/r/", "bee/aeginrt/r/index.html"],
    ["/bee/aeginr%C3%9F/%C3%9F/", "bee/aeginrß/ß/index.html"],
    ["/data/manifest.json", "data/manifest.json"],
    ["/data/puzzles.csv", "data/puzzles.csv"],
    ["/data/certificate.json.gz", "data/certificate.json.gz"],
    ["/play/?letters=aeginrt&center=r", "play/index.html"],
    ["/.well-known/security.txt", ".well-known/security.txt"],
  ])("serves %s from %s", async (path, key) => {
    expect(await ask(path)).toMatchObject({ status: 200, body: key });
  });

  test.each([
    ["/bee", "/bee/"],
    ["/words", "/words/"],
    ["/embed?share=x", "/embed/?share=x"],
    ["/v1.2/bee", "/v1.2/bee/"],
    ["/bee/aeginr%C3%9F", "/bee/aeginr%C3%9F/"],
    ["/lookup?letters=a%2Ce+%C3%9F&center=e", "/lookup/?letters=a%2Ce+%C3%9F&center=e"],
    ["/bee?has=a&has=b&all=", "/bee/?has=a&has=b&all="],
  ])("redirects %s to %s", async (path, location) => {
    expect(await ask(path)).toMatchObject({ status: 301, headers: { location } });
  });

  test.each(["//other.test/a", "///other.test/a", "/\\other.test/a", "/%2Fother.test/a"])(
    "keeps the redirect of %s on the site",
    async (path) => {
      const { status, headers } = await ask(path);
      expect([status, new URL(headers.location, cdn.origin).origin]).toEqual([301, cdn.origin]);
    },
  );

  test.each([
    "/bee/zzzzzzz/",
    "/data/absent.json",
    "/bee/%E0%A4/",
    "/bee/../",
    `/${LOCK_PATH}`,
    `/${STATE_PATH}`,
    `/prefix/${LOCK_PATH}`,
    `/${LOCK_PATH.replace(".", "%2e")}`,
    `/prefix%2F${LOCK_PATH}`,
  ])("answers %s with the site's 404 page", async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: "404.html" });
  });

  test.each(["/", "/absent/"])("sends the security headers with %s", async (path) => {
    const { headers } = await ask(path);
    expect(headers).toMatchObject({
      "strict-transport-security": "max-age=31536000",
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self';/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|https?:/);
  });

  test.each([
    ["/embed/?letters=aeginrt&center=r", 200],
    ["/embed/index.html", 200],
    ["/puzzles/embed/", 200],
    ["/puzzles/embed/index.html", 200],
    ["/a/data/embed/", 200],
    ["/embed?share=x", 301],
    ["/puzzles/embed", 301],
  ])("lets another site frame %s, and relaxes nothing else", async (path, status) => {
    const { headers, ...reply } = await ask(path);
    expect(reply.status).toBe(status);
    expect(headers["x-frame-options"]).toBeUndefined();
    expect(headers).toMatchObject({
      "content-security-policy":
        "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'",
      "strict-transport-security": "max-age=31536000",
      "x-content-type-options": "nosniff",
    });
  });

  test.each([
    ...KEYS.filter((key) => !key.includes("embed/")).map((key) => encodeURI(`/${key}`)),
    "/",
    "/play/?from=/embed/",
    "/bee/bdeem/",
    "/bee/bdeem/e/",
    "/embed/play/",
    "/embedded/",
    "/unembed/",
    "/puzzles/unembed/",
  ])("keeps both bans on framing %s", async (path) => {
    const { headers } = await ask(path);
    expect(headers["x-frame-options"]).toBe("DENY");
    expect(headers["content-security-policy"]).toContain("frame-ancestors 'none'");
  });
});
