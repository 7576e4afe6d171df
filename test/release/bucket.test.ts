import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runJson, succeed } from "../support/cli.ts";
import { findMinio, type Minio, startMinio } from "../support/minio.ts";
import { RELEASES, readJson } from "./release.ts";

const program = findMinio();

describe.skipIf(!program).for(RELEASES)("the bucket of $name", ({ copyOf, FIXTURES, recorded }) => {
  const { files } = recorded("site/.wordpeak-files.json");
  let minio: Minio;
  beforeAll(async () => {
    minio = await startMinio(program);
  });
  afterAll(() => minio?.stop());

  async function restore(prefix = "") {
    const Bucket = await minio.newBucket();
    for (const { Key, ETag, ...headers } of recorded("bucket/objects.json")) {
      const path = Key.startsWith(".wordpeak/")
        ? Key.replace(".wordpeak", "bucket")
        : `site/${Key}`;
      const Body = readFileSync(join(FIXTURES, path));
      const put = new PutObjectCommand({ Bucket, Key: prefix + Key, Body, ...headers });
      expect((await minio.client.send(put)).ETag, Key).toBe(ETag);
    }
    return Bucket;
  }

  const publish = (cwd, bucket, ...args) =>
    runJson(["publish", "--bucket", bucket, "--endpoint", minio.endpoint, ...args], {
      cwd,
      env: minio.env,
    });

  test.for([
    ["", []],
    ["", ["--dry-run"]],
    ["", ["--prefix", "", "--wait", "1", "--overwrite"]],
    ["puzzles/", ["--prefix", "puzzles"]],
  ])("under %j, needs nothing from the old site folder, given %j", async ([prefix, args]) => {
    expect(
      await publish(copyOf("."), await restore(prefix), "--dir", "site", ...args),
    ).toMatchObject({ uploaded: 0, unchanged: files.length, deleted: 0 });
  });

  test("takes what ci build makes now, and in time loses the old files that it lacks", async () => {
    const [cwd, bucket] = [copyOf("project"), await restore()];
    const env = { WORDPEAK_PAGES: "1", WORDPEAK_SITE_URL: "https://example.com" };
    await succeed(["ci", "build"], { cwd, env });
    const built = readJson(cwd, "out/site/.wordpeak-files.json").files;
    const stale = files.filter((path) => !built.includes(path));

    expect(await publish(cwd, bucket)).toMatchObject({ deleted: 0 });
    expect(await minio.read(bucket, "sitemap.xml")).toContain("https://example.com/");
    expect(await publish(cwd, bucket)).toMatchObject({ uploaded: 0, deleted: stale.length });
  });
});
