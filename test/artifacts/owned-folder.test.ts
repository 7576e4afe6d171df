import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { readInventory } from "../../pipeline/artifacts/inventory.ts";
import { checkFolder, replaceFolder } from "../../pipeline/artifacts/owned-folder.ts";
import { thisMachine } from "../../pipeline/artifacts/processes.ts";
import { tempFolder } from "../support/folders.ts";
import { canMount, withMount } from "../support/mounts.ts";
import { ROOT } from "../support/parts.ts";

const listed = async (folder: string) => (await readInventory(folder))?.files;
const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;

/** For other processes. It is one file, so that it loads quickly, and before root is given up. */
const bundle = join(tempFolder(), "owned-folder.mjs");
const entryPoints = [join(ROOT, "pipeline/artifacts/owned-folder.ts")];
buildSync({ entryPoints, outfile: bundle, bundle: true, platform: "node", format: "esm" });

/** Node's arguments for running this code, with `out` and a `write` that replaces it. */
const running = (code: string, out: string) => [
  "--input-type=module",
  "-e",
  `import fs from "node:fs";
  import { checkFolder, replaceFolder } from ${JSON.stringify(pathToFileURL(bundle))};
  const out = process.argv[1];
  const write = (name) => replaceFolder(out, "site", async (draft) => {
    fs.mkdirSync(draft + "/" + name);
    fs.writeFileSync(draft + "/" + name + "/page", name);
  });
  ${code}`,
  out,
];

/** Root may write anywhere, so it runs this as someone else. */
function runAsUser(code: string, out: string) {
  const drop = isRoot ? `process.setgid(${NOBODY}); process.setuid(${NOBODY});` : "";
  return spawnSync(process.execPath, running(drop + code, out), { cwd: "/", encoding: "utf8" });
}

const writing = (name: string) => (draft: string) => writeFile(join(draft, name), name);
const failing = () => Promise.reject(new Error("out of luck"));

async function writtenFolder() {
  const parent = tempFolder();
  const out = join(parent, "out");
  await replaceFolder(out, "site", writing("first"));
  return { parent, out };
}

test("new output replaces the old, with nothing left beside it", async () => {
  const { parent, out } = await writtenFolder();
  for (const litter of [".DS_Store", "._first"]) fs.writeFileSync(join(out, litter), "");
  await replaceFolder(out, "site", writing("second"));
  expect(await listed(out)).toEqual(["second"]);
  expect(fs.readdirSync(out)).not.toContain("first");
  expect(fs.readdirSync(parent)).toEqual(["out"]);
});

test("a run that fails leaves the last output whole", async () => {
  const { parent, out } = await writtenFolder();
  await expect(replaceFolder(out, "site", failing)).rejects.toThrow("out of luck");
  expect(fs.readFileSync(join(out, "first"), "utf8")).toBe("first");
  expect(fs.readdirSync(parent)).toEqual(["out"]);
});

test("a run that fails removes the parent folders that it made, and no others", async () => {
  const top = tempFolder();
  fs.mkdirSync(join(top, "mine"));
  const out = join(top, "mine/new/deeper/out");
  await expect(replaceFolder(out, "site", failing)).rejects.toThrow("out of luck");
  expect(fs.readdirSync(top, { recursive: true })).toEqual(["mine"]);
});

test("a run that is too busy to handle timers keeps its draft", () => {
  const parent = tempFolder();
  const otherRun = running('await write("other");', join(parent, "out"));
  const code = `import { spawnSync } from "node:child_process";
  await replaceFolder(out, "site", async (draft) => {
    fs.utimesSync(draft, 0, 0);
    const deadline = Date.now() + 30_000;
    while (fs.statSync(draft).mtimeMs === 0 && Date.now() < deadline);
    spawnSync(process.execPath, ${JSON.stringify(otherRun)}, { stdio: "inherit" });
    fs.writeFileSync(draft + "/busy", "");
  });`;
  const { stderr } = spawnSync(process.execPath, running(code, join(parent, "out")));
  expect(`${stderr}`).toBe("");
  expect(fs.readdirSync(join(parent, "out"))).toEqual([".wordpeak-files.json", "busy"]);
});

test("a run killed halfway leaves the last output whole, and the next clears up", async () => {
  const { parent, out } = await writtenFolder();
  const code = `await replaceFolder(out, "site", (draft) => {
    fs.writeFileSync(draft + "/half", "");
    console.log("halfway");
    return new Promise(() => setInterval(() => {}, 1000));
  });`;
  const child = spawn(process.execPath, running(code, out));
  await once(child.stdout, "data");
  await replaceFolder(out, "site", writing("first"));
  expect(fs.readdirSync(parent), "a live run's draft is kept").toHaveLength(2);
  child.kill("SIGKILL");
  await once(child, "close");

  expect(fs.readdirSync(parent)).toHaveLength(2);
  expect(fs.readFileSync(join(out, "first"), "utf8")).toBe("first");
  await replaceFolder(out, "site", writing("second"));
  expect(fs.readdirSync(parent)).toEqual(["out"]);
});

