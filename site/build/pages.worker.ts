// One of the threads that write what Astro does not: the pools' and puzzles' pages, and the
// definitions. Each task gives the files that it wrote.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PagesTask, WrittenFile } from "../../pipeline/artifacts/build-input.ts";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import { HOME_URL } from "../urls.ts";
import { frameFiller } from "./frame.ts";
import { renderedCenters } from "./links.ts";
import { pagesOf } from "./puzzle-pages.ts";

export function writePages({ frame, out, pools }: PagesTask): WrittenFile[] {
  const fill = frameFiller(frame);
  return pools.flatMap((letters) =>
    Array.from(pagesOf(letters, renderedCenters.get(letters) ?? ""), (page) =>
      write(out, `${decodeURI(page.path.slice(HOME_URL.length))}index.html`, fill(page)),
    ),
  );
}

export async function writeDefinitions(out: string): Promise<WrittenFile[]> {
  // Only one of the threads needs the dictionary.
  const { definitionFiles } = await import("./definition-files.ts");
  return Array.from(definitionFiles(), ({ path, content }) => write(out, path, content));
}

function write(out: string, path: string, content: string): WrittenFile {
  const bytes = Buffer.from(content);
  const file = join(out, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  return [path, digestOf(bytes)];
}
