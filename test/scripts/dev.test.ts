import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SITE_SOURCES } from "../../pipeline/render/stage.ts";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/parts.ts";
import { chromiumPath, open } from "../support/site.ts";

test.skipIf(!chromiumPath)(
  "an edit to a style or a puzzle's view shows without a build",
  async () => {
    const cwd = tempFolder({ "words.txt": "granite\nrate\n" });
    for (const name of [...SITE_SOURCES, "scripts", "tsconfig.json"]) {
      cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
    }
    for (const name of ["node_modules", "dist"])
      symlinkSync(join(ROOT, name), join(cwd, name), "junction");
    const args = ["--import", "tsx", "scripts/dev.ts", "--words", "words.txt", "--port", "0"];
    const child = spawn(process.execPath, args, {
      cwd,
      env: { PATH: process.env.PATH, NO_COLOR: "1" },
    });
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.kill("SIGINT");
      await closed;
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
      });
    }
    await expect.poll(() => output).toMatch(/http:\S+/);

    const page = await open(`${/http:\S+/.exec(output)[0]}bee/aeginrt/r/`, {
      allow: /Outdated Optimize Dep/,
    });
    // A script works this out from the artifacts.
    await page.getByText("Place 1 of 7").waitFor();

    await page.waitForLoadState("networkidle");
    appendFileSync(join(cwd, "site/styles/site.css"), "main { opacity: 0.75; }\n");
    await page.waitForFunction(
      () => getComputedStyle(document.querySelector("main")).opacity === "0.75",
    );

    // That may have reloaded the page, which hears of no edit until it has connected again.
    await page.waitForLoadState("networkidle");
    const view = join(cwd, "site/features/puzzle/PuzzleView.tsx");
    writeFileSync(view, readFileSync(view, "utf8").replace("</h1>", "Just edited</h1>"));
    await page.getByText("Just edited").waitFor();
  },
);
