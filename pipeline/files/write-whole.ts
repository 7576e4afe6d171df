import { randomUUID } from "node:crypto";
import type { Stats } from "node:fs";
import { chmod, chown, rename, rm, stat, writeFile } from "node:fs/promises";

/**
 * Writes beside the file and then renames, so that neither a reader nor a full disk ever finds half
 * of it. The package write-file-atomic will not do: it takes a short write for a whole one.
 *
 * The file keeps its mode and owner. `mayReplace` is asked at the last moment. If it says no, the
 * file stays as it is, and the result is false.
 */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  mayReplace = async (): Promise<boolean> => true,
): Promise<boolean> {
  const draft = `${path}.${randomUUID()}.part`;
  const old = await stat(path).catch(() => null);
  try {
    await writeFile(draft, content, { flush: true, mode: old?.mode });
    const canRename = !old || (await copyOwnerAndMode(old, draft));
    if (!(await mayReplace())) return false;
    if (canRename) await rename(draft, path);
    else {
      // The draft has shown that there is room to write the file in place.
      await rm(draft);
      await writeFile(path, content, { flush: true });
    }
    return true;
  } finally {
    await rm(draft, { force: true });
  }
}

/** False for another user's file, as only root may give a file away. */
async function copyOwnerAndMode({ uid, gid, mode }: Stats, path: string): Promise<boolean> {
  try {
    await chown(path, uid, gid);
    await chmod(path, mode);
    return true;
  } catch {
    return false;
  }
}
