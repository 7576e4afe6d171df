// Paths within a built site. Browsers import this file.
import { UNFIT_STARTS_PATH } from "./definition-shards.ts";

/** Matches _astro/app.B1x9.js and data/bee.5811705cf3cd.json, whose content never changes. */
export function isHashed(path: string): boolean {
  return /^_astro\/|^data\/.*\.[0-9a-f]{8,}\.\w+$/.test(path);
}

/** What a browser saves for use with no network, apart from hashed files. "" is the home page. */
export const OFFLINE_PATHS = ["", "play/", "lookup/", "print/", "favicon.svg", UNFIT_STARTS_PATH];

export const OFFLINE_FILE = "offline.json";

export interface OfflineList {
  format: 1;
  kind: "wordpeak offline";
  /** Changes whenever one of the files does. */
  build: string;
  /** By path, each file's hash, as the `integrity` of a request takes it. */
  files: Record<string, string>;
}
