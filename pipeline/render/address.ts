// The address at which a site will be served. A build records it for `serve` and `publish`.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readStored } from "../files/stored-json.ts";
import { InputError } from "../rules/input-error.ts";
import { ORIGIN } from "../rules/origins.ts";

const ADDRESS_FILE = "site.json";

/** Only a host and a path, such as https://example.org/bee/. Pages and sitemaps do not escape it. */
const PLAIN_URL = /^https?:\/\/[\w.:[\]-]+\/[^?#]*$/;

const addressSchema = z.object({
  /** Starts and ends with a slash. */
  base: z.string().regex(/^\/(.+\/)?$/),
  /** Such as https://example.org, if it is known. */
  origin: z.string().nullable(),
});

export type SiteAddress = z.infer<typeof addressSchema>;

/** The root of an unknown host. */
export const ROOT_ADDRESS: SiteAddress = { base: "/", origin: null };

/** Reads `--site` and `--base`. A path in the site's URL serves as the base. */
export function parseAddress({ site, base }: { site?: string; base?: string }): SiteAddress {
  if (site === undefined) return { base: parseBase(base ?? "/"), origin: null };
  const url = URL.canParse(site) ? new URL(site) : null;
  if (!url || !PLAIN_URL.test(url.href)) {
    throw new InputError(`"${site}" is not a site's address. Give one like https://example.org.`);
  }
  const path = parseBase(url.pathname);
  const chosen = base === undefined ? path : parseBase(base);
  if (path !== "/" && path !== chosen) {
    throw new InputError(`--site has the path ${path}, but --base is ${chosen}. Drop one of them.`);
  }
  return { base: chosen, origin: url.origin };
}

function parseBase(text: string): string {
  const parts = text.split("/").filter(Boolean);
  if (parts.some((part) => !/^[\w~-][\w.~-]*$/.test(part))) {
    throw new InputError(
      `"${text}" cannot be a base path. Give one like /puzzles/, made of letters, digits and - _ . ~`,
    );
  }
  return `/${parts.map((part) => `${part}/`).join("")}`;
}

const storedSchema = addressSchema.extend({
  format: z.literal(1),
  /** The other origins that the site's policy allows. */
  origins: z.array(z.string().regex(ORIGIN)).default([]),
});

export function writeAddress(
  folder: string,
  address: SiteAddress,
  origins: string[],
): Promise<void> {
  const stored = { format: 1, ...address, origins };
  return writeFile(join(folder, ADDRESS_FILE), `${JSON.stringify(stored)}\n`);
}

/** The address of the site in a folder, or null if no site was built there. */
export function readAddress(folder: string): Promise<z.infer<typeof storedSchema> | null> {
  return readStored(join(folder, ADDRESS_FILE), storedSchema);
}
