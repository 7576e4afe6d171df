import { HeadBucketCommand, S3Client, type S3ServiceException } from "@aws-sdk/client-s3";
import type { Target } from "./target.ts";

/** Where to ask first if the user set no region. Stores other than S3 mostly ignore it. */
const DEFAULT_REGION = "us-east-1";

/** A client with the usual AWS credentials, for the region that the bucket is in. */
export async function connect(target: Target): Promise<S3Client> {
  // The SDK's version is pinned, so its warning about later versions is no use to anyone.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const region = await new S3Client().config.region().catch(() => DEFAULT_REGION);
  const client = clientFor(target, region);
  // Any other fault comes up again in the next request, whose reply says more about it.
  const actual = await client.send(new HeadBucketCommand({ Bucket: target.bucket })).then(
    () => region,
    (error: S3ServiceException) => error.$response?.headers["x-amz-bucket-region"] ?? region,
  );
  if (actual === region) return client;
  client.destroy();
  return clientFor(target, actual);
}

function clientFor({ endpoint }: Target, region: string): S3Client {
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
