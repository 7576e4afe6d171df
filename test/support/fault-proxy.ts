// Stands between a publisher and the store, on loopback, and does what a bad network would.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Call {
  /** `write` and `delete` change the bucket; `list` and `read` do not. */
  kind: "write" | "delete" | "list" | "read";
  key: string;
  body: Buffer;
  headers: IncomingMessage["headers"];
  /** Sends the request on to the store. */
  forward(): Promise<Reply>;
}

export interface Reply {
  status: number;
  headers?: IncomingMessage["headers"];
  body?: Buffer | string;
  /** Drops the connection halfway through the body. */
  cut?: boolean;
  /** After the headers, sends nothing more, or a space now and then, for ever. */
  stall?: "silent" | "trickle";
}

/** Gives a reply, "drop" to close the connection, or nothing to let the request through. */
export type Fault = (
  call: Call,
) => Reply | "drop" | undefined | Promise<Reply | "drop" | undefined>;

export function s3Error(status: number, code: string): Reply {
  return { status, body: `<Error><Code>${code}</Code><Message>Injected.</Message></Error>` };
}

/** The proxy closes when the test ends. `calls` lists what it was asked, in order. */
export async function startProxy(store: string, fault: Fault = () => undefined) {
  const calls: Call[] = [];
  const underWay = new Set<Promise<unknown>>();
  const answer = async (incoming: IncomingMessage, outgoing: ServerResponse) => {
    const call = await receive(store, incoming);
    calls.push(call);
    const reply = (await fault(call)) ?? (await call.forward());
    if (reply === "drop") return outgoing.destroy();
    const body = Buffer.from(reply.body ?? "");
    outgoing.writeHead(reply.status, reply.headers);
    if (reply.stall) stall(outgoing, reply.stall);
    else if (reply.cut)
      outgoing.write(body.subarray(0, body.length >> 1), () => outgoing.destroy());
    else outgoing.end(body);
  };
  const server = createServer((incoming, outgoing) => {
    const answered = answer(incoming, outgoing).catch(() => outgoing.destroy());
    underWay.add(answered);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,
    /** Settles once every request so far has been answered. */
    idle: () => Promise.all(underWay),
  };
}

/** A fault that never answers. */
export const silence = () => new Promise<never>(() => {});

function stall(outgoing: ServerResponse, manner: Reply["stall"]) {
  outgoing.flushHeaders();
  if (manner === "silent") return;
  const timer = setInterval(() => outgoing.write(" "), 50);
  outgoing.on("close", () => clearInterval(timer));
}

async function receive(store: string, incoming: IncomingMessage): Promise<Call> {
  const { method, headers, url: path = "/" } = incoming;
  const url = new URL(path, store);
  const body = await buffer(incoming);
  const changes = { PUT: "write", POST: "delete" } as const;
  const reads = url.searchParams.has("list-type") ? "list" : "read";
  return {
    kind: changes[method as keyof typeof changes] ?? reads,
    key: decodeURIComponent(url.pathname.split("/").slice(2).join("/")),
    body,
    headers,
    async forward() {
      // The Host header goes through as it is, since the signature covers it.
      const sent = request(store, { method, path, headers }).end(body);
      const [reply] = (await once(sent, "response")) as [IncomingMessage];
      return {
        status: Number(reply.statusCode),
        headers: reply.headers,
        body: await buffer(reply),
      };
    },
  };
}
