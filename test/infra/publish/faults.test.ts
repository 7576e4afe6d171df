import { createHash } from "node:crypto";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { describe, expect, test } from "vitest";
import { start } from "../../support/cli.ts";
import { type Call, type Fault, s3Error, startProxy } from "../../support/fault-proxy.ts";
import { findMinio } from "../../support/minio.ts";
import { edition, useMinio, writeSite } from "./sites.ts";

const program = findMinio();
const [a, b, c, d] = await Promise.all([..."abcd"].map((name) => writeSite(edition(name))));
const theirs = { "_astro/theirs.js": "1", "shared/theirs.html": "2" };

/** Applies a fault to the first `times` tries of each request. */
function atFirst(times: number, fault: Fault): Fault {
  const tries = new Map<string, number>();
  return (call) => {
    const request = `${call.kind} ${call.key} ${call.headers["content-md5"] ?? call.body}`;
    tries.set(request, (tries.get(request) ?? 0) + 1);
    return Number(tries.get(request)) <= times ? fault(call) : undefined;
  };
}

describe.skipIf(!program)("a publish over a bad network", () => {
  const newBucket = useMinio(program);

  /** With b live and a retired, publishing c has files to add, replace, delete and retire. */
  async function liveBucket() {
    const bucket = await newBucket();
    for (const [key, text] of Object.entries(theirs)) await bucket.write(key, text);
    await bucket.publish(a);
    await bucket.publish(b);
    return bucket;
  }

  async function expectFinished(bucket) {
    expect(await bucket.contents()).toEqual({ ...theirs, ...b.files, ...c.files });
    expect(await bucket.publish(c, { waitSeconds: 0 })).toEqual({
      uploaded: 0,
      unchanged: 11,
      deleted: 3,
    });
    expect(await bucket.contents()).toEqual({ ...theirs, ...c.files });
    expect(bucket.warnings).toEqual([]);
  }

  test.each<[string, Fault]>([
    ["503s", atFirst(1, () => s3Error(503, "ServiceUnavailable"))],
    [
      "many 503s in a row",
      atFirst(4, ({ key }) => (key === "index.html" ? s3Error(503, "SlowDown") : undefined)),
    ],
    ["connections dropped before the request", atFirst(1, () => "drop")],
    [
      "replies lost after the request took effect",
      atFirst(1, (call) => call.forward().then(() => "drop")),
    ],
    [
      "replies cut short",
      atFirst(1, async (call) =>
        call.key.endsWith(".gz") || call.kind === "list"
          ? { ...(await call.forward()), cut: call.kind !== "write" }
          : undefined,
      ),
    ],
    [
      "S3's conflict between conditional writes",
      atFirst(1, ({ key, kind }) =>
        kind === "write" && key === "index.html"
          ? s3Error(409, "ConditionalRequestConflict")
          : undefined,
      ),
    ],
  ])("rides out %s", async (_, fault) => {
    const bucket = await liveBucket();
    const { endpoint } = await startProxy(bucket.minio.endpoint, fault);
    expect(await bucket.publish(c, { endpoint })).toEqual({
      uploaded: 8,
      unchanged: 3,
      deleted: 3,
    });
    await expectFinished(bucket);
  });

  /** Deletes all that was asked, then puts one key back and reports that it failed. */
  const failToDelete =
    (bucket, key: string, code: string): Fault =>
    async (call) => {
      if (call.kind !== "delete" || !call.body.includes(key)) return undefined;
      const body = await bucket.minio.read(bucket.name, key);
      await call.forward();
      await bucket.write(key, body);
      const error = `<Error><Key>${key}</Key><Code>${code}</Code><Message>Injected.</Message></Error>`;
      return { status: 200, body: `<DeleteResult>${error}</DeleteResult>` };
    };

  test("retries the keys that a delete reports as failed within a 200", async () => {
    const bucket = await liveBucket();
    const fault = atFirst(1, failToDelete(bucket, "_astro/app.a.js", "InternalError"));
    const { endpoint, calls } = await startProxy(bucket.minio.endpoint, fault);
    await bucket.publish(c, { endpoint });
    const last = calls.findLast(({ kind }) => kind === "delete");
    expect(String(last?.body).match(/<Key>.*?</g)).toEqual(["<Key>_astro/app.a.js<"]);
    await expectFinished(bucket);
  });

  test("fails if a key cannot be deleted, and a rerun deletes it", async () => {
    const bucket = await liveBucket();
    const fault = failToDelete(bucket, "_astro/app.a.js", "AccessDenied");
    const { endpoint } = await startProxy(bucket.minio.endpoint, fault);
    await expect(bucket.publish(c, { endpoint })).rejects.toThrow(
      /may not delete.*s3:DeleteObject/,
    );
    await bucket.expectUsable();
    expect(await bucket.publish(c, { waitSeconds: 0 })).toEqual({
      uploaded: 0,
      unchanged: 11,
      deleted: 1,
    });
    await expectFinished(bucket);
  });

  /** Publishes c in a process of its own, which is killed once a chosen request has taken effect. */
  async function killAfter(
    bucket,
    isLast: (call: Call) => boolean,
    endpoint = bucket.minio.endpoint,
    deliver = (call: Call): unknown => call.forward(),
  ) {
    let killed = false;
    const proxy = await startProxy(endpoint, async (call) => {
      if (killed) return "drop";
      if (!isLast(call)) return undefined;
      killed = true;
      await deliver(call);
      child.kill("SIGKILL");
      return "drop";
    });
    const { child, done } = start(bucket.args(c, proxy.endpoint), { env: bucket.minio.env });
    expect((await done).code).toBeNull();
    await proxy.idle();
  }

  const writing = (key: string) => (call: Call) => call.kind === "write" && call.key.endsWith(key);

  test.each([
    ["taking the lock", writing("lock.json")],
    ["recording its plan", writing("state.json.gz")],
    ["uploading a script", writing("app.c.js")],
    ["uploading a page", writing("shared/1/index.html")],
    ["uploading the manifest", writing("manifest.json")],
    ["deleting old pages", (call: Call) => call.kind === "delete"],
  ])("killed after %s, leaves the site usable, and a rerun finishes at once", async (_, isLast) => {
    const bucket = await liveBucket();
    await killAfter(bucket, isLast);
    await bucket.expectUsable();
    await bucket.publish(c, { waitSeconds: 0 });
    await expectFinished(bucket);
  });

  test("what a killed publish uploaded is pruned, though the next build never had it", async () => {
    const bucket = await liveBucket();
    await killAfter(bucket, writing("shared/1/index.html"));
    await bucket.publish(d);
    await bucket.expectUsable();
    await bucket.publish(d);
    expect(await bucket.contents()).toEqual({ ...theirs, ...d.files });
    expect(bucket.warnings).toEqual([]);
  });

  describe("a killed publish's upload that lands late", () => {
    /** Kills a publish of c as it sends its script, and gives a way to let that request arrive. */
    async function killedSending(bucket) {
      let held: Call;
      await killAfter(bucket, writing("app.c.js"), undefined, (call) => {
        held = call;
      });
      return async () => expect((await held.forward()).status).toBe(200);
    }

    test("is known as ours after other publishes, and pruned", async () => {
      const bucket = await liveBucket();
      const land = await killedSending(bucket);
      for (const site of [d, b]) await bucket.publish(site);
      await land();
      expect(await bucket.publish(c, { dryRun: true })).toMatchObject({ unchanged: 4 });
      for (const site of [d, d]) await bucket.publish(site);
      expect(await bucket.contents()).toEqual({ ...theirs, ...d.files });
      expect(bucket.warnings).toEqual([]);
    });

    test("does not stop the publish that it lands in", async () => {
      const bucket = await liveBucket();
      const land = await killedSending(bucket);
      const next = await writeSite({ ...c.files, "_astro/app.c.js": "// changed" });
      const { endpoint } = await startProxy(bucket.minio.endpoint, async (call) => {
        if (writing("app.c.js")(call) && call.headers["if-none-match"]) await land();
      });
      await bucket.publish(next, { endpoint });
      expect(await bucket.contents()).toMatchObject(next.files);
    });
  });

  test.each<[string, Fault]>([
    [
      "refuses quoted ETags",
      ({ headers }) =>
        headers["if-match"]?.includes('"') ? s3Error(412, "PreconditionFailed") : undefined,
    ],
    [
      "wants Content-MD5 for a delete, and knows no other checksum",
      ({ kind, headers, body }) => {
        const md5 = createHash("md5").update(body).digest("base64");
        const isRight =
          headers["content-md5"] === md5 && !/checksum/.test(`${Object.keys(headers)}`);
        return kind === "delete" && !isRight ? s3Error(400, "InvalidRequest") : undefined;
      },
    ],
  ])("works with a store that %s", async (_, fault) => {
    const bucket = await newBucket();
    const { endpoint } = await startProxy(bucket.minio.endpoint, fault);
    for (const site of [a, b, c, c]) await bucket.publish(site, { endpoint, waitSeconds: 0 });
    expect(await bucket.contents()).toEqual(c.files);
    expect(bucket.warnings).toEqual([]);
  });

  test("puts its clock right if the store says that it is wrong", async () => {
    const bucket = await newBucket();
    const then = new Date(Date.now() + 600_000);
    const { endpoint } = await startProxy(bucket.minio.endpoint, async (call) => {
      const signedAt = `${call.headers["x-amz-date"]}`.replace(
        /(....)(..)(..T..)(..)/,
        "$1-$2-$3:$4:",
      );
      const isEarly = Date.parse(signedAt) < Number(then) - 300_000;
      if (call.key === "") return undefined;
      const reply = isEarly ? s3Error(403, "RequestTimeTooSkewed") : await call.forward();
      return { ...reply, headers: { ...reply.headers, date: then.toUTCString() } };
    });
    expect(await bucket.publish(a, { endpoint, dryRun: true })).toMatchObject({ uploaded: 11 });
  });

  test("knows its files in a store whose ETags are not MD5s, as with KMS encryption", async () => {
    const bucket = await newBucket();
    const disguise = (text: string) => text.replace(/\b[0-9a-f]{32}\b/g, "kms$&");
    const { endpoint } = await startProxy(bucket.minio.endpoint, async (call) => {
      // The signature covers If-Match, so the proxy cannot undo the disguise and must write for itself.
      const { kind, key, headers, body } = call;
      const reply =
        kind === "write" ? await rewrite(bucket, key, body, headers) : await call.forward();
      const { etag, "content-length": _, ...rest } = reply.headers ?? {};
      const text = kind === "list" ? disguise(String(reply.body)) : reply.body;
      return { ...reply, headers: { ...rest, etag: disguise(etag ?? "") }, body: text };
    });
    await bucket.publish(b, { endpoint });
    await killAfter(bucket, writing("manifest.json"), endpoint);
    expect(await bucket.publish(c, { endpoint })).toEqual({
      uploaded: 0,
      unchanged: 11,
      deleted: 0,
    });
    await bucket.publish(c, { endpoint });
    expect(await bucket.contents()).toEqual(c.files);
  });
});

async function rewrite({ minio, name }, Key: string, Body: Buffer, headers) {
  const Metadata = { "wordpeak-stamp": headers["x-amz-meta-wordpeak-stamp"] };
  const { ETag } = await minio.client.send(
    new PutObjectCommand({ Bucket: name, Key, Body, Metadata }),
  );
  return { status: 200, headers: { etag: ETag }, body: "" };
}
