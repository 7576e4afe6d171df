import { once } from "node:events";
import { createServer, request } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { edition, useMinio, writeSite } from "../../infra/publish/sites.ts";
import { refusal, run, runJson, succeed } from "../../support/cli.ts";
import { s3Error, startProxy } from "../../support/fault-proxy.ts";
import { tempFolder } from "../../support/folders.ts";
import { findMinio, freePort } from "../../support/minio.ts";

const program = findMinio();
const [a, b, c] = await Promise.all([..."abc"].map((name) => writeSite(edition(name))));

describe.skipIf(!program)("publish", () => {
  const newBucket = useMinio(program);

  test("prints its counts, and needs no region", async () => {
    const bucket = await newBucket();
    const env = { ...bucket.minio.env, AWS_REGION: undefined };
    expect(await runJson(bucket.args(a), { env })).toEqual({
      uploaded: 11,
      unchanged: 0,
      deleted: 0,
    });
    const { stdout, stderr } = await succeed(bucket.args(b), { env });
    expect(stdout).toMatch(
      /^Uploaded 8 files \(\d+ kB\) to s3:\/\/bucket-\d+\/ and deleted 0; 3 unchanged.\n3 old files will stay/,
    );
    expect(stderr).toContain("8 of 8");
    expect(stderr).not.toContain("Warning");
  });

  test("finds credentials in a profile", async () => {
    const bucket = await newBucket();
    const { AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: secret } = bucket.minio.env;
    const HOME = tempFolder({
      ".aws/credentials": `[ours]\naws_access_key_id=${id}\naws_secret_access_key=${secret}\n`,
    });
    const env = { HOME, AWS_PROFILE: "ours", AWS_EC2_METADATA_DISABLED: "true" };
    expect(await runJson(bucket.args(a), { env })).toMatchObject({ uploaded: 11 });
  });

  test("goes through the proxy that the variables name", async () => {
    const bucket = await newBucket();
    const asked: string[] = [];
    const proxy = createServer((incoming, answer) => {
      asked.push(incoming.url);
      const onward = request(
        incoming.url,
        { method: incoming.method, headers: incoming.headers },
        (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
      );
      incoming.pipe(onward);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => proxy.close().closeAllConnections());
    const env = { ...bucket.minio.env, HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
    expect(await runJson(bucket.args(a), { env })).toMatchObject({ uploaded: 11 });
    expect(asked.length).toBeGreaterThan(11);
  });

  test("a dry run prints each step and writes nothing", async () => {
    const bucket = await newBucket();
    for (const site of [a, b]) await bucket.publish(site);
    const { endpoint, calls } = await startProxy(bucket.minio.endpoint);
    const { stdout } = await succeed([...bucket.args(c, endpoint), "--dry-run"], {
      env: bucket.minio.env,
    });
    expect(stdout).toMatch(
      /add +_astro\/app.c.js.*replace index.html.*delete +_astro\/app.a.js.*retire +_astro\/app.b.js.*Would upload 8 files/s,
    );
    expect(new Set(calls.map(({ kind }) => kind))).toEqual(new Set(["read", "list"]));
  });

  test.each([
    ["a wrong secret", [], { AWS_SECRET_ACCESS_KEY: "wrong" }, /credentials were refused/],
    ["an unknown key", [], { AWS_ACCESS_KEY_ID: "nobody" }, /credentials were refused/],
    [
      "no credentials",
      [],
      { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined },
      /no usable AWS credentials/,
    ],
    ["a missing bucket", ["--bucket", "absent"], {}, /no bucket "absent"/],
    ["a URL for a bucket", ["--bucket", "s3://a/b"], {}, /not a bucket's name/],
    ["a prefix that climbs", ["--prefix", "a/../b"], {}, /cannot be a prefix/],
    ["an endpoint with no scheme", ["--endpoint", "127.0.0.1"], {}, /not an endpoint/],
    ["a missing folder", ["--dir", "absent"], {}, /no absent. Run "wordpeak build"/],
  ])("refuses %s before anything changes", async (_, args, env, message) => {
    const bucket = await newBucket();
    expect(
      await refusal([...bucket.args(a), ...args], { env: { ...bucket.minio.env, ...env } }),
    ).toMatch(message);
    expect(await bucket.minio.keys(bucket.name)).toEqual([]);
  });

  test("follows the bucket to its region", async () => {
    const bucket = await newBucket();
    const { endpoint } = await startProxy(bucket.minio.endpoint, ({ headers }) =>
      headers.authorization?.includes("/eu-west-1/")
        ? undefined
        : { status: 301, headers: { "x-amz-bucket-region": "eu-west-1" } },
    );
    expect(await bucket.publish(a, { endpoint })).toMatchObject({ uploaded: 11 });
  });

  test("says so if nothing answers at the endpoint", async () => {
    const bucket = await newBucket();
    const endpoint = `http://127.0.0.1:${await freePort()}`;
    await expect(bucket.publish(a, { endpoint })).rejects.toThrow(/cannot be reached.*--endpoint/);
  });

  test("says so if the store has no conditional writes", async () => {
    const bucket = await newBucket();
    const { endpoint } = await startProxy(bucket.minio.endpoint, ({ kind }) =>
      kind === "write" ? s3Error(501, "NotImplemented") : undefined,
    );
    const { code, stderr } = await run(bucket.args(a, endpoint), { env: bucket.minio.env });
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringContaining("conditional writes"),
    });
  });
});