test("output caught between the two renames is put back", async () => {
  const { parent, out } = await writtenFolder();
  const { pid: deadPid } = spawnSync(process.execPath, ["--version"]);
  fs.renameSync(out, join(parent, `.out.wordpeak-${deadPid}-x.old`));
  await expect(replaceFolder(out, "site", failing)).rejects.toThrow("out of luck");
  expect(await listed(out)).toEqual(["first"]);
});

test("a folder that we did not write is never replaced", async () => {
  const out = tempFolder({ "manifest.json": "{}" });
  await expect(replaceFolder(out, "site", writing("new"))).rejects.toThrow(/did not write/);
  expect(fs.readdirSync(out)).toEqual(["manifest.json"]);
});

test("a file saved into our folder, even during the run, is kept", async () => {
  const { out } = await writtenFolder();
  await expect(
    replaceFolder(out, "site", () => writeFile(join(out, "CNAME"), "mine")),
  ).rejects.toThrow(/holds CNAME/);
  expect(fs.readFileSync(join(out, "CNAME"), "utf8")).toBe("mine");
});

test("a link to the output folder stays a link", async () => {
  const { parent, out } = await writtenFolder();
  fs.symlinkSync(out, join(parent, "link"));
  await replaceFolder(join(parent, "link"), "site", writing("second"));
  expect(await listed(out)).toEqual(["second"]);
});

test("a link to a folder that is yet to be made leads to the output", async () => {
  const parent = tempFolder();
  fs.symlinkSync("far/away", join(parent, "link"));
  await replaceFolder(join(parent, "link"), "site", writing("first"));
  expect(await listed(join(parent, "far/away"))).toEqual(["first"]);
  expect(fs.readlinkSync(join(parent, "link"))).toBe("far/away");
});

test("the inventory has each file's digest, and takes those handed in on trust", async () => {
  const out = join(tempFolder(), "out");
  await replaceFolder(out, "artifacts", async (draft, digests) => {
    fs.mkdirSync(join(draft, "a/b"), { recursive: true });
    for (const path of ["a/b/known", "a/read"]) fs.writeFileSync(join(draft, path), "text");
    digests.set("a/b/known", "as given");
  });
  expect(await readInventory(out)).toEqual({
    format: 2,
    kind: "artifacts",
    files: ["a/b/known", "a/read"],
    digests: ["as given", createHash("md5").update("text").digest("hex")],
  });
});

test("one kind of output never replaces the other, even the last release's", async () => {
  const { out } = await writtenFolder();
  await expect(replaceFolder(out, "artifacts", writing("new"))).rejects.toThrow(/a built site/);
  expect(await listed(out)).toEqual(["first"]);

  const old = tempFolder();
  fs.cpSync(join(ROOT, "test/fixtures/release"), old, { recursive: true });
  await checkFolder(join(old, "site"), "site");
  await checkFolder(join(old, "artifacts"), "artifacts");
  await expect(checkFolder(join(old, "site"), "artifacts")).rejects.toThrow(/holds a built site/);
  await expect(checkFolder(join(old, "artifacts"), "site")).rejects.toThrow(/holds artifacts/);
});

test("the check before the work names what is wrong with a path, and makes nothing", async () => {
  const parent = tempFolder({ file: "", "theirs/notes.txt": "" });
  fs.symlinkSync("loop", join(parent, "loop"));
  const checking = (path: string) => checkFolder(join(parent, path), "site");
  await expect(checking("file")).rejects.toThrow(/is a file/);
  await expect(checking("file/out")).rejects.toThrow(/is a file/);
  await expect(checking("loop")).rejects.toThrow(/circle/);
  await expect(checking("theirs")).rejects.toThrow(/holds notes.txt/);
  await checking("new/out");
  expect(fs.readdirSync(parent)).toEqual(["file", "loop", "theirs"]);
});

test("the folder keeps its mode and owner", async () => {
  const { out } = await writtenFolder();
  if (isRoot) fs.chownSync(out, NOBODY, NOBODY);
  fs.chmodSync(out, 0o2750);
  const { mode, uid, gid } = fs.statSync(out);
  await replaceFolder(out, "site", writing("second"));
  expect(fs.statSync(out)).toMatchObject({ mode, uid, gid });
});

