import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/parts.ts";

const SOURCE_FOLDERS = [".github", "bench", "infra", "pipeline", "scripts", "site", "templates"];

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const exists = (path: string) => existsSync(join(ROOT, path));

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)));
}

/** In a block of code, a line that starts with # is not a heading, and [a](b) is not a link. */
const withoutCode = (page: string) => read(page).replace(/^ *```[\s\S]*?^ *```/gm, "");

/** GitHub gives the heading "Readers' words" the anchor "readers-words". */
function anchorsOf(page: string): string[] {
  return [...withoutCode(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return exists(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test("every relative link in the manual leads to a file and a heading that exist", () => {
  const pages = ["README.md", "CHANGELOG.md", ...filesIn("docs").filter((f) => f.endsWith(".md"))];
  const links = pages.flatMap((page) =>
    [...withoutCode(page).matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link]) => ({ page, link })),
  );
  expect(links).not.toEqual([]);
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test("every page of the manual that the source names exists", () => {
  const files = ["biome.json", ...SOURCE_FOLDERS.flatMap(filesIn)];
  const mentions = files.flatMap((file) =>
    (read(file).match(/\bdocs\/[\w/-]+\.\w+/g) ?? []).map((page) => ({ file, page })),
  );
  expect(mentions).not.toEqual([]);
  expect(mentions.filter(({ page }) => !exists(page))).toEqual([]);
});
