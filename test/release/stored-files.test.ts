import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, runJson, succeed } from "../support/cli.ts";
import { startRepository } from "../support/git.ts";
import {
  copyOf,
  FIXTURES,
  oldArtifacts,
  RELEASES,
  readArtifacts,
  readJson,
  SECOND,
} from "./release.ts";

test.for(RELEASES)(
  "compute reads every setting of $name, replaces its artifacts, and keeps all they held",
  async (from) => {
    const cwd = from.copyOf("project");
    const out = join(cwd, "out/artifacts");
    cpSync(join(cwd, "../artifacts"), out, { recursive: true });
    await succeed(["compute"], { cwd });
    const written = await readArtifacts((path) => readJson(out, path), from);
    expect(written).toMatchObject(await oldArtifacts(from));
  },
);

test("tiles solve goes on from the old unfinished proof, and ends where the release did", async () => {
  const cwd = SECOND.copyOf("project");
  const { json } = SECOND.recorded("answers/commands.json").find(
    ({ command }) => command === "tiles solve",
  );
  rmSync(join(cwd, "proofs"), { recursive: true });
  cpSync(join(cwd, "../unfinished"), join(cwd, "proofs"), { recursive: true });
  const { stdout, stderr } = await succeed(["tiles", "solve", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ score: json.score, bound: json.bound });
  expect(stderr).toContain("starting from those for Tiny");
});

test("compute --out replaces the old artifacts with another list's", async () => {
  const cwd = copyOf("lists");
  await succeed(["compute", "--words", "new.txt", "--out", "../artifacts"], { cwd });
  expect(readJson(cwd, "../artifacts/manifest.json").list.size).toBe(13);
});

test("diff --markdown opens the old artifacts", async () => {
  const args = ["diff", "../artifacts", "new.txt", "--markdown"];
  expect((await succeed(args, { cwd: copyOf("lists") })).stdout).toMatch(/princox/i);
});

test("the old certificate's bound rests on its cases, which are read", async () => {
  const cwd = copyOf("project");
  const name = readdirSync(join(cwd, "proofs")).find((file) => file.startsWith("certificate"));
  const certificate = readJson(cwd, "proofs", name);
  expect(certificate).toMatchObject({ format: 1, cases: { word: expect.any(String) } });
  expect(await runJson(["tiles", "verify"], { cwd })).toMatchObject({ bound: certificate.bound });

  writeFileSync(join(cwd, "proofs", name), JSON.stringify({ ...certificate, cases: undefined }));
  expect((await run(["tiles", "verify"], { cwd })).code).toBe(1);
});

test("init leaves the files of the old init as they are", async () => {
  const cwd = copyOf("init");
  await succeed(["init", "--title", "Another"], { cwd });
  for (const path of ["wordpeak.config.json", "words/add.txt", ".github/workflows/publish.yml"]) {
    expect(readFileSync(join(cwd, path))).toEqual(readFileSync(join(FIXTURES, "init", path)));
  }
});

test("the old workflow's ci diff reads a commit of the old files", async () => {
  const cwd = copyOf("project");
  const { commit } = startRepository(cwd);
  commit();
  commit({ "words/add.txt": "irate\nretina\ntangier\n" });
  expect((await succeed(["ci", "diff", "HEAD^"], { cwd })).stdout).toMatch(/tangier/i);
});
