import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { succeed } from "../support/cli.ts";
import { readJson, release } from "./release.ts";

const { FIXTURES, copyOf, recorded } = release("release-9bb7815");

function projectWith(name) {
  const cwd = copyOf("schedule-project");
  const settings = { ...readJson(cwd, "wordpeak.config.json"), schedule: `${name}.csv` };
  writeFileSync(join(cwd, "wordpeak.config.json"), JSON.stringify(settings));
  return cwd;
}

test.for(["daily", "weekly"])("the old %s schedule gives the feed that it gave", async (name) => {
  const cwd = projectWith(name);
  await succeed(["compute"], { cwd });
  const files = readdirSync(join(FIXTURES, "feeds", name));
  expect(readdirSync(join(cwd, "out/artifacts/daily"))).toEqual(files);
  for (const file of files) {
    const written = readJson(cwd, "out/artifacts/daily", file);
    expect(written).toMatchObject(recorded(`feeds/${name}/${file}`));
  }
});

test.for(["daily", "weekly"])("a fill only adds rows to the old %s schedule", async (name) => {
  const cwd = projectWith(name);
  const read = () => readFileSync(join(cwd, `${name}.csv`), "utf8");
  const before = read();
  await succeed(["schedule", "--days", "14"], { cwd });
  expect(read().slice(0, before.length)).toBe(before);
  expect(read().length).toBeGreaterThan(before.length);
});
