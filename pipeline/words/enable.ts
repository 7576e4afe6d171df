// Finds ENABLE. Public copies differ in their line ends, and some in their words, so a copy counts
// only if its words have the pinned hash.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cacheFolder } from "../files/cache-folder.ts";
import { readBytes, readStream } from "../files/text-file.ts";
import { writeWhole } from "../files/write-whole.ts";
import type { Reporter } from "../reporter.ts";
import { InputError } from "../rules/input-error.ts";
import { counted } from "../rules/wording.ts";
import { type ReadList, readList } from "./read-list.ts";
import { hashWords } from "./word-list.ts";

export const ENABLE = {
  name: "ENABLE",
  credit: "ENABLE, compiled by Alan Beale and Mendel Cooper. Public domain.",
  hash: "61ba1392a5b6199dd161fae7b483cd262fb8a88c0d49bd2c9ecb6753e755697f",
};

const FILE = "enable1.txt";
const SOURCE = `https://norvig.com/ngrams/${FILE}`;

/** A download is given up once it has been silent this long. */
const SILENCE_SECONDS = 5;

/** The wait before each further try. */
const RETRY_MS = [500, 2000];

/** ENABLE, or a sentence on why it cannot be had and one on how to get it. */
export async function findEnable(
  configuredFolders: string[],
  offline: boolean,
  reporter: Reporter,
): Promise<ReadList | { failure: string }> {
  const { WORDLIST_DIR, WORDPEAK_ENABLE_URL } = process.env;
  const cache = cacheFolder();
  const folders = new Set([...(WORDLIST_DIR ? [WORDLIST_DIR] : []), ...configuredFolders, cache]);
  for (const path of [...folders].map((folder) => join(folder, FILE)).filter(existsSync)) {
    try {
      return await verify(await readBytes(path), path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reporter.warn(`Passed over a copy of ENABLE. ${error.message}`);
    }
  }

  const url = WORDPEAK_ENABLE_URL || SOURCE;
  const failure = (cause: string, remedy: string): { failure: string } => ({
    failure:
      `ENABLE is not on this machine, and ${cause}. To get it, ${remedy}, or save ${url} ` +
      `in ${cache} or in a folder named by WORDLIST_DIR.`,
  });
  if (offline) {
    return failure("offline mode forbids its download", "drop --offline and WORDPEAK_OFFLINE");
  }
  reporter.notice(`Downloading ENABLE from ${url}...`);
  try {
    const bytes = await downloadWithRetries(url);
    const list = await verify(bytes, "the file received");
    await save(bytes, cache).catch((error: Error) => {
      reporter.warn(
        `ENABLE could not be cached (${error.message}). Set XDG_CACHE_HOME to a folder.`,
      );
    });
    return list;
  } catch (error) {
    const reason = (error as Error).message.replace(/.*reason: /, "").split(/\.( |$)/)[0];
    return failure(`its download failed (${reason})`, "run again once the network is back");
  }
}

async function verify(bytes: Uint8Array, name: string): Promise<ReadList> {
  const list = await readList(bytes, { name });
  if (hashWords(list.text) === ENABLE.hash) return list;
  throw new InputError(
    `${name} has ${counted(list.reading.count, "word")}, whose hash is not that of ENABLE. ` +
      "Replace it, or name it with --words to use it as it is.",
  );
}

async function downloadWithRetries(url: string): Promise<Buffer> {
  for (const wait of RETRY_MS) {
    const bytes = await download(url).catch(() => sleep(wait));
    if (bytes) return bytes;
  }
  return download(url);
}

async function download(url: string): Promise<Buffer> {
  // Node's own fetch ignores the proxy variables.
  const { default: fetch } = await import("node-fetch");
  const { ProxyAgent } = await import("proxy-agent");
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), SILENCE_SECONDS * 1000);
  const agent = new ProxyAgent({ signal: controller.signal });
  try {
    const { ok, status, body } = await fetch(url, { agent, signal: controller.signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    return await readStream(body as AsyncIterable<Buffer>, "the file received", () =>
      timer.refresh(),
    );
  } catch (error) {
    throw controller.signal.aborted ? new Error(`no answer in ${SILENCE_SECONDS} seconds`) : error;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

async function save(bytes: Buffer, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeWhole(join(folder, FILE), bytes);
}
