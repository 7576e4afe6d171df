// Decides what a publish does, and in which order.
//
// At every moment, each page in the bucket must have the files that it loads. So uploads go in
// stages, and a file goes after those that it refers to. A file that the site no longer has is only
// marked as retired, because open pages may still load it. The next publish deletes it, pages first.
import { isHashed } from "../../pipeline/artifacts/site-paths.ts";
import { MANIFEST_PATH, type SiteFile } from "./built-site.ts";
import { isPage } from "./headers.ts";
import type { State, StateEntry } from "./state.ts";

/** An object in the bucket. Its stamp is null unless we wrote what it now holds. */
export interface BucketObject {
  etag: string;
  stamp: string | null;
}

export interface Upload extends SiteFile {
  replaces: string | null;
}

export interface PublishPlan {
  /** In stages. Each must end before the next begins. */
  uploads: Upload[][];
  deletions: string[][];
  unchanged: StateEntry[];
  retiring: StateEntry[];
  /** Someone else's files, at paths that the site needs. */
  inTheWay: string[];
  /** Our files that someone changed or removed, which the site needs. */
  repaired: string[];
  /** Our old files that someone changed, which makes them theirs. */
  disowned: string[];
  /** Stored before the first upload, so that our files are known even if the publish dies. */
  interimState: State;
  /** True if the bucket and its state are already as this publish would leave them. */
  isDone: boolean;
}

/** S3 takes a request for 15 minutes after it was signed. The rest allows for wrong clocks. */
const LATE_UPLOAD_MS = 24 * 60 * 60 * 1000;

const STAGES = ["hashed", "other", "new pages", "changed pages", "manifest"] as const;

function stageOf({ path, replaces }: Upload): (typeof STAGES)[number] {
  if (path === MANIFEST_PATH) return "manifest";
  if (isPage(path)) return replaces === null ? "new pages" : "changed pages";
  return isHashed(path) ? "hashed" : "other";
}

export function planPublish(
  site: SiteFile[],
  state: State,
  found: Map<string, BucketObject>,
): PublishPlan {
  const needed = new Set(site.map(({ path }) => path));
  const recorded = new Set(state.files.map(({ path }) => path));
  const wasRetired = new Set(state.retired);
  const ours: StateEntry[] = [];
  for (const [path, { stamp, etag }] of found) if (stamp !== null) ours.push({ path, stamp, etag });

  const uploads = site
    .filter(({ path, stamp }) => found.get(path)?.stamp !== stamp)
    .map((file) => ({ ...file, replaces: found.get(file.path)?.etag ?? null }));
  const uploading = new Set(uploads.map(({ path }) => path));
  const old = ours.filter(({ path }) => !needed.has(path));
  const deletions = old.map(({ path }) => path).filter((path) => wasRetired.has(path));
  const unchanged = ours.filter(({ path }) => needed.has(path) && !uploading.has(path));

  const isForeign = (path: string): boolean => found.get(path)?.stamp === null;
  // A retired file that is gone was most likely deleted by a publish that died.
  const tampered = state.files.filter(({ path }) =>
    found.has(path) ? isForeign(path) : !wasRetired.has(path),
  );
  const repaired = tampered.filter(({ path }) => needed.has(path));
  const disowned = tampered.filter(({ path }) => !needed.has(path) && isForeign(path));
  // An upload from a killed publish may arrive after this one has listed the bucket. It is still ours.
  const now = Date.now();
  const late = [
    ...state.late,
    ...state.pending.map((entry) => ({ ...entry, until: now + LATE_UPLOAD_MS })),
  ]
    .filter(({ path, stamp, until }) => until > now && found.get(path)?.stamp !== stamp)
    .map((entry) => [entry.stamp + entry.path, entry] as const);
  const leftovers = uploads.length + old.length + state.pending.length + state.retired.length;

  return {
    uploads: STAGES.map((stage) => uploads.filter((upload) => stageOf(upload) === stage)),
    deletions: [deletions.filter(isPage), deletions.filter((path) => !isPage(path))],
    unchanged,
    retiring: old.filter(({ path }) => !wasRetired.has(path)),
    inTheWay: [...uploading].filter((path) => isForeign(path) && !recorded.has(path)),
    repaired: repaired.map(({ path }) => path),
    disowned: disowned.map(({ path }) => path),
    interimState: {
      format: 1,
      files: [...ours, ...repaired],
      pending: uploads.map(({ path, stamp, md5 }) => ({ path, stamp, etag: md5 })),
      late: [...new Map(late).values()],
      retired: deletions,
    },
    isDone: leftovers + tampered.length === 0,
  };
}

/** The state once the plan is carried out, given its uploads with the ETags that they got. */
export function finalState(
  { unchanged, retiring, interimState }: PublishPlan,
  uploaded: StateEntry[],
): State {
  return {
    format: 1,
    files: [...unchanged, ...uploaded, ...retiring].sort((a, b) => (a.path < b.path ? -1 : 1)),
    pending: [],
    late: interimState.late,
    retired: retiring.map(({ path }) => path),
  };
}
