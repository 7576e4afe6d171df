import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { readInventory, replaceFolder } from "../../pipeline/artifacts/owned-folder.ts";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/parts.ts";

const writing = (name: string) => (draft: string) => writeFile(join(draft, name), name);
const failing = () => Promise.reject(new Error("out of luck"));

async function writtenFolder() {
  const parent = tempFolder();
  const out = join(parent, "out");
  await replaceFolder(out, writing("first"));
  return { parent, out };
}

test("new output replaces the old, with nothing left beside it", async () => {
  const { parent, out } = await writtenFolder();
  writeFileSync(join(out, ".DS_Store"), "");
  await replaceFolder(out, writing("second"));
  expect(await readInventory(out)).toEqual(["second"]);
  expect(readdirSync(out)).not.toContain("first");
  expect(readdirSync(parent)).toEqual(["out"]);
});

test("a run that fails leaves the last output whole", async () => {
  const { parent, out } = await writtenFolder();
  await expect(replaceFolder(out, failing)).rejects.toThrow("out of luck");
  expect(readFileSync(join(out, "first"), "utf8")).toBe("first");
  expect(readdirSync(parent)).toEqual(["out"]);
});

test("a run killed halfway leaves the last output whole, and the next clears up", async () => {
  const { parent, out } = await writtenFolder();
  const source = pathToFileURL(join(ROOT, "pipeline/artifacts/owned-folder.ts"));
  const script = `
    import { writeFileSync } from "node:fs";
    import { replaceFolder } from ${JSON.stringify(source)};
    await replaceFolder(process.argv[1], (draft) => {
      writeFileSync(draft + "/half", "");
      console.log("halfway");
      return new Promise(() => setInterval(() => {}, 1000));
    });`;
  const args = ["--import", "tsx", "--input-type=module", "-e", script, out];
  const child = spawn(process.execPath, args, { cwd: ROOT });
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "close");

  expect(readdirSync(parent)).toHaveLength(2);
  expect(readFileSync(join(out, "first"), "utf8")).toBe("first");
  await replaceFolder(out, writing("second"));
  expect(readdirSync(parent)).toEqual(["out"]);
});

test("output caught between the two renames is put back", async () => {
  const { parent, out } = await writtenFolder();
  const { pid: deadPid } = spawnSync(process.execPath, ["--version"]);
  renameSync(out, join(parent, `.out.wordpeak-${deadPid}-x.old`));
  await expect(replaceFolder(out, failing)).rejects.toThrow("out of luck");
  expect(await readInventory(out)).toEqual(["first"]);
});

test("a folder that we did not write is never replaced", async () => {
  const out = tempFolder({ "manifest.json": "{}" });
  await expect(replaceFolder(out, writing("new"))).rejects.toThrow(/did not write/);
  expect(readdirSync(out)).toEqual(["manifest.json"]);
});

test("a file saved into our folder, even during the run, is kept", async () => {
  const { out } = await writtenFolder();
  await expect(replaceFolder(out, () => writeFile(join(out, "CNAME"), "mine"))).rejects.toThrow(
    /holds CNAME/,
  );
  expect(readFileSync(join(out, "CNAME"), "utf8")).toBe("mine");
});

test("a link to the output folder stays a link", async () => {
  const { parent, out } = await writtenFolder();
  symlinkSync(out, join(parent, "link"));
  await replaceFolder(join(parent, "link"), writing("second"));
  expect(await readInventory(out)).toEqual(["second"]);
});
