// Small made-up sites, and what a visitor or an owner would check in the bucket.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { type PublishRequest, publish } from "../../../infra/publish/publish.ts";
import { countPlan } from "../../../infra/publish/report.ts";
import { parseTarget } from "../../../infra/publish/target.ts";
import { replaceFolder } from "../../../pipeline/artifacts/owned-folder.ts";
import { ARTIFACT_NAMES } from "../../../pipeline/artifacts/schemas.ts";
import { silentReporter } from "../../../pipeline/reporter.ts";
import { tempFolder } from "../../support/folders.ts";
import { type Minio, startMinio } from "../../support/minio.ts";

export type Files = Record<string, string>;

export interface Site {
  folder: string;
  files: Files;
}

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/**
 * Each edition has a script, a data file and a page of its own, which its pages load. The shared
 * pages change from one edition to the next; the fixed ones do not.
 */
export function edition(name: string, { shared = 3, fixed = 2, fallback = false } = {}): Files {
  const data = `{"edition":"${name}"}`;
  const entry = { path: `bee.${sha256(data).slice(0, 12)}.json`, hash: sha256(data), bytes: 1 };
  const script = `_astro/app.${name}.js`;
  const page = `<script src="/${script}"></script><link href="/data/${entry.path}">`;
  const manifest = {
    format: 1,
    list: { name, credit: null, hash: sha256(name), size: 1, fallback, common: null },
    options: { alphabet: "abc", exclude: "", foldAccents: false, keepCapitalized: false },
    files: Object.fromEntries(ARTIFACT_NAMES.map((artifact) => [artifact, entry])),
  };
  const pages = (folder: string, length: number, text: string) =>
    Object.fromEntries(Array.from({ length }, (_, n) => [`${folder}/${n}/index.html`, text]));
  return {
    "index.html": `${page}<a href="/only-${name}/index.html">`,
    [`only-${name}/index.html`]: page,
    ...pages("shared", shared, page),
    ...pages("fixed", fixed, '<link href="/_astro/site.same.css">'),
    [script]: `// ${name}`,
    "_astro/site.same.css": "p {}",
    [`data/${entry.path}`]: data,
    "data/manifest.json": JSON.stringify(manifest),
  };
}

export async function writeSite(files: Files): Promise<Site> {
  const folder = join(tempFolder(), "site");
  await replaceFolder(folder, "site", async (draft) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), text);
    }
  });
  return { folder, files };
}

/** The files that pages and the manifest refer to, but that are not there. */
export function brokenLinks(files: Files) {
  const links = Object.values(files).flatMap((text) => [
    ...[...text.matchAll(/(?:src|href)="\/([^"]+)"/g)].map(([, path]) => path),
    ...[...text.matchAll(/"path":"([^"]+)"/g)].map(([, path]) => `data/${path}`),
  ]);
  return [...new Set(links)].filter((path) => !(path in files));
}

export const isPrivate = (key: string) => /(^|\/)\.wordpeak\//.test(key);

/** Runs MinIO for the enclosing tests, and gives a way to make buckets in it. */
export function useMinio(program: string | undefined) {
  let minio: Minio;
  beforeAll(async () => {
    minio = await startMinio(String(program));
    for (const [name, value] of Object.entries(minio.env)) vi.stubEnv(name, value);
  });
  afterAll(() => minio.stop());
  return async () => testBucket(minio, await minio.newBucket());
}

export type TestBucket = ReturnType<typeof testBucket>;

function testBucket(minio: Minio, name: string) {
  const warnings: string[] = [];
  const contents = async (): Promise<Files> => {
    const keys = (await minio.keys(name)).filter((key) => !isPrivate(key));
    const entries = keys.map(async (key) => [key, await minio.read(name, key)]);
    return Object.fromEntries(await Promise.all(entries));
  };
  return {
    minio,
    name,
    warnings,
    contents,
    write: (key: string, body: string) => minio.write(name, key, body),
    lock: async () => JSON.parse(await minio.read(name, ".wordpeak/lock.json")),
    /** The command's arguments. */
    args: ({ folder }: Site, endpoint = minio.endpoint) => [
      "publish",
      "--bucket",
      name,
      "--dir",
      folder,
      "--endpoint",
      endpoint,
    ],
    /** Publishes in this process, which spares the cost of starting one. */
    async publish(
      site: Site,
      options: Partial<PublishRequest> & { prefix?: string; endpoint?: string } = {},
    ) {
      const { prefix, endpoint = minio.endpoint } = options;
      const plan = await publish({
        folder: site.folder,
        target: parseTarget({ bucket: name, prefix, endpoint }),
        waitSeconds: 60,
        reporter: { ...silentReporter, warn: (text) => warnings.push(text) },
        signal: new AbortController().signal,
        ...options,
      });
      return countPlan(plan);
    },
    async expectUsable() {
      const files = await contents();
      expect(files).toHaveProperty(["index.html"]);
      expect(brokenLinks(files)).toEqual([]);
    },
  };
}
