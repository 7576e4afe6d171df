// Sorts out what the AWS SDK throws: what is worth another try, and what to tell the user.
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { describeTarget, type Target } from "./target.ts";

type Failure = Error & {
  code?: string;
  $metadata?: { httpStatusCode?: number; clockSkewCorrected?: boolean };
};

/** How long a request may go without sending or receiving anything. */
export const IDLE_SECONDS = 20;

/** Retries stop when this multiple of the idle time has passed since the first failure. */
export const RETRY_SPAN = 1.5;

const RETRY_SECONDS = [0.05, 0.25, 1, 2, 4, 8, 15];

const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/;
const TRANSIENT =
  /^(ECONNRESET|EPIPE|ETIMEDOUT|TimeoutError|RequestTimeout|InternalError|SlowDown|ServiceUnavailable|ConditionalRequestConflict)$/;
const BAD_CREDENTIALS =
  /^(InvalidAccessKeyId|SignatureDoesNotMatch|InvalidToken|InvalidTokenId|ExpiredToken|UnrecognizedClient|InvalidSignature)(Exception)?$/;

export function statusOf(error: unknown): number | undefined {
  return (error as Failure).$metadata?.httpStatusCode;
}

function isNamed(error: unknown, names: RegExp): boolean {
  const { name, code = "" } = error as Failure;
  return names.test(name) || names.test(code);
}

export function isUnreachable(error: unknown): boolean {
  return isNamed(error, UNREACHABLE);
}

/** The code is checked too, because the SDK also calls a reset connection a TimeoutError. */
export function isTimeout(error: unknown): boolean {
  const { name, code = "ETIMEDOUT" } = error as Failure;
  return name === "TimeoutError" && code === "ETIMEDOUT";
}

export function isTransient(error: unknown): boolean {
  if ((error as Failure).$metadata?.clockSkewCorrected) return true;
  return isNamed(error, TRANSIENT) || [429, 500, 502, 503, 504].includes(statusOf(error) ?? 0);
}

export async function retrying<T>(
  attempt: () => Promise<T>,
  shouldRetry: (error: unknown) => boolean,
  signal?: AbortSignal,
  spanSeconds = IDLE_SECONDS * RETRY_SPAN,
): Promise<T> {
  let deadline: number | undefined;
  for (const seconds of RETRY_SECONDS) {
    try {
      return await attempt();
    } catch (error) {
      deadline ??= Date.now() + spanSeconds * 1000;
      const left = deadline - Date.now();
      if (!shouldRetry(error) || left <= 0) throw error;
      await sleep(Math.min(left, seconds * 1000 * (0.5 + Math.random())), undefined, { signal });
    }
  }
  return attempt();
}

/** What to tell the user, if their credentials are at fault. */
export function explainCredentials(cause: unknown): InputError | null {
  const { name } = cause as Failure;
  if (name === "CredentialsProviderError" || name === "TokenProviderError") {
    return new InputError(
      "Found no usable AWS credentials. Sign in and set AWS_PROFILE, " +
        "or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
      { cause },
    );
  }
  if (!BAD_CREDENTIALS.test(name)) return null;
  return new InputError(
    `The AWS credentials were refused (${name}). Correct them, or sign in again.`,
    { cause },
  );
}

/** The error as a sentence with its cause and remedy. `action` completes "could not ...". */
export function explainFailure(error: unknown, target: Target, action: string): Error {
  const { name, message, code } = error as Failure;
  const store = target.endpoint ?? "the store";
  const refusal = (text: string): InputError => new InputError(text, { cause: error });
  const credentials = explainCredentials(error);
  if (credentials) return credentials;
  if (name === "NoSuchBucket" || name === "InvalidBucketName") {
    return refusal(`There is no bucket "${target.bucket}". Check its name, or create it.`);
  }
  if (name === "AccessDenied" || statusOf(error) === 403) {
    return refusal(
      `These credentials may not ${action} (${name}). Publishing needs s3:ListBucket, ` +
        `s3:GetObject, s3:PutObject and s3:DeleteObject on ${describeTarget(target)}.`,
    );
  }
  const failure = (text: string): Error =>
    new Error(`Could not ${action}: ${text}`, { cause: error });
  if (isUnreachable(error)) {
    return failure(`${store} cannot be reached (${code}). Check the network and --endpoint.`);
  }
  if (isTimeout(error)) {
    return failure(`${store} did not answer in time. Check the network, then publish again.`);
  }
  if (name === "BadDigest") {
    return failure("it changed since this publish began. Let any build end, then publish again.");
  }
  if (statusOf(error) === 501) {
    return failure(
      `${store} lacks a feature, most likely conditional writes. Use one that has them.`,
    );
  }
  const reason = message.split("\n")[0].replace(/\.$/, "");
  const remedy = isTransient(error) ? "Publish again to finish" : "Check the bucket and --endpoint";
  return failure(`${reason} (${code ?? name}). ${remedy}.`);
}
