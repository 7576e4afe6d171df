// What a build and the process that renders its pages tell each other.
import type { PageLimit } from "./page-limit.ts";

/** The environment variable that holds the order, as JSON. */
export const ORDER_VARIABLE = "WORDPEAK_SITE_ORDER";

export interface SiteOrder {
  /** The folder of artifacts to read. */
  data: string;
  /** The folder that the site is written to. */
  out: string;
  title: string;
  limit: PageLimit;
  base: string;
  origin: string | null;
}

export type RenderReport = { pagesDone: number } | { failure: string };
