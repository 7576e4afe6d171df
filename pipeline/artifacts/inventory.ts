// Each output folder holds an inventory of the files that we wrote there, which is how we know that
// replacing it loses nobody's work, and how `publish` knows that it is whole.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readStored } from "../files/stored-json.ts";
import { digestOf } from "./digest.ts";

export const INVENTORY_FILE = ".wordpeak-files.json";

const kindSchema = z.enum(["site", "artifacts"]);

export type OutputKind = z.infer<typeof kindSchema>;

export interface Inventory {
  kind: OutputKind;
  /** Paths within the folder, sorted, with forward slashes. The inventory is not among them. */
  files: string[];
  /** The digest of each file as it was written, in the same order. Format 1 had none. */
  digests?: string[];
}

const texts = z.array(z.string());

const inventorySchema = z.discriminatedUnion("format", [
  z.object({ format: z.literal(1), files: texts }),
  z
    .object({ format: z.literal(2), kind: kindSchema, files: texts, digests: texts })
    .refine(({ files, digests }) => files.length === digests.length, "a file has no digest"),
]);

/** Files that Finder and Explorer leave in a folder when they show or copy it. */
const LITTER = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/;

/** Folders that operating systems keep at the top of a disk. */
export const DISK_FOLDER =
  /^(lost\+found|\.Trashes|\.Trash-\d+|\.fseventsd|\.Spotlight-V100|System Volume Information)$/;

/** The name of a run's temporary folder, when it lies inside the output. See drafts.ts. */
export const INNER_DRAFT = /^\.wordpeak-\d/;

/** Gives null if the folder has no inventory. */
export async function readInventory(folder: string): Promise<Inventory | null> {
  const stored = await readStored(join(folder, INVENTORY_FILE), inventorySchema);
  if (stored?.format !== 1) return stored;
  return { kind: stored.files.includes("index.html") ? "site" : "artifacts", files: stored.files };
}

/** `known` has digests by path. A subfolder that holds one of those files is not looked into. */
export function writeInventory(folder: string, kind: OutputKind, known: Map<string, string>): void {
  const covered = new Set([...known.keys()].map((path) => path.replace(/[^/]*$/, "")));
  const files = [...new Set([...known.keys(), ...filesIn(folder, covered)])].sort();
  const digests = files.map(
    (path) => known.get(path) ?? digestOf(readFileSync(join(folder, path))),
  );
  const inventory = { format: 2, kind, files, digests };
  writeFileSync(join(folder, INVENTORY_FILE), `${JSON.stringify(inventory)}\n`);
}

/** The files that are in the folder now, nearest the top first, as an inventory would list them. */
export function* filesIn(folder: string, skipped?: ReadonlySet<string>): Generator<string> {
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const entry of readdirSync(`${folder}/${prefix}`, { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (!entry.isDirectory()) {
        if (path !== INVENTORY_FILE && !LITTER.test(entry.name)) yield path;
      } else if (!DISK_FOLDER.test(path) && !INNER_DRAFT.test(path) && !skipped?.has(`${path}/`)) {
        prefixes.push(`${path}/`);
      }
    }
  }
}
