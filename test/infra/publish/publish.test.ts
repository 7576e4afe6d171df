import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DeleteObjectCommand, HeadObjectCommand } from "@aws-sdk/client-s3";
import { describe, expect, test } from "vitest";
import { copyOf } from "../../release/release.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { findMinio } from "../../support/minio.ts";
import { edition, isPrivate, useMinio, writeSite } from "./sites.ts";

const program = findMinio();
const [a, b, c] = await Promise.all(["a", "b", "c"].map((name) => writeSite(edition(name))));

const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [prefix + path, text]));

describe.skipIf(!program)("publishing", () => {
  const newBucket = useMinio(program);

  test("a site of more than a listing page arrives whole, and a second publish writes nothing", async () => {
    const bucket = await newBucket();
    const site = await writeSite(edition("big", { shared: 1000 }));
    expect(await bucket.publish(site)).toEqual({ uploaded: 1008, unchanged: 0, deleted: 0 });
    expect(await bucket.contents()).toEqual(site.files);

    const { endpoint, calls } = await startProxy(bucket.minio.endpoint);
    const again = await bucket.publish(site, { endpoint });
    expect(again).toEqual({ uploaded: 0, unchanged: 1008, deleted: 0 });
    expect(calls.filter(({ kind }) => kind === "write" || kind === "delete")).toEqual([]);
    expect(calls.length).toBeLessThan(10);

    // 1,000 shared pages, the edition's own page, its script and its data: two delete requests' worth.
    const small = await writeSite(edition("small", { shared: 0 }));
    await bucket.publish(small);
    expect(await bucket.publish(small)).toMatchObject({ deleted: 1003 });
    expect(await bucket.contents()).toEqual(small.files);
  });

  test("old files stay for one publish, whether or not the next one changes anything", async () => {
    const bucket = await newBucket();
    await bucket.publish(a);
    expect(await bucket.publish(b)).toEqual({ uploaded: 8, unchanged: 3, deleted: 0 });
    expect(await bucket.contents()).toEqual({ ...a.files, ...b.files });
    expect(await bucket.publish(c)).toEqual({ uploaded: 8, unchanged: 3, deleted: 3 });
    expect(await bucket.contents()).toEqual({ ...b.files, ...c.files });
    expect(await bucket.publish(c)).toEqual({ uploaded: 0, unchanged: 11, deleted: 3 });
    expect(await bucket.contents()).toEqual(c.files);
    expect(bucket.warnings).toEqual([]);
  });

  test("rolling back keeps the old files that it needs again", async () => {
    const bucket = await newBucket();
    await bucket.publish(a);
    await bucket.publish(b);
    expect(await bucket.publish(a)).toEqual({ uploaded: 5, unchanged: 6, deleted: 0 });
    await bucket.publish(a);
    expect(await bucket.contents()).toEqual(a.files);
  });

  test("each file gets its type, and only a hashed one may be cached", async () => {
    const bucket = await newBucket();
    await bucket.publish(
      await writeSite({
        ...a.files,
        "data/top.csv": "a,b",
        "data/certificate.json.gz": "z",
        "data/certificate-96e7092b7ec9.json": "{}",
        ".nojekyll": "",
        "icon.svg": "<svg/>",
        CNAME: "x",
      }),
    );
    const [forever, never] = [
      "public, max-age=31536000, immutable",
      "public, max-age=0, must-revalidate",
    ];
    for (const [Key, ContentType, CacheControl] of [
      ["index.html", "text/html; charset=utf-8", never],
      ["_astro/app.a.js", "text/javascript; charset=utf-8", forever],
      ["_astro/site.same.css", "text/css; charset=utf-8", forever],
      [
        Object.keys(a.files).find((path) => path.startsWith("data/bee.")),
        "application/json",
        forever,
      ],
      ["data/manifest.json", "application/json", never],
      ["data/top.csv", "text/csv; charset=utf-8", never],
      ["data/certificate.json.gz", "application/gzip", never],
      ["data/certificate-96e7092b7ec9.json", "application/json", never],
      [".nojekyll", "application/octet-stream", never],
      ["icon.svg", "image/svg+xml", never],
      ["CNAME", "application/octet-stream", never],
      [".wordpeak/lock.json", "application/json", "no-store"],
    ]) {
      const head = await bucket.minio.client.send(
        new HeadObjectCommand({ Bucket: bucket.name, Key }),
      );
      expect(head, Key).toMatchObject({ ContentType, CacheControl });
    }
  });

  test("keys in any script, with spaces and signs, are uploaded, recognized and pruned", async () => {
    const bucket = await newBucket();
    const odd = { "bee/aeñßźжθ/index.html": "1", "a b+c%20&<d>?#.txt": "2", constructor: "3" };
    const site = await writeSite({ ...a.files, ...odd });
    const prefix = "sité +1/";
    await bucket.write(`${prefix}bell\u0007`, "theirs");
    await bucket.publish(site, { prefix });
    expect(await bucket.publish(site, { prefix })).toMatchObject({ uploaded: 0, unchanged: 14 });
    await bucket.publish(a, { prefix });
    expect(await bucket.publish(a, { prefix })).toMatchObject({ deleted: 3 });
  });

  test("sites side by side, or one within another, leave each other alone", async () => {
    const bucket = await newBucket();
    await bucket.publish(c, { prefix: "ab" });
    await bucket.publish(c, { prefix: "/a/inner/" });
    for (const prefix of ["a", ""])
      for (const site of [a, b, b]) await bucket.publish(site, { prefix });
    expect(await bucket.contents()).toEqual({
      ...b.files,
      ...under("a/", b.files),
      ...under("a/inner/", c.files),
      ...under("ab/", c.files),
    });
  });

  test("a prefix that differs from the site's base path gets a warning", async () => {
    const bucket = await newBucket();
    const based = await writeSite({
      ...a.files,
      "site.json": '{"format":1,"base":"/bee/","origin":null}',
    });
    await bucket.publish(based, { prefix: "bee", dryRun: true });
    expect(bucket.warnings).toEqual([]);
    await bucket.publish(a, { prefix: "bee", dryRun: true });
    expect(bucket.warnings).toEqual([expect.stringContaining('"--base /bee/"')]);
  });

  test("a stranger's file is replaced only on request, and then not in silence", async () => {
    const bucket = await newBucket();
    await bucket.write("index.html", "theirs");
    await expect(bucket.publish(a)).rejects.toThrow(/already holds index.html.*--overwrite/);
    expect(await bucket.minio.keys(bucket.name)).toEqual(["index.html"]);

    await bucket.publish(a, { overwrite: true });
    expect(await bucket.contents()).toEqual(a.files);
    expect(bucket.warnings).toEqual(["Replacing what wordpeak did not upload: index.html."]);
  });

  test("a stranger's file that appears during the publish is not replaced", async () => {
    const bucket = await newBucket();
    const { endpoint } = await startProxy(bucket.minio.endpoint, async ({ kind, key }) => {
      if (kind === "write" && key === "index.html") await bucket.write(key, "theirs");
    });
    await expect(bucket.publish(a, { endpoint })).rejects.toThrow(
      /someone else changed .*index.html/,
    );
    await expect(bucket.publish(a)).rejects.toThrow(/already holds index.html/);
    expect((await bucket.contents())["index.html"]).toBe("theirs");
  });

  test("files changed or removed behind our back are restored, with a warning", async () => {
    const bucket = await newBucket();
    await bucket.publish(a);
    await bucket.write("index.html", "edited");
    await bucket.minio.client.send(
      new DeleteObjectCommand({ Bucket: bucket.name, Key: "_astro/app.a.js" }),
    );
    expect(await bucket.publish(a)).toEqual({ uploaded: 2, unchanged: 9, deleted: 0 });
    expect(await bucket.contents()).toEqual(a.files);
    expect(bucket.warnings).toEqual([expect.stringMatching(/^Restoring.*app.a.js, index.html/)]);
  });

  test("an old file that someone has rewritten is theirs, and is never pruned", async () => {
    const bucket = await newBucket();
    await bucket.publish(a);
    await bucket.publish(b);
    await bucket.write("only-a/index.html", "a redirect");
    expect(await bucket.publish(b)).toMatchObject({ deleted: 2 });
    await bucket.publish(b);
    expect(await bucket.contents()).toEqual({ ...b.files, "only-a/index.html": "a redirect" });
    expect(bucket.warnings).toEqual([expect.stringMatching(/^Keeping.*only-a/)]);
  });

  test("a key that hides a folder from MinIO's listing does not confuse a publish", async () => {
    const bucket = await newBucket();
    await bucket.publish(a);
    await bucket.write("shared", "theirs");
    expect(await bucket.publish(b)).toEqual({ uploaded: 8, unchanged: 3, deleted: 0 });
    expect(await bucket.minio.read(bucket.name, "shared/0/index.html")).toContain("app.b.js");
  });

  test("a state that is damaged, or from a later wordpeak, stops the publish", async () => {
    const bucket = await newBucket();
    await bucket.write(".wordpeak/state.json.gz", "junk");
    await expect(bucket.publish(a)).rejects.toThrow(/state.json.gz is damaged/);
    await bucket.minio.write(bucket.name, ".wordpeak/state.json.gz", gzipSync('{"format":2}'));
    await expect(bucket.publish(a)).rejects.toThrow(/format 2.*Upgrade/);
    expect(await bucket.minio.keys(bucket.name)).toEqual([".wordpeak/state.json.gz"]);
  });

  test.each([
    ["lacks a page", (at) => rmSync(at("shared/1/index.html")), /lacks shared\/1\/index.html/],
    ["has no inventory", (at) => rmSync(at(".wordpeak-files.json")), /no inventory/],
    ["has a page cut short", (at) => truncateSync(at("index.html"), 100), /index.html differs/],
    ["has an emptied script", (at) => truncateSync(at("_astro/app.a.js")), /app.a.js differs/],
    [
      "has a file changed but as long as it was",
      (at) => writeFileSync(at("_astro/site.same.css"), "a {}"),
      /site.same.css differs from what the build wrote/,
    ],
  ])("a folder that %s is refused before anything changes", async (_, damage, message) => {
    const bucket = await newBucket();
    const site = await writeSite(a.files);
    damage((path) => join(site.folder, path));
    await expect(bucket.publish(site)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
    expect(await bucket.minio.keys(bucket.name)).toEqual([]);
  });

  test("a folder from a release that recorded no digests is refused if its data is cut short", async () => {
    const [bucket, folder] = [await newBucket(), copyOf("site")];
    const path = "data/bee.5811705cf3cd.json";
    truncateSync(join(folder, path), 100);
    await expect(bucket.publish({ folder, files: {} })).rejects.toThrow(`${path} differs`);
  });

  test("a build on the fallback list is refused", async () => {
    const bucket = await newBucket();
    const site = await writeSite(edition("a", { fallback: true }));
    await expect(bucket.publish(site)).rejects.toThrow(/fallback list/);
  });

  test("a file that the build did not write is left out, with a warning", async () => {
    const bucket = await newBucket();
    const site = await writeSite(a.files);
    writeFileSync(join(site.folder, "notes.txt"), "private");
    await bucket.publish(site);
    expect(await bucket.contents()).toEqual(a.files);
    expect(bucket.warnings).toEqual([expect.stringContaining("notes.txt")]);
  });

  test("a folder that is rebuilt during the publish stops it, so builds are never mixed", async () => {
    const bucket = await newBucket();
    const site = await writeSite(a.files);
    const { endpoint } = await startProxy(bucket.minio.endpoint, ({ kind, key }) => {
      if (kind === "write" && isPrivate(key)) writeFileSync(join(site.folder, "index.html"), "new");
    });
    await expect(bucket.publish(site, { endpoint })).rejects.toThrow(
      /changed since this publish began/,
    );
    expect(await bucket.contents()).not.toHaveProperty(["index.html"]);
  });
});
