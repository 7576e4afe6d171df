import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

/** Starts, reads one page once the site is whole, and stops. */
async function visit(cwd: string, path: string) {
  const { child, output, done } = start(["start", "--words", "words.txt", "--port", "0"], { cwd });
  try {
    await expect.poll(() => output.stderr).toMatch(/Every page is written|Nothing has changed/);
    await expect.poll(() => output.stdout).toMatch(/http:\S+/);
    const { status } = await fetch(/http:\S+/.exec(output.stdout)[0] + path, {
      redirect: "manual",
    });
    return { status, answers: output.stdout, built: output.stderr.includes("Every page") };
  } finally {
    child.kill();
    await done;
  }
}

test("start answers, builds and serves, and builds again only after a change", async () => {
  const cwd = tempFolder({ "words.txt": "granite\nrate\n" });
  expect(await visit(cwd, "bee/aeginrt/r/")).toEqual({
    status: 200,
    answers: expect.stringContaining("15 points: AEGINRT center A"),
    built: true,
  });
  expect(await visit(cwd, "bee/aeginrt/r/")).toMatchObject({ status: 200, built: false });

  appendFileSync(join(cwd, "words.txt"), "princox\n");
  expect(await visit(cwd, "bee/cinoprx/x/")).toMatchObject({ status: 200, built: true });

  rmSync(join(cwd, "out/site/bee/cinoprx"), { recursive: true });
  expect(await visit(cwd, "bee/cinoprx/x/")).toMatchObject({ status: 200, built: true });
});
