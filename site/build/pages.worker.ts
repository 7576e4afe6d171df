// One of the threads that write the pages of the pools and puzzles.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PagesTask } from "../../pipeline/artifacts/site-order.ts";
import { HOME_URL } from "../urls.ts";
import { frameFiller } from "./frame.ts";
import { renderedCenters } from "./links.ts";
import { pagesOf } from "./puzzle-pages.ts";

/** Gives the paths of the files that it wrote. */
export default function writePages({ frame, out, pools }: PagesTask): string[] {
  const fill = frameFiller(frame);
  const written: string[] = [];
  for (const letters of pools) {
    for (const page of pagesOf(letters, renderedCenters.get(letters) ?? "")) {
      const path = `${decodeURI(page.path.slice(HOME_URL.length))}index.html`;
      mkdirSync(dirname(join(out, path)));
      writeFileSync(join(out, path), fill(page));
      written.push(path);
    }
  }
  return written;
}
