// New output is written in a draft folder, which then takes the old output's place.
//
// A run's temporary folders are named for its process, and end in .new (the draft), .old (the old
// output, during the swap) or .trash (being deleted). Usually they lie beside the output folder, and
// the swap is two renames. If the output folder cannot be renamed, as when it is a mount point, they
// lie inside it, and its contents are swapped.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { DISK_FOLDER, filesIn, INNER_DRAFT, INVENTORY_FILE } from "./inventory.ts";
import { hasEnded, thisMachine } from "./processes.ts";

export interface Draft {
  folder: string;
  /** Puts the draft in the old output's place. */
  swap(): void;
  /** Removes the draft, or after a swap, the old output. */
  close(): void;
}

/**
 * A run touches its draft every second to show that it is alive, because a process cannot be seen
 * from another container. A thread does this, as solving can block the main thread for minutes.
 */
const KEEP_TOUCHING = `
  const { workerData: draft } = require("node:worker_threads");
  setInterval(() => require("node:fs").utimes(draft, new Date(), new Date(), () => {}), 1000);`;
const ABANDONED_AFTER_MS = 30_000;

/** Deleting more files than this takes longer than starting a process to do it. */
const FILES_DELETED_AT_ONCE = 1000;

/** The end of a temporary folder's name, such as 4711-MACHINE-RANDOM.new. */
const RUN_FOLDER = /^(\d+)-([^-]*).*\.(new|old|trash)$/;

/** This process's own drafts. In a container, a dead run may well have had the same process id. */
const ownDrafts = new Set<string>();

const besidePrefix = (target: string): string => `.${basename(target)}.wordpeak-`;

export function openDraft(target: string): Draft {
  const run = `${process.pid}-${thisMachine()}-${randomUUID().slice(0, 8)}`;
  const inside = join(target, `.wordpeak-${run}`);
  const beside = join(dirname(target), besidePrefix(target) + run);
  const existing = nearestExisting(target);
  const stem = makeDraft(target, `${inside}.new`, `${beside}.new`) ? beside : inside;
  const folder = `${stem}.new`;
  const old = `${stem}.old`;
  // If this file is gone at the end, another run cleared the draft while this one was suspended.
  fs.writeFileSync(join(folder, INVENTORY_FILE), "");
  ownDrafts.add(folder);
  const toucher = new Worker(KEEP_TOUCHING, { eval: true, execArgv: [], workerData: folder });
  toucher.unref();
  return {
    folder,
    swap() {
      if (stem === inside) swapContents(target, folder, old);
      else moveAll([...(fs.existsSync(target) ? [[target, old]] : []), [folder, target]]);
    },
    close() {
      toucher.terminate();
      ownDrafts.delete(folder);
      for (const path of [folder, old]) discard(path);
      removeEmptyParents(target, existing);
    },
  };
}

/** The path itself if it exists, or else the nearest folder above it that does. */
export function nearestExisting(path: string): string {
  return fs.existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path));
}

/** Removes the folders that a failed run made between `existing` and its target. */
function removeEmptyParents(target: string, existing: string): void {
  try {
    for (let path = dirname(target); path.length > existing.length; path = dirname(path)) {
      fs.rmdirSync(path);
    }
  } catch {
    // The folder is not empty.
  }
}

/** Gives true if the draft could be made beside the target, with the same mode and owner. */
function makeDraft(target: string, inside: string, beside: string): boolean {
  if (!fs.existsSync(target)) {
    fs.mkdirSync(beside, { recursive: true });
    return true;
  }
  fs.mkdirSync(inside);
  if (fs.readdirSync(target).some((name) => DISK_FOLDER.test(name))) return false;
  const { uid, gid, mode } = fs.statSync(target);
  try {
    fs.chownSync(inside, uid, gid);
    fs.chmodSync(inside, mode);
    // This fails if the target is a mount point, or if its parent cannot be written.
    fs.renameSync(inside, beside);
    return true;
  } catch {
    return false;
  }
}

/** The inventory leaves last and arrives first, so it always lists all that is in the folder. */
function swapContents(target: string, draft: string, old: string): void {
  const isContent = (name: string): boolean =>
    name !== INVENTORY_FILE &&
    !/^\._/.test(name) &&
    !DISK_FOLDER.test(name) &&
    !INNER_DRAFT.test(name);
  const moves = (from: string, to: string): string[][] =>
    [INVENTORY_FILE, ...fs.readdirSync(from).filter(isContent)]
      .map((name) => [join(from, name), join(to, name)])
      .filter(([path]) => fs.lstatSync(path, { throwIfNoEntry: false }));
  fs.mkdirSync(old);
  moveAll([...moves(target, old).reverse(), ...moves(draft, target)]);
}

/** Makes all of these moves, or undoes them if one fails. */
function moveAll([first, ...rest]: string[][]): void {
  if (!first) return;
  const [from, to] = first;
  move(from, to);
  try {
    moveAll(rest);
  } catch (error) {
    move(to, from);
    throw error;
  }
}

function move(from: string, to: string, triesLeft = 20): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Windows refuses for as long as an antivirus is reading the new files.
    if (code === "EPERM" && process.platform === "win32" && triesLeft > 0) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
      move(from, to, triesLeft - 1);
      return;
    }
    // A folder that came with a container's image cannot be renamed.
    if (code !== "EXDEV") throw error;
    fs.cpSync(from, to, { recursive: true });
    fs.rmSync(from, { recursive: true });
  }
}

/** Removes what dead runs left, and restores old output if a run died in the middle of a swap. */
export function clearAbandoned(target: string): void {
  for (const [home, prefix] of [
    [dirname(target), besidePrefix(target)],
    [target, ".wordpeak-"],
  ]) {
    for (const name of namesIn(home).filter((name) => name.startsWith(prefix))) {
      const [, pid, machine, role] = RUN_FOLDER.exec(name.slice(prefix.length)) ?? [];
      const path = join(home, name);
      if (!role || (role === "new" && isInUse(path, machine, Number(pid)))) continue;
      if (role === "old" && !fs.existsSync(target)) fs.renameSync(path, target);
      else discard(path);
    }
  }
}

function isInUse(draft: string, machine: string, pid: number): boolean {
  if (pid === process.pid && machine === thisMachine()) return ownDrafts.has(draft);
  const touchedAt = fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return !hasEnded({ machine, pid }) && Date.now() - touchedAt < ABANDONED_AFTER_MS;
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * Deletes a folder. A large one is deleted in the background, so that the user need not wait, unless
 * it lies inside the output, which may be copied at once. The next run deletes anything left over.
 */
function discard(path: string): void {
  const trash = path.replace(/\w+$/, "trash");
  try {
    fs.renameSync(path, trash);
    if (INNER_DRAFT.test(basename(trash)) || !isLarge(trash)) {
      fs.rmSync(trash, { recursive: true, force: true });
      return;
    }
  } catch {
    // It was never made, or another run is deleting it, or it is another user's.
    return;
  }
  const script = "fs.rmSync(process.argv[1], { recursive: true, force: true })";
  const options = { detached: true, stdio: "ignore", windowsHide: true } as const;
  spawn(process.execPath, ["-e", script, trash], options)
    .on("error", () => {})
    .unref();
}

function isLarge(folder: string): boolean {
  let count = 0;
  for (const _ of filesIn(folder)) if (++count > FILES_DELETED_AT_ONCE) return true;
  return false;
}
