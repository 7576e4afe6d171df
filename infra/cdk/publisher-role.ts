import { Aws, RemovalPolicy } from "aws-cdk-lib";
import {
  OidcProviderNative,
  PolicyStatement,
  Role,
  WebIdentityPrincipal,
} from "aws-cdk-lib/aws-iam";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import type { GitHubSource } from "./context.ts";
import { exempt } from "./exempt.ts";

const ISSUER = "token.actions.githubusercontent.com";
const AUDIENCE = "sts.amazonaws.com";

/**
 * A role that only workflows on one branch of one repository can assume. A pull request's token has
 * another subject, so it cannot, whether or not it comes from a fork.
 */
export function addPublisherRole(scope: Construct, bucket: IBucket, source: GitHubSource): Role {
  const role = new Role(scope, "Publisher", {
    description: "Lets a GitHub workflow publish the site",
    assumedBy: new WebIdentityPrincipal(providerArn(scope, source), {
      StringEquals: {
        [`${ISSUER}:aud`]: AUDIENCE,
        [`${ISSUER}:sub`]: `repo:${source.repository}:ref:refs/heads/${source.branch}`,
      },
    }),
  });
  role.addToPolicy(
    new PolicyStatement({ actions: ["s3:ListBucket"], resources: [bucket.bucketArn] }),
  );
  role.addToPolicy(
    new PolicyStatement({
      actions: ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"],
      resources: [bucket.arnForObjects("*")],
    }),
  );
  exempt(role, { IAM5: "The site's files may have any name, and the bucket holds nothing else." });
  return role;
}

function providerArn(scope: Construct, { providerExists }: GitHubSource): string {
  if (providerExists) return `arn:${Aws.PARTITION}:iam::${Aws.ACCOUNT_ID}:oidc-provider/${ISSUER}`;
  return new OidcProviderNative(scope, "GitHub", {
    url: `https://${ISSUER}`,
    clientIds: [AUDIENCE],
    // Other roles in the account may have come to rely on it. A failed first deploy still removes it.
    removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
  }).oidcProviderArn;
}
