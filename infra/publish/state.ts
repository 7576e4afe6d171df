// The list of what wordpeak has put in the bucket. It is stored in the bucket too.
// Documented in docs/internals/publishing.md.
import { gunzipSync, gzipSync } from "node:zlib";
import * as z from "zod";
import { parseStoredFile } from "../../pipeline/files/stored-json.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";

const entry = z.object({ path: z.string(), stamp: z.string(), etag: z.string() });

const stateSchema = z.object({
  format: z.literal(1),
  /** The files that we uploaded. */
  files: z.array(entry),
  /** The files that an unfinished publish set out to upload, each with its MD5 as the ETag. */
  pending: z.array(entry),
  /** Pending files of earlier publishes that have not arrived. Each may still arrive until `until`. */
  late: z.array(entry.extend({ until: z.number() })).default([]),
  /** The files that the last publish no longer needed. The next one deletes them. */
  retired: z.array(z.string()),
});

export type State = z.infer<typeof stateSchema>;
export type StateEntry = z.infer<typeof entry>;

export const EMPTY_STATE: State = { format: 1, files: [], pending: [], late: [], retired: [] };

export function encodeState(state: State): Uint8Array {
  return gzipSync(JSON.stringify(state), { level: 1 });
}

/** `address` names the file in errors. */
export function decodeState(body: Uint8Array, address: string): State {
  const remedy = "Delete it, then publish with --overwrite.";
  let text: string;
  try {
    text = gunzipSync(body).toString();
  } catch {
    throw new InputError(`${address} is damaged. ${remedy}`);
  }
  return parseStoredFile(text, stateSchema, address, remedy);
}
