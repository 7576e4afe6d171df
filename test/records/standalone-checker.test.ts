// The checker that a site serves, run as a visitor would: alone in a folder, with only Node.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { SECOND } from "../release/release.ts";
import { succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";

const cwd = SECOND.copyOf("project");
await succeed(["compute", "--out", "site/data"], { cwd });
const data = join(cwd, "site/data");
const visitor = tempFolder({ "check.mjs": readFileSync(join(data, "check.mjs"), "utf8") });

const check = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, ["check.mjs", ...args], { cwd: visitor }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, text: stdout + stderr }),
    ),
  );

/** A copy of the data with some files changed, and the manifest made to agree. */
function forged(changes) {
  const folder = tempFolder();
  cpSync(data, folder, { recursive: true });
  const read = (path) => JSON.parse(readFileSync(join(folder, path), "utf8"));
  const manifest = read("manifest.json");
  for (const [name, change] of Object.entries(changes)) {
    const file = manifest.files[name] ?? manifest.downloads[name];
    const text = JSON.stringify({ ...read(file.path), ...change(read(file.path)) });
    writeFileSync(join(folder, file.path), text);
    file.hash = createHash("sha256").update(text).digest("hex");
  }
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  return folder;
}

test("it checks a site by its address or its folder, and says when there is none", async () => {
  const server = createServer(sirv(join(cwd, "site"))).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const home = `http://127.0.0.1:${server.address().port}`;
  const text = expect.stringMatching(/scores 1,680 points.*more than 1,680 points.*optimal/s);
  for (const source of [`${home}/data/`, `${home}/data`, data])
    expect(await check(source)).toEqual({ code: 0, text });
  expect(await check(home)).toEqual({ code: 2, text: expect.stringContaining("HTTP 404") });
  expect(await check()).toEqual({ code: 2, text: expect.stringContaining("Give a site's") });
  expect(readFileSync(join(data, "certificate.md"), "utf8")).toContain("tileOrder");
});

const score = { "record.json": () => ({ score: 1681 }) };

test.for([
  ["lack the list's hash", { words: ({ words }) => ({ words: words.slice(1) }) }],
  ["not the record that the site shows", score],
  [
    "scores 1680, not 1681",
    { ...score, tiles: ({ record }) => ({ record: { ...record, score: 1681 } }) },
  ],
  ["another list or bag", { tiles: ({ bag }) => ({ bag: { ...bag, blanks: 2 } }) }],
  ["not for the bound", { tiles: () => ({ bound: 1690 }) }],
  ["more than its bound allows", { "certificate.json": () => ({ cases: [{}] }) }],
])("it exits with 1 on a forged site: %s", async ([flaw, changes]) => {
  expect(await check(forged(changes))).toEqual({ code: 1, text: expect.stringContaining(flaw) });
});

test("it fails a file that differs from the manifest, and checks a row with no bound", async () => {
  const folder = forged({ tiles: () => ({ bound: null }) });
  expect(await check(folder)).toEqual({ code: 0, text: expect.stringContaining("shows no bound") });
  writeFileSync(join(folder, "record.json"), "{}");
  expect(await check(folder)).toEqual({ code: 1, text: expect.stringContaining("lacks the hash") });
});
