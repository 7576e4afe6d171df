import { Duration } from "aws-cdk-lib";
import {
  HeadersFrameOption,
  HeadersReferrerPolicy,
  type ResponseHeadersPolicyProps,
} from "aws-cdk-lib/aws-cloudfront";

/** The site has no inline script or style, and loads nothing from another origin. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
  "object-src 'none'",
].join("; ");

export const SECURITY_HEADERS: ResponseHeadersPolicyProps = {
  securityHeadersBehavior: {
    contentSecurityPolicy: { contentSecurityPolicy: CONTENT_SECURITY_POLICY, override: true },
    contentTypeOptions: { override: true },
    frameOptions: { frameOption: HeadersFrameOption.DENY, override: true },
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

/** A page on any other site may read the data, which is public and needs no credentials. */
export const DATA_HEADERS: ResponseHeadersPolicyProps = {
  ...SECURITY_HEADERS,
  corsBehavior: {
    accessControlAllowOrigins: ["*"],
    accessControlAllowMethods: ["GET", "HEAD"],
    accessControlAllowHeaders: ["*"],
    accessControlAllowCredentials: false,
    originOverride: true,
  },
};