test("in a read-only parent, a folder is replaced, and a new one is refused at once", () => {
  const parent = tempFolder();
  const out = join(parent, "out");
  fs.mkdirSync(out);
  fs.chmodSync(out, 0o777);
  fs.chmodSync(parent, 0o555);
  const replaced = runAsUser('await write("first"); await write("second");', out);
  const refused = runAsUser('await checkFolder(out, "site");', join(parent, "new"));
  fs.chmodSync(parent, 0o755);
  expect(replaced.stderr).toBe("");
  expect(fs.readdirSync(out)).toEqual([".wordpeak-files.json", "second"]);
  expect(refused.stderr).toMatch(/new cannot be written: this user has no permission/);
});

test("what systems keep at the top of a disk stays there", async () => {
  const out = tempFolder({ "lost+found/#12": "kept" });
  for (const name of ["first", "second"]) await replaceFolder(out, "site", writing(name));
  expect(fs.readdirSync(out)).toEqual([".wordpeak-files.json", "lost+found", "second"]);
  expect(fs.readFileSync(join(out, "lost+found/#12"), "utf8")).toBe("kept");
});

describe.skipIf(!canMount())("a mount point", () => {
  test("has its contents replaced", () => {
    const [disk, out] = [tempFolder(), tempFolder()];
    const args = running('await write("first"); await write("second");', out);
    expect(withMount(["--bind", disk, out], [process.execPath, ...args]).stderr).toBe("");
    expect(fs.readdirSync(disk)).toEqual([".wordpeak-files.json", "second"]);
  });

  test("may be a container's image that holds the old output", async () => {
    const [{ parent }, layers, top] = [await writtenFolder(), tempFolder(), tempFolder()];
    for (const name of ["upper", "work"]) fs.mkdirSync(join(layers, name));
    const options = `userxattr,lowerdir=${parent},upperdir=${layers}/upper,workdir=${layers}/work`;
    const code = `await write("second"); console.log(fs.readdirSync(out).join());`;
    const command = [process.execPath, ...running(code, join(top, "out"))];
    const { stdout, stderr } = withMount(["-t", "overlay", "-o", options, "none", top], command);
    // The kernel leaves this with no permissions, which would keep it from being removed.
    fs.chmodSync(join(layers, "work/work"), 0o700);
    expect(stdout + stderr).toBe(".wordpeak-files.json,second\n");
  });

  test("is refused at once if it is read-only", () => {
    const out = tempFolder();
    const args = running('await checkFolder(out, "site");', out);
    const mount = ["-t", "tmpfs", "-o", "ro", "none", out];
    expect(withMount(mount, [process.execPath, ...args]).stderr).toMatch(/disk is read-only/);
  });
});

test("drafts of runs killed in a container are cleared, though their process ids live", async () => {
  const { parent, out } = await writtenFolder();
  const leave = (path: string, secondsAgo: number) => {
    fs.mkdirSync(join(parent, path));
    const then = Date.now() / 1000 - secondsAgo;
    fs.utimesSync(join(parent, path), then, then);
  };
  leave(`.out.wordpeak-${process.pid}-${thisMachine()}-a.new`, 0);
  leave(".out.wordpeak-1-elsewhere-b.new", 60);
  leave("out/.wordpeak-1-elsewhere-c.new", 60);
  leave(".out.wordpeak-1-elsewhere-d.trash", 0);
  leave(".out.wordpeak-1-elsewhere-live.new", 0);
  await expect(replaceFolder(out, "site", failing)).rejects.toThrow("out of luck");
  expect(fs.readdirSync(parent)).toEqual([".out.wordpeak-1-elsewhere-live.new", "out"]);
  expect(fs.readdirSync(out)).toEqual([".wordpeak-files.json", "first"]);
});

test("a run whose draft was cleared does not put half a site in place", async () => {
  const { out } = await writtenFolder();
  const interrupted = async (draft: string) => {
    fs.rmSync(draft, { recursive: true });
    fs.mkdirSync(join(draft, "rest"), { recursive: true });
  };
  await expect(replaceFolder(out, "site", interrupted)).rejects.toThrow(/Another run cleared/);
  expect(await listed(out)).toEqual(["first"]);
});

test("a large folder is checked to its depths, and is deleted after the run has ended", async () => {
  const { parent, out } = await writtenFolder();
  await replaceFolder(out, "site", async (draft) => {
    for (let n = 0; n < 2001; n++) fs.writeFileSync(join(draft, `${n}`), "");
  });
  fs.mkdirSync(join(out, "deep"));
  fs.writeFileSync(join(out, "deep/mine"), "");
  await expect(replaceFolder(out, "site", writing("new"))).rejects.toThrow(/holds deep.mine/);

  fs.rmSync(join(out, "deep/mine"));
  const code = `await write("new"); console.log(fs.readdirSync(out + "/..").join());`;
  expect(`${spawnSync(process.execPath, running(code, out)).stdout}`).toMatch(/\.trash,out/);
  await expect.poll(() => fs.readdirSync(parent), { timeout: 20_000 }).toEqual(["out"]);
});
