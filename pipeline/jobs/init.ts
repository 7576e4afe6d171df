// Sets a folder up as a site of one's own. It only ever adds files.
import { lstat, mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { writeWhole } from "../files/write-whole.ts";
import { packagePath } from "../paths.ts";
import { InputError } from "../rules/input-error.ts";
import { SETTINGS_FILE } from "../settings/settings.ts";

export const IGNORE_FILE = ".gitignore";

export type Host = "s3" | "pages";

const WORKFLOWS: Record<Host, string> = { s3: "publish.yml", pages: "pages.yml" };

const LIST_FILES = {
  add: "words/add.txt",
  remove: "words/remove.txt",
  mask: "words/mask.txt",
  schedule: "schedule.csv",
};
const RECORDS_FOLDER = "records";

interface InitResult {
  written: string[];
  /** Files that were already there. */
  kept: string[];
  /** Lines of ours that a kept .gitignore lacks. */
  unignored: string[];
}

export async function initSite(folder: string, title: string, host: Host): Promise<InitResult> {
  if (title.trim() === "") throw new InputError("The title is empty. Give one with --title.");
  const files = await startingFiles(title.trim(), host);
  const written: string[] = [];
  const kept: string[] = [];
  for (const [path, text] of Object.entries(files)) {
    if (await create(folder, path, text)) written.push(path);
    else kept.push(path);
  }
  const ignored = new Set(patternsIn(await readFile(join(folder, IGNORE_FILE), "utf8")));
  const unignored = patternsIn(files[IGNORE_FILE]).filter((pattern) => !ignored.has(pattern));
  return { written, kept, unignored };
}

/** The settings come last, so that they never name a missing file, even if the run is cut short. */
async function startingFiles(title: string, host: Host): Promise<Record<string, string>> {
  const template = (path: string): Promise<string> =>
    readFile(packagePath("templates", path), "utf8");
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const files: Record<string, string> = {};
  for (const path of Object.values(LIST_FILES)) files[path] = await template(path);
  for (const name of await readdir(packagePath("templates/workflows"))) {
    const isForOtherHost = name !== WORKFLOWS[host] && Object.values(WORKFLOWS).includes(name);
    if (!isForOtherHost) files[`.github/workflows/${name}`] = await template(`workflows/${name}`);
  }
  return {
    ...files,
    [`${RECORDS_FOLDER}/.gitkeep`]: "",
    ".github/ISSUE_TEMPLATE/word.yml": await template("word.yml"),
    // The template has no dot, as npm leaves a .gitignore out of a package.
    [IGNORE_FILE]: await template("gitignore"),
    // Without one, npm would install into the nearest folder above that has one.
    "package.json": json({ private: true }),
    [SETTINGS_FILE]: json({ format: 1, title, ...LIST_FILES, records: RECORDS_FOLDER }),
  };
}

/** Returns false if something is already there. An empty file is overwritten. */
async function create(folder: string, path: string, text: string): Promise<boolean> {
  const file = join(folder, path);
  try {
    await mkdir(dirname(file), { recursive: true });
    const present = await lstat(file).catch(() => null);
    if (present && !(present.isFile() && present.size === 0 && text !== "")) return false;
    await writeWhole(file, text);
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOSPC" || code === "EDQUOT") throw error;
    const isBlocked = code === "EEXIST" || code === "ENOTDIR";
    throw new InputError(
      isBlocked
        ? `${path} cannot be written, as a file has its folder's name. Rename that file.`
        : `${path} cannot be written (${code}). Run this in a folder that you may write to.`,
    );
  }
}

/** The lines of a .gitignore, without outer slashes: `/out/` gives `out`. */
function patternsIn(ignoreFile: string): string[] {
  return ignoreFile.split("\n").flatMap((line) => line.trim().replace(/^\/|\/$/g, "") || []);
}
