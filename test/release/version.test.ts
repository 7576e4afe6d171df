// npm takes a new tarball with an old version for the old one, so each release needs its own.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { succeed } from "../support/cli.ts";
import { ROOT } from "../support/parts.ts";
import { readJson } from "./release.ts";

/** The version of each earlier release, by the folder of the files that it wrote. */
const RELEASED = { release: "0.1.0", "release-9bb7815": "0.1.0", "release-ba7d78e": "0.1.0" };

const { version } = readJson(ROOT, "package.json");
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

test("no earlier release has this version", () => {
  const folders = readdirSync(join(ROOT, "test/fixtures")).filter((name) => /^release/.test(name));
  expect(folders.sort()).toEqual(Object.keys(RELEASED).sort());
  expect(Object.values(RELEASED)).not.toContain(version);
});

test("the command, the lock file and the changelog's first version all give it", async () => {
  const lock = readJson(ROOT, "package-lock.json");
  const [, heading] = /^## (\d.*)$/m.exec(read("CHANGELOG.md"));
  const printed = (await succeed(["--version"])).stdout.trim();
  expect([printed, lock.version, lock.packages[""].version, heading]).toEqual(
    Array(4).fill(version),
  );
});

test("the docs name this version's tarball, and no other", () => {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`);
  const pages = ["README.md", "CHANGELOG.md", ...docs].filter((path) => path.endsWith(".md"));
  const names = pages.flatMap((path) => read(path).match(/wordpeak-\d\S*\.tgz/g) ?? []);
  expect(new Set(names)).toEqual(new Set([`wordpeak-${version}.tgz`]));
});
