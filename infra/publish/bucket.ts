// The site's part of a bucket. Paths are relative to the prefix, and every write is conditional.
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  type S3Client,
} from "@aws-sdk/client-s3";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import {
  explainFailure,
  isTransient,
  isUnreachable,
  RETRY_SPAN,
  retrying,
  statusOf,
} from "./failures.ts";
import { type Fingerprint, fingerprint, type Headers, headersFor } from "./headers.ts";
import { describeTarget, type Target } from "./target.ts";

export interface StoredFile {
  body: Uint8Array;
  etag: string;
  /** Measured by the store's clock, because this machine's may be wrong. */
  ageSeconds: number;
}

export interface Write extends Headers, Fingerprint {
  path: string;
  body: Uint8Array;
  /** The ETag that the path must have, or null if it must not exist. */
  replaces: string | null;
}

/** The most keys that one DeleteObjects takes. */
export const DELETE_LIMIT = 1000;

const STAMP_METADATA = "wordpeak-stamp";

/** A listing may have empty pages where keys were deleted. More than this many means a fault. */
const EMPTY_PAGE_LIMIT = 1000;

const base64 = (hex: string): string => Buffer.from(hex, "hex").toString("base64");
const unquoted = (etag = ""): string => etag.replace(/^W\/|"/g, "");

export class Bucket {
  /** An unreachable store is retried only if it has answered before. Otherwise its address may be wrong. */
  private hasAnswered = false;
  /** The standard puts an ETag in quotes, but DigitalOcean Spaces and some Ceph stores need it without. */
  private quotesEtags = true;
  /** True while a delete may still take effect. Deletes are unconditional, so the lock must stay held. */
  isDeleting = false;

  constructor(
    private readonly client: S3Client,
    readonly target: Target,
    private readonly idleSeconds: number,
  ) {}

  address(path: string): string {
    return describeTarget(this.target) + path;
  }

  /** Every path with its ETag. */
  async list(signal: AbortSignal): Promise<Map<string, string>> {
    const { bucket: Bucket, prefix: Prefix } = this.target;
    const etags = new Map<string, string>();
    const tokens = new Set<string | undefined>();
    let ContinuationToken: string | undefined;
    let emptyPages = 0;
    do {
      signal.throwIfAborted();
      if (tokens.has(ContinuationToken) || emptyPages > EMPTY_PAGE_LIMIT) {
        throw new Error(
          `Could not list ${this.address("")}: the listing never ends. Check --endpoint.`,
        );
      }
      tokens.add(ContinuationToken);
      const known = etags.size;
      // Unless keys are encoded, someone's key with a control character breaks the XML.
      const request = { Bucket, Prefix, ContinuationToken, EncodingType: "url" } as const;
      const send = () => this.client.send(new ListObjectsV2Command(request));
      const page = await this.request(`list ${this.address("")}`, send, signal);
      for (const { Key = "", ETag } of page.Contents ?? []) {
        const key = page.EncodingType ? decodeURIComponent(Key.replaceAll("+", " ")) : Key;
        etags.set(key.slice(Prefix.length), unquoted(ETag));
      }
      if (etags.size === known) emptyPages++;
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
    return etags;
  }

  read(path: string, signal: AbortSignal): Promise<StoredFile | null> {
    const send = async (): Promise<StoredFile | null> => {
      const command = new GetObjectCommand(this.locate(path));
      let now = Date.now();
      command.middlewareStack.add(
        (next) => async (args) => {
          const result = await next(args);
          const { headers } = result.response as { headers: Record<string, string> };
          now = Date.parse(headers.date) || now;
          return result;
        },
        { step: "build" },
      );
      // Passing options also stops the client from reusing an earlier read's cached middleware.
      const { Body, ETag, LastModified } = await this.client.send(command, { abortSignal: signal });
      const body = (await Body?.transformToByteArray()) ?? new Uint8Array();
      return { body, etag: unquoted(ETag), ageSeconds: (now - Number(LastModified)) / 1000 };
    };
    return this.request(`read ${this.address(path)}`, () => send().catch(nullIfAbsent), signal);
  }

  /** What is at a path now. Only what we wrote has a stamp. */
  async inspect(
    path: string,
    signal?: AbortSignal,
  ): Promise<{ etag: string; stamp?: string } | null> {
    const send = () =>
      this.client.send(new HeadObjectCommand(this.locate(path))).catch(nullIfAbsent);
    const head = await this.request(`read ${this.address(path)}`, send, signal);
    return head && { etag: unquoted(head.ETag), stamp: head.Metadata?.[STAMP_METADATA] };
  }

  /** Gives the new ETag, or null if someone else has changed the path. */
  async write(write: Write, signal?: AbortSignal): Promise<string | null> {
    for (const quoted of [this.quotesEtags, !this.quotesEtags]) {
      const etag = await this.put(write, quoted, signal);
      if (etag !== null) {
        if (write.replaces !== null) this.quotesEtags = quoted;
        return etag;
      }
      // If a write went through but its reply was lost, the retry fails its own condition.
      const present = await this.inspect(write.path, signal);
      if (present?.stamp === write.stamp) return present.etag;
      if ((present?.etag ?? null) !== write.replaces) return null;
    }
    throw new Error(
      `Could not write ${this.address(write.path)}: the store refuses a conditional write whose ` +
        "condition holds. Use a store that supports If-Match and If-None-Match.",
    );
  }

  /** Gives the new ETag, or null if the store says that the condition fails. */
  private async put(write: Write, quoted: boolean, signal?: AbortSignal): Promise<string | null> {
    const { path, replaces, stamp } = write;
    const request = {
      ...this.locate(path),
      ...(replaces === null
        ? { IfNoneMatch: "*" }
        : { IfMatch: quoted ? `"${replaces}"` : replaces }),
      Body: write.body,
      ContentMD5: base64(write.md5),
      ContentType: write.contentType,
      CacheControl: write.cacheControl,
      Metadata: { [STAMP_METADATA]: stamp },
    };
    const send = () =>
      this.client
        .send(new PutObjectCommand(request))
        .catch((error) => (statusOf(error) === 412 ? null : nullIfAbsent(error)));
    const written = await this.request(`write ${this.address(path)}`, send, signal);
    return written && unquoted(written.ETag);
  }

  /** Writes one of the publisher's own files. */
  writePrivate(
    path: string,
    body: Uint8Array,
    replaces: string | null,
    signal?: AbortSignal,
  ): Promise<string | null> {
    const headers = { ...headersFor(path), cacheControl: "no-store" };
    return this.write({ path, body, replaces, ...headers, ...fingerprint(body, headers) }, signal);
  }

  /** Deletes up to DELETE_LIMIT paths. */
  async delete(paths: string[], signal: AbortSignal): Promise<void> {
    const { bucket: Bucket, prefix } = this.target;
    let Objects = paths.map((path) => ({ Key: prefix + path }));
    const send = async (): Promise<void> => {
      // A delete is unconditional, so it must not be retried once the lock is lost.
      const command = new DeleteObjectsCommand({ Bucket, Delete: { Objects, Quiet: true } });
      command.middlewareStack.add(
        (next) => (args) => {
          // The SDK sends only a CRC32 here, which some stores do not know. All know Content-MD5.
          const { headers, body } = args.request as {
            headers: Record<string, string>;
            body: string;
          };
          for (const name of Object.keys(headers)) if (/checksum/.test(name)) delete headers[name];
          headers["content-md5"] = base64(digestOf(body));
          return next(args);
        },
        { step: "build", priority: "low" },
      );
      const { Errors = [] } = await this.client.send(command, { abortSignal: signal });
      // A reply of 200 may still list keys that were not deleted.
      const failed = new Set(Errors.map(({ Key }) => Key));
      if (failed.size === 0) return;
      const left = Objects.filter(({ Key }) => failed.has(Key));
      if (left.length === failed.size) Objects = left;
      const [{ Key, Code, Message }] = Errors;
      throw Object.assign(new Error(`${Key}: ${Message}`), { name: Code });
    };
    this.isDeleting = true;
    await this.request(`delete old files from ${this.address("")}`, send, signal).finally(() => {
      this.isDeleting = signal.aborted;
    });
  }

  private locate(path: string): { Bucket: string; Key: string } {
    return { Bucket: this.target.bucket, Key: this.target.prefix + path };
  }

  /** Sends a request, retries it if that may help, and explains a failure. */
  private async request<T>(
    action: string,
    send: () => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const shouldRetry = (error: unknown): boolean =>
      isTransient(error) || (this.hasAnswered && isUnreachable(error));
    try {
      const result = await retrying(send, shouldRetry, signal, this.idleSeconds * RETRY_SPAN);
      this.hasAnswered = true;
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      throw explainFailure(error, this.target, action);
    }
  }
}

function nullIfAbsent(error: Error): null {
  if (error.name === "NoSuchKey" || error.name === "NotFound") return null;
  throw error;
}
