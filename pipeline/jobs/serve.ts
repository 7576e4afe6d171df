// Serves a built site on loopback, as a static host would.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import sirv from "sirv";
import { SITE_DATA_FOLDER } from "../paths.ts";
import { readAddress } from "../render/address.ts";
import type { DraftSite } from "../render/build.ts";
import { InputError } from "../rules/input-error.ts";
import { defaultSources } from "../rules/origins.ts";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 4321;

/**
 * The origins whose pages may read the data. A site that is served here may not be published yet,
 * so a page from the internet, open in the same browser, must not get its list or its answers.
 */
const LOCAL_ORIGIN = /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** Matches `/bee/aeginrt`. It must not match `//host`, as a redirect there would leave the site. */
const FOLDER_WITHOUT_SLASH = /^(\/[^/\\]+)*\/[^/\\.]+$/;

/** How many ports to try, from the default up, when none was named. */
const PORTS_TRIED = 20;

export interface ServedSite {
  /** The home page. */
  url: string;
  close(): Promise<void>;
}

/**
 * Port 0 means any free port. With no port, it takes the first free one from the default up. A
 * draft is served until it replaces the folder.
 */
export async function serveSite(
  folder: string,
  port?: number,
  draft?: DraftSite,
): Promise<ServedSite> {
  const address = await readAddress(draft?.folder ?? folder);
  if (!address) {
    throw new InputError(
      `${folder} holds no built site. Run "wordpeak build" first, or name the folder with --dir.`,
    );
  }
  const answer = answerFrom(folder, address.base);
  const server = createServer(draft ? answerFromDraft(draft, address.base, answer) : answer);
  await listen(server, port);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${address.base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** A page that is not written yet redirects to the lookup. `stay` stops it from redirecting back. */
function answerFromDraft(
  draft: DraftSite,
  base: string,
  onceDone: RequestListener,
): RequestListener {
  const answer = answerFrom(draft.folder, base);
  const beePage = new RegExp(`^${base}bee/([^/?]+)(?:/([^/?.]+))?`);
  return (request, response) => {
    if (!existsSync(draft.folder)) return onceDone(request, response);
    const [, letters, center = ""] = beePage.exec(decodePercents(request.url ?? "")) ?? [];
    if (!draft.pending.has(letters)) return answer(request, response);
    const query = new URLSearchParams({ letters, ...(center && { center }), stay: "1" });
    response.writeHead(302, { location: `${base}lookup/?${query}` }).end();
  };
}

function answerFrom(folder: string, base: string): RequestListener {
  // `dev` looks each file up when it is asked for, so a rebuild shows and start-up is instant.
  const sendFile = sirv(folder, { dev: true, etag: true });
  const sendNotFound = async (response: ServerResponse): Promise<void> => {
    const page = await readFile(join(folder, "404.html")).catch(() => "Not found");
    response.writeHead(404, { "content-type": "text/html; charset=utf-8" }).end(page);
  };
  return async (request, response) => {
    // The origins are read each time, as a rebuild may change them.
    const { origins = [] } = (await readAddress(folder).catch(() => null)) ?? {};
    response.setHeader("content-security-policy", defaultSources(origins));
    const [, path, query] = /^([^?]*)(.*)$/s.exec(request.url ?? "/") as string[];
    if (path.startsWith(`${base}${SITE_DATA_FOLDER}/`)) allowLocalPages(request, response);
    const lacksSlash = path.startsWith(base) && FOLDER_WITHOUT_SLASH.test(path);
    if (path !== base && (path === "/" || `${path}/` === base)) {
      response.writeHead(302, { location: base + query }).end();
    } else if (lacksSlash) {
      response.writeHead(302, { location: `${path}/${query}` }).end();
    } else if (path.startsWith(base)) {
      request.url = path.slice(base.length - 1);
      sendFile(request, response, () => sendNotFound(response));
    } else {
      sendNotFound(response);
    }
  };
}

function allowLocalPages(
  { headers: { origin = "" } }: IncomingMessage,
  response: ServerResponse,
): void {
  response.setHeader("vary", "Origin");
  if (LOCAL_ORIGIN.test(origin)) response.setHeader("access-control-allow-origin", origin);
}

async function listen(server: Server, named: number | undefined): Promise<void> {
  const first = named ?? DEFAULT_PORT;
  const last = named ?? first + PORTS_TRIED - 1;
  for (let port = first; ; port++) {
    try {
      await once(server.listen(port, HOST), "listening");
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
      if (port < last) continue;
      const fault = code === "EACCES" ? "is not open to this user" : "is in use";
      throw new InputError(`Port ${port} ${fault}. Choose another with --port.`);
    }
  }
}
