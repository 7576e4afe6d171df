// The service worker, which lets the game and the lookup open with no network. A page comes from
// the network if that answers in time, and otherwise from the one build that is saved. Each of those
// pages names its scripts and data by their hashes, so it cannot get another build's.
import {
  isHashed,
  OFFLINE_FILE,
  OFFLINE_PATHS,
  type OfflineList,
} from "../../../pipeline/artifacts/site-paths.ts";
import { SITE } from "../../setup.ts";
import { fileUrl, lookupUrl, readBeeUrl } from "../../urls.ts";

/** TypeScript cannot have a worker's types beside a page's, so these are the few that we use. */
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
};

const PAGE_DEADLINE_MS = 4000;
const DOWNLOAD_DEADLINE_MS = 240_000;
const HOST_IS_DOWN = [502, 503, 504];

/** Sites on one host share their caches, so a name has the base path. 1 is the format's version. */
const CACHE_PREFIX = `wordpeak/1${SITE.base}:`;

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function deleteCaches(except?: string): Promise<void> {
  for (const name of await ownCaches()) if (name !== except) await caches.delete(name);
}

async function removeWorker(): Promise<null> {
  await self.registration.unregister();
  await deleteCaches();
  return null;
}

/** If the server answers with no list, another program has taken this address, and we leave. */
async function fetchListOrLeave(): Promise<OfflineList | null> {
  const signal = AbortSignal.timeout(DOWNLOAD_DEADLINE_MS);
  const response = await fetch(fileUrl(OFFLINE_FILE), { cache: "no-cache", signal });
  if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
  const text = await response.text();
  return text.includes('"wordpeak offline"') ? JSON.parse(text) : removeWorker();
}

/** `addAll` stores all the files or none. A file of another build fails its integrity check. */
async function saveBuild(): Promise<void> {
  const list = await fetchListOrLeave();
  if (!list) return;
  const name = CACHE_PREFIX + list.build;
  const cache = await caches.open(name);
  const signal = AbortSignal.timeout(DOWNLOAD_DEADLINE_MS);
  const requests = Object.entries(list.files).map(([path, integrity]) => {
    const cache = isHashed(path) ? "default" : "no-cache";
    return new Request(fileUrl(path), { integrity, cache, signal });
  });
  if ((await cache.keys()).length === 0) await cache.addAll(requests);
  await deleteCaches(name);
}

/** If the browser's storage fails, nothing is found, and the site still works from the network. */
async function findSaved(url: string): Promise<Response | undefined> {
  try {
    for (const cacheName of (await ownCaches()).reverse()) {
      const saved = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
      if (saved) return saved;
    }
  } catch {}
}

/** The lookup stands in for the page of a pool or a puzzle, as there are too many to save. */
async function findStandIn(url: string): Promise<Response | undefined> {
  const asked = readBeeUrl(new URL(url).pathname);
  if (!asked) return findSaved(url);
  const lookup = `${lookupUrl(asked.letters, asked.center)}&stay`;
  return (await findSaved(lookup)) && Response.redirect(lookup);
}

async function networkFirst(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  let hasLeft = false;
  const check = async (): Promise<boolean> => {
    hasLeft = request.mode === "navigate" && !(await fetchListOrLeave());
    return hasLeft;
  };
  const checked = check().catch(() => false);
  event.waitUntil(checked);
  const saved = await findStandIn(request.url);
  if (!saved) return fetch(request);

  const fresh = fetch(request, { cache: "no-cache" });
  const isGood = async (): Promise<boolean> => {
    const response = await fresh;
    await response.clone().blob();
    return HOST_IS_DOWN.includes(response.status) ? checked : true;
  };
  const isInTime = await Promise.race([
    isGood().catch(() => false),
    new Promise((resolve) => setTimeout(resolve, PAGE_DEADLINE_MS)),
  ]);
  return isInTime || hasLeft ? fresh : saved;
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("activate", (event) =>
  event.waitUntil(SITE.offline ? self.clients.claim() : removeWorker()),
);

// The game sends a message once it is playable. Two tabs take turns.
let saving = Promise.resolve();
self.addEventListener("message", (event) => {
  saving = saving.then(saveBuild).catch(() => {});
  event.waitUntil(saving);
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const root = location.origin + SITE.base;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const { pathname } = new URL(request.url);
  const path = pathname.slice(SITE.base.length);
  if (isHashed(path))
    event.respondWith(findSaved(request.url).then((saved) => saved ?? fetch(request)));
  else if (OFFLINE_PATHS.includes(path) || readBeeUrl(pathname))
    event.respondWith(networkFirst(event));
});
