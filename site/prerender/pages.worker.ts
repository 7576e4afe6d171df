// One of the threads that write what Astro does not: the pools' and puzzles' pages.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PagesTask, WrittenFile } from "../../pipeline/artifacts/build-input.ts";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import { HOME_URL } from "../urls.ts";
import { frameFiller } from "./frame.ts";
import { pagedIn, puzzleLink } from "./links.ts";
import { pagesOf } from "./puzzle-pages.ts";

const folderOf = (link: string): string => decodeURI(link.slice(HOME_URL.length));

/** Every task's pages go in this one buffer. One for each page would force many full collections. */
let buffer = Buffer.alloc(0);

export function writePages({ frame, out, pools }: PagesTask): WrittenFile[] {
  const fill = frameFiller(frame);
  let end = 0;
  const encode = (html: string): Uint8Array => {
    const most = end + 3 * html.length;
    if (most > buffer.length) buffer = Buffer.alloc(2 * most);
    const start = end;
    end += buffer.write(html, start);
    return buffer.subarray(start, end);
  };
  // Drawing and writing by turns is slower, as each empties the processor's caches of the other.
  const drawn = pools.flatMap((letters) =>
    Array.from(pagesOf(letters, pagedIn(letters)), (page) => ({
      path: `${folderOf(page.path)}index.html`,
      bytes: encode(fill(page)),
    })),
  );
  for (const { path, bytes } of drawn) write(out, path, bytes);
  return drawn.map(({ path, bytes }) => [path, digestOf(bytes)]);
}

/** A page's folder costs more than its file. */
export function makeFolders({ out, pools }: Omit<PagesTask, "frame">): void {
  for (const letters of pools) {
    for (const center of pagedIn(letters))
      mkdirSync(join(out, folderOf(puzzleLink({ letters, center }))), { recursive: true });
  }
}

function write(out: string, path: string, content: string | Uint8Array): void {
  const file = join(out, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
