import { HeadBucketCommand, S3Client, type S3ServiceException } from "@aws-sdk/client-s3";
import type { Target } from "./target.ts";

/** Where to ask first if the user set no region. Stores other than S3 mostly ignore it. */
const DEFAULT_REGION = "us-east-1";

/** A client with the usual AWS credentials and region. */
export async function connect({ endpoint }: Pick<Target, "endpoint">): Promise<S3Client> {
  // The SDK's version is pinned, so its warning about later versions is no use to anyone.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  return clientFor(endpoint, await new S3Client().config.region().catch(() => DEFAULT_REGION));
}

/** The same, but for the region that the bucket is in. */
export async function connectToBucket(target: Target): Promise<S3Client> {
  const client = await connect(target);
  const region = await client.config.region();
  // Any other fault comes up again in the next request, whose reply says more about it.
  const actual = await client.send(new HeadBucketCommand({ Bucket: target.bucket })).then(
    () => region,
    (error: S3ServiceException) => error.$response?.headers["x-amz-bucket-region"] ?? region,
  );
  if (actual === region) return client;
  client.destroy();
  return clientFor(target.endpoint, actual);
}

function clientFor(endpoint: string | undefined, region: string): S3Client {
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL } = process.env;
  return new S3Client({
    region,
    endpoint,
    forcePathStyle: Boolean(endpoint || AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL),
    // Uploads carry Content-MD5, which every store checks; many refuse the SDK's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });
}
