// The self-install and the compile, each on a checkout of its own.
import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/parts.ts";

const run = promisify(execFile);

/** A project whose one dependency is a tarball, so that the real npm needs no registry. */
async function smallCheckout() {
  const cwd = tempFolder({
    "package/package.json": '{"name": "part", "version": "1.0.0"}',
    "package.json": '{"engines": {"node": ">=20.19"}, "dependencies": {"part": "file:part.tgz"}}',
    ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
    "scripts/compile.mjs": 'console.log("compiled");',
  });
  await run("tar", ["czf", "part.tgz", "package"], { cwd });
  // The install runs in a folder of its own, where it finds the tarball in npm's cache.
  writeFileSync(join(cwd, ".npmrc"), `cache=${tempFolder()}\n`, { flag: "a" });
  await run("npm", ["install", "--package-lock-only"], { cwd, env });
  for (const name of ["ready.mjs", "install.mjs"]) {
    cpSync(join(ROOT, "scripts", name), join(cwd, "scripts", name));
  }
  return cwd;
}

const env = { PATH: process.env.PATH, HOME: process.env.HOME };
const ready = (cwd: string) => run(process.execPath, ["scripts/ready.mjs"], { cwd, env });

function editLock(cwd: string, from: string, to: string) {
  const path = join(cwd, "package-lock.json");
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
}

test("two installs at once both succeed, and a changed lock file then asks for npm ci", async () => {
  const cwd = await smallCheckout();
  const both = await Promise.all([ready(cwd), ready(cwd)]);
  expect(both.map(({ stdout }) => stdout)).toEqual(["compiled\n", "compiled\n"]);
  expect(readdirSync(join(cwd, ".wordpeak"))).toEqual([]);
  expect((await ready(cwd)).stderr).toBe("");

  editLock(cwd, '"version": "1.0.0"', '"version": "2.0.0"');
  await expect(ready(cwd)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Run "npm ci"'),
  });
  expect(readFileSync(join(cwd, "node_modules/part/package.json"), "utf8")).toContain("1.0.0");
});

test("an old Node is told so, before anything is installed", async () => {
  const cwd = await smallCheckout();
  editLock(cwd, ">=20.19", ">=120.1");
  await expect(ready(cwd)).rejects.toThrow("needs Node 120.1 or later");
  expect(existsSync(join(cwd, "node_modules"))).toBe(false);
});

test("the scripts use nothing that cmd.exe lacks", () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const script of Object.values(scripts)) expect(script).toMatch(/^[\w ./&-]+$/);
});

test("git set to CRLF checks out the same bytes", () => {
  const [plain, windows] = ["false", "true"].map((setting) => {
    const prefix = `${tempFolder()}/`;
    const args = ["-c", `core.autocrlf=${setting}`, "checkout-index", "--all", "--prefix", prefix];
    execFileSync("git", args, { cwd: ROOT });
    return prefix;
  });
  expect(existsSync(join(windows, ".ci/run"))).toBe(true);
  expect(execFileSync("diff", ["-rq", plain, windows], { encoding: "utf8" })).toBe("");
});
