// Loads a page as a slow phone would on its first visit, from a server that gzips.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { headersFor } from "../infra/publish/headers.ts";

/** Lighthouse's slow 4G. The throughputs are in bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const PROCESSOR_SLOWDOWN = 4;
const DEADLINE_MS = 60_000;

export interface GzipServer {
  url: string;
  /** Each request so far: when it came, and the size of its answer's body. */
  sent: { at: number; bytes: number }[];
  close(): void;
}

/** Serves a site that was built for the path `/`, with the headers that `publish` gives its files. */
export async function serveGzipped(folder: string): Promise<GzipServer> {
  const sent: GzipServer["sent"] = [];
  const bodies = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url as string, "http://localhost");
    const path = pathname.replace(/\/$/, "/index.html").slice(1);
    if (!existsSync(join(folder, path))) return response.writeHead(404).end();
    const body = bodies.get(path) ?? gzipSync(readFileSync(join(folder, path)));
    bodies.set(path, body);
    sent.push({ at: Date.now(), bytes: body.length });
    const { contentType, cacheControl } = headersFor(path);
    response
      .writeHead(200, {
        "content-type": contentType,
        "cache-control": cacheControl,
        "content-encoding": "gzip",
      })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, sent, close: () => server.close().closeAllConnections() };
}

export interface Visit {
  ms: number;
  /** All that was asked for before that frame began, whether or not it had arrived. */
  bytes: number;
  text: string;
}

/** Measures up to the end of the first frame that has an element, through any redirect. */
export async function visitUntil(
  browser: Browser,
  server: GzipServer,
  path: string,
  selector: string,
): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width: 412, height: 823 },
    isMobile: true,
  });
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await session.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
    await page.addInitScript((selector) => {
      new MutationObserver((_, observer) => {
        const text = document.querySelector(selector)?.textContent;
        if (!text) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const begun = Date.now();
          // A message is handled as soon as the frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => console.info(JSON.stringify({ begun, at: Date.now(), text }));
          port2.postMessage(null);
        });
      }).observe(document, { childList: true, subtree: true });
    }, selector);

    const started = Date.now();
    const [message] = await Promise.all([
      page.waitForEvent("console", {
        predicate: (one) => one.type() === "info",
        timeout: DEADLINE_MS,
      }),
      page.goto(server.url + path, { waitUntil: "commit" }),
    ]);
    const { begun, at, text } = JSON.parse(message.text());
    const asked = server.sent.filter((request) => request.at >= started && request.at <= begun);
    return { ms: at - started, bytes: asked.reduce((sum, { bytes }) => sum + bytes, 0), text };
  } finally {
    await context.close();
  }
}
