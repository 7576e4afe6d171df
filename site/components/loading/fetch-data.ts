// Fetches artifacts in a page or a worker. Their names change with their content, so each is
// found through the manifest, unless the page names it.
import type { Artifact, ArtifactName, Manifest } from "../../../pipeline/artifacts/schemas.ts";
import { dataUrl } from "../../urls.ts";

/** How long a download may go without a byte. A slow one that keeps coming is left to finish. */
const STALL_MS = 10_000;

/** A plain object, so that a worker can pass it on. The status is 0 for a download that stalled. */
export interface DownloadFailure {
  status: number;
}

export interface DataFiles extends Pick<Manifest, "letterFiles"> {
  files: Record<string, { path: string }>;
}

export async function fetchJson<T>(url: string, init?: RequestInit): Promise<T> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const extendDeadline = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  try {
    extendDeadline();
    const response = await fetch(url, { ...init, signal: stall.signal });
    if (!response.ok) throw { status: response.status } satisfies DownloadFailure;
    const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
    const chunks: BlobPart[] = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      extendDeadline();
    }
    return JSON.parse(await new Blob(chunks).text());
  } catch (error) {
    throw stall.signal.aborted ? ({ status: 0 } satisfies DownloadFailure) : error;
  } finally {
    clearTimeout(timer);
  }
}

/** The files that the page itself names, if it has DataFiles.astro. */
export function filesOfPage(): DataFiles | null {
  const tag = globalThis.document?.querySelector<HTMLMetaElement>("[name=wordpeak-data]");
  return tag ? JSON.parse(tag.content) : null;
}

export async function fetchArtifacts<Name extends ArtifactName>(
  ...names: Name[]
): Promise<{ [One in Name]: Artifact<One> }> {
  const { files } =
    filesOfPage() ?? (await fetchJson<Manifest>(dataUrl("manifest.json"), { cache: "no-cache" }));
  const entries = names.map(async (name) => [name, await fetchJson(dataUrl(files[name].path))]);
  return Object.fromEntries(await Promise.all(entries));
}
