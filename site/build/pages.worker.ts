// One of the threads that write what Astro does not: the pools' and puzzles' pages, and the
// definitions. Each task gives the files that it wrote.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PagesTask, WrittenFile } from "../../pipeline/artifacts/build-input.ts";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import { HOME_URL } from "../urls.ts";
import { frameFiller } from "./frame.ts";
import { pagedIn } from "./links.ts";
import { pagesOf } from "./puzzle-pages.ts";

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
      path: `${decodeURI(page.path.slice(HOME_URL.length))}index.html`,
      bytes: encode(fill(page)),
    })),
  );
  return drawn.map(({ path, bytes }) => write(out, path, bytes));
}

export async function writeDefinitions(out: string): Promise<WrittenFile[]> {
  // Only one of the threads needs the dictionary.
  const { definitionFiles } = await import("./definition-files.ts");
  return Array.from(definitionFiles(), ({ path, content }) => write(out, path, content));
}

function write(out: string, path: string, content: string | Uint8Array): WrittenFile {
  const file = join(out, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return [path, digestOf(content)];
}
