import fc from "fast-check";
import { expect, test } from "vitest";
import { finalState, planPublish } from "../../../infra/publish/plan.ts";
import { EMPTY_STATE } from "../../../infra/publish/state.ts";
import { brokenLinks, edition, type Files } from "./sites.ts";

/** A bucket in memory, where a file's text serves as its stamp and its ETag. */
function imaginedBucket(theirs: Files) {
  const files = { ...theirs };
  let state = EMPTY_STATE;

  function plan(site: Files) {
    const claimed = [...state.files, ...state.pending];
    const found = Object.entries(files).map(([path, etag]) => {
      const isOurs = claimed.some((entry) => entry.path === path && entry.etag === etag);
      return [path, { etag, stamp: isOurs ? etag : null }] as const;
    });
    const local = Object.entries(site).map(([path, text]) => ({
      path,
      bytes: 1,
      md5: text,
      stamp: text,
    }));
    return planPublish(local, state, new Map(found));
  }

  /** Pauses after each step. The steps within a stage may end in any order. */
  function* publish(site: Files, backward = false) {
    const order = <T>(stages: T[][]) =>
      stages.flatMap((stage) => (backward ? stage.toReversed() : stage));
    const planned = plan(site);
    expect([planned.inTheWay, planned.repaired, planned.disowned]).toEqual([[], [], []]);
    state = planned.interimState;
    yield;
    for (const { path } of order(planned.uploads)) {
      files[path] = site[path];
      yield;
    }
    for (const path of order(planned.deletions)) {
      delete files[path];
      yield;
    }
    state = finalState(planned, planned.interimState.pending);
  }
  return { files, plan, publish };
}

test("however publishes are cut short, no page lacks what it loads, and two whole ones tidy up", () => {
  const name = fc.constantFrom(..."abcd");
  const attempt = fc.record({
    name,
    steps: fc.integer({ min: 1, max: 25 }),
    backward: fc.boolean(),
  });
  const theirs = { "_astro/theirs.js": "1" };
  fc.assert(
    fc.property(fc.array(attempt, { maxLength: 8 }), name, (attempts, last) => {
      const bucket = imaginedBucket(theirs);
      // New pages link to one another, so only the first publish may show a dead link in passing.
      Array.from(bucket.publish(edition("a")));
      for (const { name, steps, backward } of attempts) {
        const publishing = bucket.publish(edition(name), backward);
        for (let step = 0; step < steps && !publishing.next().done; step++) {
          expect(brokenLinks(bucket.files)).toEqual([]);
        }
      }
      Array.from(bucket.publish(edition(last)));
      expect(bucket.files).toMatchObject(edition(last));
      Array.from(bucket.publish(edition(last)));
      expect(bucket.files).toEqual({ ...theirs, ...edition(last) });
      expect(bucket.plan(edition(last)).isDone).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test("hashed files go first, then other files, new pages, changed pages, and the manifest last", () => {
  const bucket = imaginedBucket({});
  const bare = { shared: 0, fixed: 0 };
  Array.from(bucket.publish(edition("a", bare)));
  const { uploads } = bucket.plan({ ...edition("b", bare), "icon.svg": "1" });
  expect(uploads.map((stage) => stage.map(({ path }) => path))).toEqual([
    ["_astro/app.b.js", expect.stringMatching(/^data\/bee\./)],
    ["icon.svg"],
    ["only-b/index.html"],
    ["index.html"],
    ["data/manifest.json"],
  ]);
});
