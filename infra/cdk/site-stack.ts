import { CfnOutput, RemovalPolicy, Stack } from "aws-cdk-lib";
import { BlockPublicAccess, Bucket, BucketEncryption } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import type { SiteContext } from "./context.ts";
import { exempt } from "./exempt.ts";
import { addPublisherRole } from "./publisher-role.ts";
import { addCdn } from "./site-cdn.ts";
import { SiteDomain } from "./site-domain.ts";

/** All that a live site needs. `wordpeak publish` fills its bucket. */
export class SiteStack extends Stack {
  constructor(scope: Construct, { name, github, domain, origins }: SiteContext) {
    super(scope, `${name}-site`, { description: "A wordpeak site: its bucket and its CDN" });
    // It outlives the stack, so that deleting the stack loses no file.
    const bucket = new Bucket(this, "Bucket", {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      encryption: BucketEncryption.S3_MANAGED,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    });
    exempt(bucket, { S1: "Its files can all be made again, and access logs would outgrow them." });
    const cdn = addCdn(this, bucket, origins, domain && new SiteDomain(this, "Domain", domain));

    this.output("BucketName", bucket.bucketName);
    this.output("Region", this.region);
    this.output("SiteUrl", `https://${domain?.name ?? cdn.distributionDomainName}`);
    if (domain && !domain.hostedZoneId) this.output("DnsTarget", cdn.distributionDomainName);
    if (github) this.output("RoleArn", addPublisherRole(this, bucket, github).roleArn);
  }

  private output(name: string, value: string): void {
    new CfnOutput(this, name, { value });
  }
}
