import { Duration } from "aws-cdk-lib";
import {
  HeadersFrameOption,
  HeadersReferrerPolicy,
  type ResponseHeadersCorsBehavior,
  type ResponseHeadersPolicyProps,
} from "aws-cdk-lib/aws-cloudfront";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { defaultSources } from "../../pipeline/rules/origins.ts";

/** CloudFront refuses a content security policy of more characters than this. */
const LONGEST_POLICY = 1783;

/** The site has no inline script or style, and loads nothing from another origin but `origins`. */
function contentSecurityPolicy(origins: readonly string[], mayBeFramed: boolean): string {
  const policy = [
    defaultSources(origins),
    "base-uri 'none'",
    "form-action 'self'",
    ...(mayBeFramed ? [] : ["frame-ancestors 'none'"]),
    "object-src 'none'",
  ].join("; ");
  if (policy.length <= LONGEST_POLICY) return policy;
  throw new InputError(
    `The context's "origins" make a content security policy of ${policy.length} characters, and ` +
      `CloudFront allows ${LONGEST_POLICY}. List fewer, or join some as in https://*.example.org.`,
  );
}

export function securityHeaders(
  origins: readonly string[],
  { mayBeFramed = false } = {},
): ResponseHeadersPolicyProps {
  return {
    securityHeadersBehavior: {
      contentSecurityPolicy: {
        contentSecurityPolicy: contentSecurityPolicy(origins, mayBeFramed),
        override: true,
      },
      contentTypeOptions: { override: true },
      frameOptions: mayBeFramed
        ? undefined
        : { frameOption: HeadersFrameOption.DENY, override: true },
      referrerPolicy: {
        referrerPolicy: HeadersReferrerPolicy.STRICT_ORIGIN_WHEN_CROSS_ORIGIN,
        override: true,
      },
      // Subdomains are not included, as the domain's owner may use them for other things.
      strictTransportSecurity: { accessControlMaxAge: Duration.days(365), override: true },
    },
    customHeadersBehavior: {
      customHeaders: [
        { header: "Cross-Origin-Opener-Policy", value: "same-origin", override: true },
        {
          header: "Permissions-Policy",
          value: "camera=(), geolocation=(), microphone=()",
          override: true,
        },
      ],
    },
  };
}

/** A page on any other site may read the data, which is public and needs no credentials. */
export const DATA_CORS: ResponseHeadersCorsBehavior = {
  accessControlAllowOrigins: ["*"],
  accessControlAllowMethods: ["GET", "HEAD"],
  accessControlAllowHeaders: ["*"],
  accessControlAllowCredentials: false,
  originOverride: true,
};
