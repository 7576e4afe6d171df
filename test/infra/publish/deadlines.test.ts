import { describe, expect, test, vi } from "vitest";
import { IDLE_SECONDS } from "../../../infra/publish/failures.ts";
import { start } from "../../support/cli.ts";
import { type Call, type Fault, s3Error, silence, startProxy } from "../../support/fault-proxy.ts";
import { findMinio } from "../../support/minio.ts";
import { edition, useMinio, writeSite } from "./sites.ts";

const program = findMinio();
const [a, b, c] = await Promise.all([..."abc"].map((name) => writeSite(edition(name))));

const on =
  (isChosen: (call: Call) => boolean, fault: Fault): Fault =>
  (call) =>
    isChosen(call) ? fault(call) : undefined;

const isListing = ({ kind }: Call) => kind === "list";
const isDelete = ({ kind }: Call) => kind === "delete";
const isUpload = ({ kind, key }: Call) => kind === "write" && key.endsWith(".js");
const isLockWrite = ({ kind, key }: Call) => kind === "write" && key.endsWith("lock.json");
const isStateRead = ({ kind, key }: Call) => kind === "read" && key.endsWith(".gz");

const stalled: Fault = () => ({ status: 200, stall: "silent" });
const trickled: Fault = () => ({ status: 200, stall: "trickle" });

const listingTo = (token: () => string): Fault =>
  on(isListing, () => ({
    status: 200,
    body: `<ListBucketResult><NextContinuationToken>${token()}</NextContinuationToken></ListBucketResult>`,
  }));

describe.skipIf(!program)("a publish never hangs", () => {
  const newBucket = useMinio(program);

  /** Publishing c to it has files to upload and to delete. */
  async function faultyBucket(fault: Fault) {
    const bucket = await newBucket();
    for (const site of [a, b]) await bucket.publish(site);
    return { bucket, ...(await startProxy(bucket.minio.endpoint, fault)) };
  }

  test.each<[string, Fault]>([
    ["a listing stalls after its headers", on(isListing, stalled)],
    ["the state arrives in a trickle", on(isStateRead, trickled)],
    ["an upload gets no reply", on(isUpload, silence)],
    ["a delete's reply never ends", on(isDelete, trickled)],
  ])("it fails if %s, and the next finishes", async (_, fault) => {
    const { bucket, endpoint } = await faultyBucket(fault);
    await expect(bucket.publish(c, { endpoint, idleSeconds: 0.5 })).rejects.toThrow(
      /^Could not .* did not answer in time/,
    );
    await bucket.expectUsable();
    await bucket.publish(c);
    expect(await bucket.contents()).toMatchObject(c.files);
  });

  test("a dead store gets so few tries that the real deadlines add up to under two minutes", async () => {
    const { bucket, endpoint, calls } = await faultyBucket(silence);
    await expect(bucket.publish(c, { endpoint, idleSeconds: 0.5 })).rejects.toThrow(/in time/);
    expect(calls.length * IDLE_SECONDS).toBeLessThan(110);
  });

  test("a request that stalls once is tried again", async () => {
    let stalls = 1;
    const { bucket, endpoint } = await faultyBucket(
      on((call) => isUpload(call) && stalls-- > 0, silence),
    );
    expect(await bucket.publish(c, { endpoint, idleSeconds: 2 })).toMatchObject({ uploaded: 8 });
  });

  let pages = 0;
  let changes = 0;
  test.each<[string, Fault, RegExp]>([
    ["a listing goes round in a circle", listingTo(() => "same"), /listing never ends/],
    ["a listing has empty pages without end", listingTo(() => `${pages++}`), /listing never ends/],
    [
      "the store refuses every conditional write",
      on(isLockWrite, () => s3Error(412, "PreconditionFailed")),
      /refuses a conditional write/,
    ],
    [
      "others always get to the lock first",
      on(
        ({ key }) => key.endsWith("lock.json"),
        async (call) => {
          const reply = await call.forward();
          return { ...reply, headers: { ...reply.headers, etag: `"${changes++}"` } };
        },
      ),
      /Another publish holds the lock.*--wait/,
    ],
  ])("it gives up if %s", async (_, fault, message) => {
    const { bucket, endpoint } = await faultyBucket(fault);
    await expect(bucket.publish(c, { endpoint, waitSeconds: 0 })).rejects.toThrow(message);
  });

  test.each([
    ["an upload, and releases the lock", isUpload, false],
    ["a delete, which may yet land, and so keeps the lock", isDelete, true],
  ])("told to stop, it gives up on %s", async (_, isChosen, isHeld) => {
    const stop = new AbortController();
    const { bucket, endpoint } = await faultyBucket(
      on(isChosen, () => {
        stop.abort(new Error("stopped"));
        return silence();
      }),
    );
    const options = { endpoint, signal: stop.signal, idleSeconds: 3600 };
    await expect(bucket.publish(c, options)).rejects.toThrow("stopped");
    expect((await bucket.lock()).holder !== null).toBe(isHeld);
  });

  test("one Ctrl-C ends the command during a stalled listing, with no second try", async () => {
    const { bucket, endpoint, calls } = await faultyBucket(on(isListing, stalled));
    const { child, done } = start(bucket.args(c, endpoint), { env: bucket.minio.env });
    await vi.waitUntil(() => calls.some(isListing), 60_000);
    child.kill("SIGINT");
    await vi.waitUntil(() => child.exitCode !== null, IDLE_SECONDS * 750);
    expect(await done).toMatchObject({ code: 130 });
    expect(calls.filter(isListing)).toHaveLength(1);
  });
});
