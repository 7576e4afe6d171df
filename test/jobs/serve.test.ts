import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../pipeline/jobs/serve.ts";
import { tempFolder } from "../support/folders.ts";

test("a draft is served at once, with its missing pages in the lookup, and then the site", async () => {
  const folder = tempFolder({
    "site.json": '{"format": 1, "base": "/", "origin": null}',
    "index.html": "home",
    "bee/index.html": "leaderboard",
    "bee/aeginrt/r/index.html": "written",
    "bee/degnruß/ß/index.html": "half written",
  });
  const out = join(tempFolder(), "site");
  const pending = new Set(["degnruß"]);
  const { url, close } = await serveSite(out, 0, { folder, pending });
  onTestFinished(close);
  const get = async (path: string) => {
    const response = await fetch(url + path, { redirect: "manual" });
    return decodeURI(response.headers.get("location") ?? (await response.text()));
  };

  expect(await Promise.all(["", "bee/", "bee/aeginrt/r/"].map(get))).toEqual([
    "home",
    "leaderboard",
    "written",
  ]);
  expect(await get("bee/degnruß/ß/")).toBe("/lookup/?letters=degnruß&center=ß&stay=1");
  expect(await get("bee/degnruß/")).toBe("/lookup/?letters=degnruß&stay=1");

  renameSync(folder, out);
  expect(await get("bee/degnruß/ß/")).toBe("half written");
});
