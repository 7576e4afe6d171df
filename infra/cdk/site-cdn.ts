import { fileURLToPath } from "node:url";
import { Duration, Validations } from "aws-cdk-lib";
import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import { S3BucketOrigin } from "aws-cdk-lib/aws-cloudfront-origins";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import { exempt } from "./exempt.ts";
import { DATA_CORS, securityHeaders } from "./security-headers.ts";
import type { SiteDomain } from "./site-domain.ts";

const VIEWER_REQUEST = fileURLToPath(new URL("viewer-request.js", import.meta.url));

const ERROR_PAGE = "/404.html";

/**
 * The paths that other sites may read: the data, at the root or under a base path. The error page
 * is served with its own path's headers, and is listed so that they can see that a day has no file.
 */
const DATA_PATHS = ["/data/*", "/*/data/*", ERROR_PAGE];

/**
 * The one page that other sites may put in a frame, at the root or under a base path. CloudFront
 * matches the path as the reader asked for it, so each spelling is listed. A `*` matches slashes
 * too, but no other page ends like these: a pool's letters are sorted, and EMBED's are not.
 */
const EMBED_PATHS = ["/embed", "/embed/", "/embed/index.html"].flatMap((path) => [
  path,
  `/*${path}`,
]);

/** CloudFront in front of a private bucket, at its own address or at a domain's. */
export function addCdn(
  scope: Construct,
  bucket: IBucket,
  origins: readonly string[],
  domain?: SiteDomain,
): cloudfront.Distribution {
  const shared = behavior(scope, bucket);
  const withHeaders = (
    id: string,
    headers: cloudfront.ResponseHeadersPolicyProps,
  ): cloudfront.BehaviorOptions => ({
    ...shared,
    responseHeadersPolicy: new cloudfront.ResponseHeadersPolicy(scope, id, headers),
  });
  const pages = withHeaders("Headers", securityHeaders(origins));
  const data = withHeaders("DataHeaders", { ...securityHeaders(origins), corsBehavior: DATA_CORS });
  const embed = withHeaders("EmbedHeaders", securityHeaders(origins, { mayBeFramed: true }));
  const cdn = new cloudfront.Distribution(scope, "Cdn", {
    ...(domain && {
      domainNames: [domain.name],
      certificate: domain.certificate,
      minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
    }),
    httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
    defaultRootObject: "index.html",
    defaultBehavior: pages,
    additionalBehaviors: Object.fromEntries([
      ...EMBED_PATHS.map((path) => [path, embed]),
      ...DATA_PATHS.map((path) => [path, data]),
    ]),
    errorResponses: [{ httpStatus: 404, responsePagePath: ERROR_PAGE, ttl: Duration.seconds(10) }],
  });
  exempt(cdn, {
    CFR1: "The site is for readers in every country.",
    CFR2: "Static files take no input for a firewall to filter, and one costs more than the site.",
    CFR3: "We keep no record of who reads the site.",
  });
  domain?.pointAt(cdn);
  Validations.of(cdn).acknowledge({
    id: "Annotation::@aws-cdk/aws-cloudfront-origins:listBucketSecurityRisk",
    reason: "No request gets a listing: the root is index.html, and no query string is passed on.",
  });
  if (!domain) exempt(cdn, { CFR4: "CloudFront fixes the TLS versions of its own addresses." });
  return cdn;
}

function behavior(scope: Construct, bucket: IBucket): cloudfront.BehaviorOptions {
  const router = new cloudfront.Function(scope, "ViewerRequest", {
    code: cloudfront.FunctionCode.fromFile({ filePath: VIEWER_REQUEST }),
    runtime: cloudfront.FunctionRuntime.JS_2_0,
  });
  return {
    // Without the right to list, a missing key gives 403.
    origin: S3BucketOrigin.withOriginAccessControl(bucket, {
      originAccessLevels: [cloudfront.AccessLevel.READ, cloudfront.AccessLevel.LIST],
    }),
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
    functionAssociations: [
      { function: router, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
    ],
    // Each file's own Cache-Control decides, so a publish needs no invalidation.
    cachePolicy: new cloudfront.CachePolicy(scope, "Caching", {
      minTtl: Duration.seconds(0),
      defaultTtl: Duration.seconds(0),
      maxTtl: Duration.days(365),
      enableAcceptEncodingBrotli: true,
      enableAcceptEncodingGzip: true,
    }),
  };
}
