// Reads the JSON files that wordpeak writes for itself. For those that users write, see user-json.ts.
import { readFile } from "node:fs/promises";
import type { z } from "zod";
import { InputError } from "../rules/input-error.ts";
import { decode } from "./decode.ts";

/** The file is not damaged: a later release wrote it. Nothing may delete or replace it. */
export class NewerFormatError extends InputError {}

const MAKE_AGAIN = "Compute or build again, into a new folder.";

/** If the file is damaged, the error names it by `path` and ends with `remedy`. */
export function parseStoredFile<T>(
  text: string,
  schema: z.ZodType<T>,
  path: string,
  remedy = MAKE_AGAIN,
): T {
  const damaged = (cause: string) => new InputError(`${path} is ${cause}. ${remedy}`.trimEnd());
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(`not valid JSON (${(error as Error).message})`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  refuseNewerFormat(json, error, path);
  const [issue] = error.issues;
  const place = issue.path.length > 0 ? ` at "${issue.path.join(".")}"` : "";
  throw damaged(`wrong${place}: ${issue.message}`);
}

/** Null if there is no such file. */
export async function readStored<T>(
  path: string,
  schema: z.ZodType<T>,
  remedy?: string,
): Promise<T | null> {
  const text = await readJsonText(path);
  return text === null ? null : parseStoredFile(text, schema, path, remedy);
}

/** Null if there is no such file. */
export async function readJsonText(path: string): Promise<string | null> {
  let bytes: Buffer;
  try {
    bytes = await readFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return null;
    if (code === "EISDIR") throw new InputError(`${path} is a folder. Name a JSON file.`);
    throw error;
  }
  const decoded = decode(bytes);
  if (!decoded) throw new InputError(`${path} is not UTF-8. Save it as UTF-8.`);
  return decoded.text;
}

export function refuseNewerFormat(json: unknown, { issues }: z.ZodError, name: string): void {
  const format = (json as { format?: unknown } | null)?.format;
  if (typeof format !== "number" || !issues.some(({ path }) => path.join() === "format")) return;
  throw new NewerFormatError(
    `${name} has format ${format}, which this wordpeak cannot read. Upgrade wordpeak.`,
  );
}
