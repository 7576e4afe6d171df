import { CfnOutput, Stack } from "aws-cdk-lib";
import type { Construct } from "constructs";
import type { SiteContext } from "./context.ts";
import { addPublisherRole } from "./publisher-role.ts";
import { addPrivateBucket } from "./shared.ts";
import { addCdn } from "./site-cdn.ts";
import { SiteDomain } from "./site-domain.ts";

/** All that a live site needs. `wordpeak publish` fills its bucket. */
export class SiteStack extends Stack {
  constructor(scope: Construct, { name, github, domain }: SiteContext) {
    super(scope, `${name}-site`, { description: "A wordpeak site: its bucket and its CDN" });
    const bucket = addPrivateBucket(this);
    const cdn = addCdn(this, bucket, domain && new SiteDomain(this, "Domain", domain));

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
