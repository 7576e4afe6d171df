// Finds what is really in the bucket, and which of it is ours. The state alone will not do: a
// publish may have died, or someone may have changed a file. An ETag that the state expects settles
// nearly every file, and the stamp on the object settles the rest.
import type { Bucket } from "./bucket.ts";
import { inParallel } from "./in-parallel.ts";
import { STATE_PATH } from "./keys.ts";
import type { Found } from "./plan.ts";
import { decodeState, EMPTY_STATE, type Entry, type State } from "./state.ts";

export interface Survey {
  state: State;
  stateEtag: string | null;
  found: Map<string, Found>;
}

export async function surveyBucket(bucket: Bucket, signal: AbortSignal): Promise<Survey> {
  const [stored, listed] = await Promise.all([
    bucket.read(STATE_PATH, signal),
    bucket.list(signal),
  ]);
  const state = stored ? decodeState(stored.body, bucket.address(STATE_PATH)) : EMPTY_STATE;
  const byPath = (entries: Entry[]): Map<string, Entry> =>
    new Map(entries.map((entry) => [entry.path, entry]));
  const [files, pending] = [byPath(state.files), byPath(state.pending)];

  const found = new Map<string, Found>();
  // MinIO leaves `x/y` out of a listing if there is a key `x`, so an absence needs checking.
  const doubtful = [...files.keys()].filter((path) => !listed.has(path));
  for (const [path, etag] of listed) {
    const matches = [files.get(path), pending.get(path)].filter((entry) => entry?.etag === etag);
    if (pending.has(path) && matches.length !== 1) doubtful.push(path);
    else found.set(path, { etag, stamp: matches[0]?.stamp ?? null });
  }

  await inParallel(doubtful, signal, async (path, stop) => {
    const present = await bucket.inspect(path, stop);
    if (!present) return;
    const { etag, stamp } = present;
    const [planned, earlier] = [pending.get(path), files.get(path)];
    if (stamp && stamp === planned?.stamp) found.set(path, { etag, stamp });
    else found.set(path, { etag, stamp: earlier?.etag === etag ? earlier.stamp : null });
  });
  return { state, stateEtag: stored?.etag ?? null, found };
}
