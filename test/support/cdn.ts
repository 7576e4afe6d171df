// A loopback stand-in for CloudFront. All that it does comes from the synthesized template: the
// function's code, the response headers and the error page. It caches and compresses nothing.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { runInNewContext } from "node:vm";
import { GetObjectCommand, NoSuchKey, type S3Client } from "@aws-sdk/client-s3";
import type { Synthesized } from "./stacks.ts";

interface Reply {
  status: number;
  headers: Record<string, string | undefined>;
  body?: Uint8Array;
}

export type Cdn = Awaited<ReturnType<typeof startCdn>>;

export async function startCdn(stack: Synthesized, s3: S3Client, Bucket: string) {
  const [{ DistributionConfig: config }] = stack.all("CloudFront::Distribution");
  const behaviors = [...config.CacheBehaviors, config.DefaultCacheBehavior].map((behavior) => ({
    paths: new RegExp(
      `^${(behavior.PathPattern ?? "*").replaceAll(".", "\\.").replaceAll("*", ".*")}$`,
    ),
    viewerRequest: attachedFunction(stack, behavior),
    ...attachedHeaders(stack, behavior),
  }));
  const behaviorFor = ({ url = "" }: IncomingMessage) =>
    behaviors.find(({ paths }) => paths.test(url.split("?")[0]));

  async function fromBucket(path: string, status: number): Promise<Reply | null> {
    const Key = decodeURIComponent(path.slice(1).replaceAll("+", " "));
    try {
      const object = await s3.send(new GetObjectCommand({ Bucket, Key }));
      const headers = { "content-type": object.ContentType, "cache-control": object.CacheControl };
      return { status, headers, body: await object.Body?.transformToByteArray() };
    } catch (error) {
      if (error instanceof NoSuchKey) return null;
      throw error;
    }
  }

  async function answer(request: IncomingMessage): Promise<Reply> {
    const result = behaviorFor(request).viewerRequest(toEvent(request));
    if (result.statusCode) {
      const entries = Object.entries<{ value: string }>(result.headers);
      const headers = Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
      return { status: result.statusCode, headers };
    }
    const page = config.CustomErrorResponses.find(({ ErrorCode = 0 }) => ErrorCode === 404);
    return (
      (await fromBucket(result.uri, 200)) ??
      (await fromBucket(page.ResponsePagePath, page.ResponseCode)) ?? { status: 404, headers: {} }
    );
  }

  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(request).catch(
      (error): Reply => ({ status: 503, headers: {}, body: Buffer.from(String(error)) }),
    );
    const { policyHeaders, corsHeaders } = behaviorFor(request);
    const all = { ...headers, ...policyHeaders, ...(request.headers.origin && corsHeaders) };
    const present = Object.entries(all).filter(([, value]) => value);
    response.writeHead(status, Object.fromEntries(present)).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close().closeAllConnections();
    },
  };
}

/** Runs as in CloudFront: strictly, and with none of Node's globals. */
function attachedFunction(
  stack: Synthesized,
  behavior: { FunctionAssociations: Record<string, string>[] },
) {
  const attached = behavior.FunctionAssociations.find(
    ({ EventType }) => EventType === "viewer-request",
  );
  const { FunctionCode } = stack
    .all("CloudFront::Function")
    .find(({ id }) => attached?.FunctionARN === `${id}.FunctionARN`);
  return runInNewContext(`"use strict";\n${FunctionCode}\nhandler`);
}

function attachedHeaders(stack: Synthesized, behavior: { ResponseHeadersPolicyId: string }) {
  const {
    SecurityHeadersConfig: security,
    CustomHeadersConfig: custom,
    CorsConfig: cors,
  } = stack
    .all("CloudFront::ResponseHeadersPolicy")
    .find(({ id }) => id === behavior.ResponseHeadersPolicyId).ResponseHeadersPolicyConfig;
  const headers: Reply["headers"] = {
    "content-security-policy": security.ContentSecurityPolicy.ContentSecurityPolicy,
    "referrer-policy": security.ReferrerPolicy.ReferrerPolicy,
    "strict-transport-security": `max-age=${security.StrictTransportSecurity.AccessControlMaxAgeSec}`,
    "x-content-type-options": security.ContentTypeOptions && "nosniff",
    "x-frame-options": security.FrameOptions?.FrameOption,
  };
  for (const { Header, Value } of custom.Items) headers[Header] = Value;
  const corsHeaders = { "access-control-allow-origin": cors?.AccessControlAllowOrigins.Items[0] };
  return { policyHeaders: headers, corsHeaders };
}

/** CloudFront decodes neither the path nor the query string. */
function toEvent({ method, url = "" }: IncomingMessage) {
  const [uri, query = ""] = url.split(/\?(.*)/);
  const querystring: Record<string, { value: string; multiValue?: { value: string }[] }> = {};
  for (const pair of query.split("&").filter(Boolean)) {
    const [name, value = ""] = pair.split(/=(.*)/);
    const first = querystring[name];
    if (first) first.multiValue = [...(first.multiValue ?? [{ value: first.value }]), { value }];
    else querystring[name] = { value };
  }
  return { version: "1.0", request: { method, uri, querystring, headers: {}, cookies: {} } };
}
