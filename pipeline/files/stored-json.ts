import { readFile } from "node:fs/promises";
import type { z } from "zod";
import { InputError } from "../rules/input-error.ts";
import { decode } from "./decode.ts";

/** The file is not damaged: a later release wrote it. Nothing may delete or replace it. */
export class NewerFormatError extends InputError {}

/** Parses a stored file's text against its schema. `path` names the file in errors. */
export function parseStored<T>(text: string, schema: z.ZodType<T>, path: string): T {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON (${(error as Error).message}). Fix it.`);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;

  const { issues } = result.error;
  if (issues.some(({ path }) => path.join() === "format") && hasFormat(json)) {
    throw new NewerFormatError(
      `${path} has format ${json.format}, which this wordpeak cannot read. Upgrade wordpeak.`,
    );
  }
  const place = issues[0].path.length > 0 ? ` at "${issues[0].path.join(".")}"` : "";
  throw new InputError(`${path} is wrong${place}: ${issues[0].message}. Fix it.`);
}

/** Reads a stored file, or gives null if there is none. */
export async function readStored<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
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
  if (!decoded) throw new InputError(`${path} is not UTF-8. Save it as that.`);
  return parseStored(decoded.text, schema, path);
}

function hasFormat(json: unknown): json is { format: number } {
  return typeof (json as { format?: unknown } | null)?.format === "number";
}
