// Reads the settings and lists of an earlier commit, and leaves the working tree and index alone.
import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../../rules/input-error.ts";
import { loadSettings, type Settings } from "../../settings/settings.ts";
import { builtIn } from "../../words/source.ts";

/** Copies a commit's files into `scratch`, and gives the copy of `folder` among them. */
export async function copyRevision(
  revision: string,
  folder: string,
  scratch: string,
): Promise<string> {
  const git = async (args: string[], cwd = folder): Promise<string> => {
    const env = { ...process.env, GIT_INDEX_FILE: join(scratch, "index") };
    return (await promisify(execFile)("git", args, { cwd, env })).stdout.trim();
  };
  const top = await git(["rev-parse", "--show-toplevel"]).catch(() => {
    throw new InputError(
      `git finds no repository at ${folder}. Run this in one, with git on PATH.`,
    );
  });
  const commit = await git([
    "rev-parse",
    "--verify",
    "--end-of-options",
    `${revision}^{commit}`,
  ]).catch(() => {
    throw new InputError(`There is no commit "${revision}" here. Check its name, or fetch it.`);
  });
  const tree = join(scratch, "tree");
  await git(["read-tree", commit], top);
  await git(["checkout-index", "--all", `--prefix=${tree}/`], top);
  const copy = join(tree, relative(top, folder));
  await mkdir(copy, { recursive: true });
  return copy;
}

/** The settings in a copy that `copyRevision` made. A file that was never committed is taken from the real `folder`. */
export async function loadCopiedSettings(copy: string, folder: string): Promise<Settings> {
  const settings = await loadSettings(copy);
  // A value that is not a file in the real folder, such as the bag "german", is left as it is.
  const locate = (path: string | undefined): string | undefined =>
    path && !builtIn(path) && !isFile(resolve(copy, path)) && isFile(resolve(folder, path))
      ? resolve(folder, path)
      : path;
  const { list } = settings;
  return {
    ...settings,
    list: {
      ...list,
      words: locate(list.words),
      folders: list.folders?.flatMap((path) => [path, resolve(folder, path)]),
    },
    common: locate(settings.common),
    add: locate(settings.add),
    remove: locate(settings.remove),
    mask: locate(settings.mask),
    schedule: locate(settings.schedule),
    bag: locate(settings.bag),
    definitions: locate(settings.definitions),
  };
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}
