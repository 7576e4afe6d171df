// One of the threads that write what Astro does not: the pools' and puzzles' pages.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PagesTask, WrittenFile } from "../../pipeline/artifacts/build-input.ts";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import { HOME_URL } from "../urls.ts";
import { frameFiller } from "./frame.ts";
import { pagedIn } from "./links.ts";
import { pagesOf } from "./puzzle-pages.ts";

/** All tasks reuse this buffer. A new one for each page would cause many garbage collections. */
let buffer = Buffer.alloc(0);

const MAX_BYTES_PER_CHARACTER = 3;

/** Renders a whole batch before it writes any, which is faster than switching at each page. */
export function writePages({ frame, out, pools }: PagesTask): WrittenFile[] {
  const fill = frameFiller(frame);
  const pages = new Map<string, Uint8Array>();
  let used = 0;
  for (const letters of pools) {
    for (const page of pagesOf(letters, pagedIn(letters))) {
      const html = fill(page);
      const needed = used + MAX_BYTES_PER_CHARACTER * html.length;
      if (needed > buffer.length) buffer = Buffer.alloc(2 * needed);
      const size = buffer.write(html, used);
      const path = `${decodeURI(page.path.slice(HOME_URL.length))}index.html`;
      pages.set(path, buffer.subarray(used, used + size));
      used += size;
    }
  }
  return Array.from(pages, ([path, bytes]) => {
    const file = join(out, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
    return [path, digestOf(bytes)];
  });
}
