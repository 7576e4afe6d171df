import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { start } from "../../support/cli.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { findMinio } from "../../support/minio.ts";
import { edition, useMinio, writeSite } from "./sites.ts";

const program = findMinio();
const [a, b, c] = await Promise.all([..."abc"].map((name) => writeSite(edition(name))));
const LOCK = ".wordpeak/lock.json";

const heldElsewhere = (leaseSeconds: number) =>
  JSON.stringify({ format: 1, nonce: "n", holder: { machine: "other", pid: 1, leaseSeconds } });

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A proxy that holds up the upload of a script, and with it every page, until told to resume. */
async function stallingProxy(bucket, onLockWrite = () => undefined) {
  const [stalled, resumed] = [gate(), gate()];
  const proxy = await startProxy(bucket.minio.endpoint, async ({ kind, key }) => {
    if (kind === "write" && key === LOCK) return onLockWrite();
    if (kind !== "write" || !key.endsWith(".js")) return undefined;
    stalled.open();
    await resumed.opened;
  });
  const pagesWritten = () => proxy.calls.filter(({ key }) => key.endsWith(".html"));
  return { ...proxy, stalled: stalled.opened, resume: resumed.open, pagesWritten };
}

describe.skipIf(!program)("the lock", () => {
  const newBucket = useMinio(program);

  test("two publishers that both find it free take turns", async () => {
    const bucket = await newBucket();
    await bucket.write("theirs.txt", "1");
    await bucket.publish(a);
    const bothAsked = gate();
    let asked = 0;
    const { endpoint, calls } = await startProxy(bucket.minio.endpoint, async ({ kind, key }) => {
      if (kind !== "write" || key !== LOCK) return;
      if (++asked === 2) bothAsked.open();
      await bothAsked.opened;
    });
    await Promise.all([b, c].map((site) => bucket.publish(site, { endpoint })));

    const editions = calls.flatMap(
      ({ body }) => /src="\/_astro\/app\.(\w)/.exec(String(body))?.[1] ?? [],
    );
    expect(editions.join("")).toMatch(/^(b+c+|c+b+)$/);
    const [first, last] = editions[0] === "b" ? [b, c] : [c, b];
    expect(await bucket.contents()).toEqual({ "theirs.txt": "1", ...first.files, ...last.files });
  });

  test("while it is held, another publish gives up and changes nothing, but a dry run goes ahead", async () => {
    const bucket = await newBucket();
    await bucket.write(LOCK, heldElsewhere(3600));
    await expect(bucket.publish(a, { waitSeconds: 1 })).rejects.toThrow(
      /Another publish holds the lock.*--wait/,
    );
    expect(await bucket.publish(a, { dryRun: true })).toMatchObject({ uploaded: 11 });
    expect(await bucket.minio.keys(bucket.name)).toEqual([LOCK]);
  });

  test("is taken over once it expires", async () => {
    const bucket = await newBucket();
    await bucket.write("theirs.txt", "1");
    await bucket.write(LOCK, heldElsewhere(1));
    await bucket.publish(a);
    expect(await bucket.contents()).toEqual({ "theirs.txt": "1", ...a.files });
    expect((await bucket.lock()).holder).toBeNull();
  });

  test("expires by the store's clock, not by ours", async () => {
    const bucket = await newBucket();
    await bucket.write(LOCK, heldElsewhere(300));
    const { endpoint } = await startProxy(bucket.minio.endpoint, async (call) => {
      const reply = await call.forward();
      if (call.kind !== "read" || call.key !== LOCK) return reply;
      const slow = (header) => new Date(Date.parse(reply.headers[header]) - 600_000).toUTCString();
      return {
        ...reply,
        headers: { ...reply.headers, date: slow("date"), "last-modified": slow("last-modified") },
      };
    });
    await expect(bucket.publish(a, { endpoint, waitSeconds: 0 })).rejects.toThrow(/holds the lock/);
  });

  test("is renewed for as long as a publish takes", async () => {
    const bucket = await newBucket();
    const { endpoint, stalled, resume } = await stallingProxy(bucket);
    const slow = bucket.publish(a, { endpoint, leaseSeconds: 6 });
    await stalled;
    await expect(bucket.publish(b, { waitSeconds: 8 })).rejects.toThrow(/holds the lock/);
    resume();
    await slow;
    expect(await bucket.contents()).toEqual(a.files);
  });

  test("a publisher that was overtaken stops, and undoes nothing of its successor's", async () => {
    const bucket = await newBucket();
    await bucket.publish(a);
    const reconnected = gate();
    let isCutOff = false;
    const proxy = await stallingProxy(bucket, () => (isCutOff ? reconnected.opened : undefined));
    const cutOff = bucket
      .publish(b, { endpoint: proxy.endpoint, leaseSeconds: 6 })
      .catch((error) => error);
    await proxy.stalled;
    isCutOff = true;
    await bucket.publish(c);
    const successorsLock = await bucket.lock();

    reconnected.open();
    proxy.resume();
    expect((await cutOff).message).toMatch(/Stopped, as .*lock/);
    expect(proxy.pagesWritten()).toEqual([]);
    expect(await bucket.lock()).toEqual(successorsLock);
    expect(await bucket.contents()).toMatchObject(c.files);
  });

  test("a publisher stops as soon as a renewal finds that another has the lock", async () => {
    const bucket = await newBucket();
    const proxy = await stallingProxy(bucket);
    const robbed = bucket
      .publish(a, { endpoint: proxy.endpoint, leaseSeconds: 12 })
      .catch((error) => error);
    await proxy.stalled;
    await bucket.write(LOCK, heldElsewhere(3600));
    const before = proxy.calls.length;
    await vi.waitUntil(() => proxy.calls.slice(before).some(({ kind }) => kind === "read"), 60_000);
    await sleep(1000);
    proxy.resume();
    expect((await robbed).message).toMatch(/Stopped, as .*lock/);
    expect(proxy.pagesWritten()).toEqual([]);
    expect((await bucket.lock()).holder.machine).toBe("other");
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const)("%s stops a publish and releases it", async (signal, code) => {
    const bucket = await newBucket();
    await bucket.publish(a);
    const proxy = await stallingProxy(bucket);
    const { child, output, done } = start(bucket.args(b, proxy.endpoint), {
      env: bucket.minio.env,
    });
    await proxy.stalled;
    child.kill(signal);
    await vi.waitUntil(() => output.stderr.includes("Stopping"), 60_000);
    proxy.resume();
    expect(await done).toMatchObject({ code, stderr: expect.stringContaining("Publish again") });
    expect(proxy.pagesWritten()).toEqual([]);
    expect((await bucket.lock()).holder).toBeNull();
  });
});
