import type { IncomingMessage } from "node:http";
import { HeadBucketCommand, S3Client, type S3ServiceException } from "@aws-sdk/client-s3";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { ProxyAgent } from "proxy-agent";
import { isTimeout, isTransient, retrying } from "./failures.ts";
import type { Target } from "./target.ts";

/** Where to ask first if the user set no region. Stores other than S3 mostly ignore it. */
const DEFAULT_REGION = "us-east-1";

/** This is low enough for 32 requests that share a slow connection. */
const MIN_BYTES_PER_SECOND = 1000;

/** Gives up on a request if its connection is idle, or if either body moves too slowly. */
class DeadlineHandler extends NodeHttpHandler {
  constructor(private readonly idleSeconds: number) {
    const ms = idleSeconds * 1000;
    const hasProxy = Object.keys(process.env).some((name) => /^(https?|all)_proxy$/i.test(name));
    // With keep-alive, an upload over plain HTTP would not tell the proxy which host it is for.
    const httpAgent = hasProxy ? new ProxyAgent({ keepAlive: false, timeout: ms }) : undefined;
    const httpsAgent = hasProxy ? new ProxyAgent({ keepAlive: true, timeout: ms }) : undefined;
    const deadlines = { connectionTimeout: ms, socketTimeout: ms, throwOnRequestTimeout: true };
    super({ ...deadlines, httpAgent, httpsAgent });
  }

  override async handle(
    ...[request, options]: Parameters<NodeHttpHandler["handle"]>
  ): ReturnType<NodeHttpHandler["handle"]> {
    const sending = Number(request.headers["content-length"] ?? 0) / MIN_BYTES_PER_SECOND;
    // In whole seconds, as Node keeps a list of timers for each distinct delay.
    const requestTimeout = (this.idleSeconds + Math.floor(sending)) * 1000;
    const result = await super.handle(request, { ...options, requestTimeout });
    const body: IncomingMessage = result.response.body;
    if (!body.complete) this.watch(body);
    return result;
  }

  private watch(body: IncomingMessage): void {
    const { socket } = body;
    let read = socket.bytesRead;
    const timer = setInterval(() => {
      if (socket.bytesRead - read < this.idleSeconds * MIN_BYTES_PER_SECOND) {
        body.destroy(Object.assign(new Error("The reply stalled."), { name: "TimeoutError" }));
      }
      read = socket.bytesRead;
    }, this.idleSeconds * 1000).unref();
    body.once("close", () => clearInterval(timer));
  }
}

/** A client for the region that the bucket is in. It leaves retries to its caller. */
export async function connectToBucket(
  { bucket, endpoint }: Target,
  idleSeconds: number,
  signal: AbortSignal,
): Promise<S3Client> {
  const usual = await usualRegion();
  const client = clientFor(endpoint, usual, idleSeconds);
  const ask = () => client.send(new HeadBucketCommand({ Bucket: bucket }), { abortSignal: signal });
  const shouldRetry = (error: unknown): boolean => isTransient(error) && !isTimeout(error);
  // Any other fault comes up again in the next request, whose reply says more about it.
  const actual = await retrying(ask, shouldRetry, signal, idleSeconds / 10).then(
    () => usual,
    (error: S3ServiceException) => error.$response?.headers["x-amz-bucket-region"] ?? usual,
  );
  if (actual === usual) return client;
  client.destroy();
  return clientFor(endpoint, actual, idleSeconds);
}

function usualRegion(): Promise<string> {
  // The SDK's version is pinned, so its warning about later versions is no use to anyone.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  return new S3Client().config.region().catch(() => DEFAULT_REGION);
}

function clientFor(endpoint: string | undefined, region: string, idleSeconds: number): S3Client {
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL } = process.env;
  return new S3Client({
    region,
    endpoint,
    maxAttempts: 1,
    forcePathStyle: Boolean(endpoint || AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL),
    // Uploads carry Content-MD5, which every store checks; many refuse the SDK's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    cacheMiddleware: true,
    // With this header, a large upload gets a socket that destroying the client would leave open.
    expectContinueHeader: false,
    requestHandler: new DeadlineHandler(idleSeconds),
  });
}
