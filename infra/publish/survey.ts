// Finds what is really in the bucket, and which of it is ours. The stored state may be wrong, as a
// publish may have died, or someone may have changed a file. A file is ours if it has the ETag that
// the state expects. Where that leaves doubt, the stamp in the object's metadata decides.
import { group } from "d3-array";
import type { Bucket } from "./bucket.ts";
import type { BucketObject } from "./plan.ts";
import { decodeState, EMPTY_STATE, type State } from "./state.ts";
import { inParallel } from "./stopping.ts";
import { STATE_PATH } from "./target.ts";

export interface Survey {
  state: State;
  stateEtag: string | null;
  found: Map<string, BucketObject>;
}

export async function surveyBucket(bucket: Bucket, signal: AbortSignal): Promise<Survey> {
  const [stored, listed] = await Promise.all([
    bucket.read(STATE_PATH, signal),
    bucket.list(signal),
  ]);
  const state = stored ? decodeState(stored.body, bucket.address(STATE_PATH)) : EMPTY_STATE;
  const files = new Map(state.files.map((entry) => [entry.path, entry]));
  const unconfirmed = group([...state.pending, ...state.late], ({ path }) => path);

  const found = new Map<string, BucketObject>();
  // MinIO leaves `x/y` out of a listing if there is a key `x`, so an absence needs checking.
  const doubtful = [...files.keys()].filter((path) => !listed.has(path));
  for (const [path, etag] of listed) {
    const [stamp = null, ...others] = [files.get(path), ...(unconfirmed.get(path) ?? [])]
      .filter((entry) => entry?.etag === etag)
      .map((entry) => entry?.stamp);
    const isSettled = stamp !== null && others.every((other) => other === stamp);
    if (isSettled || !unconfirmed.has(path)) found.set(path, { etag, stamp });
    else doubtful.push(path);
  }

  await inParallel(doubtful, signal, async (path, stop) => {
    const present = await bucket.inspect(path, stop);
    if (!present) return;
    const { etag } = present;
    const earlier = files.get(path);
    const planned = unconfirmed.get(path)?.find(({ stamp }) => stamp === present.stamp);
    found.set(path, {
      etag,
      stamp: planned?.stamp ?? (earlier?.etag === etag ? earlier.stamp : null),
    });
  });
  return { state, stateEtag: stored?.etag ?? null, found };
}
