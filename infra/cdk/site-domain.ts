import { Aws, CfnRule, Fn } from "aws-cdk-lib";
import {
  Certificate,
  CertificateValidation,
  type ICertificate,
} from "aws-cdk-lib/aws-certificatemanager";
import type { IDistribution } from "aws-cdk-lib/aws-cloudfront";
import {
  AaaaRecord,
  ARecord,
  HostedZone,
  type IHostedZone,
  RecordTarget,
} from "aws-cdk-lib/aws-route53";
import { CloudFrontTarget } from "aws-cdk-lib/aws-route53-targets";
import { Construct } from "constructs";
import type { Domain } from "./context.ts";

/** A domain's certificate, and its DNS records if Route 53 holds its zone. */
export class SiteDomain extends Construct {
  readonly certificate: ICertificate;
  readonly name: string;
  private readonly zone?: IHostedZone;

  constructor(scope: Construct, id: string, { name, hostedZoneId, certificateArn }: Domain) {
    super(scope, id);
    this.name = name;
    if (hostedZoneId) this.zone = HostedZone.fromHostedZoneId(this, "Zone", hostedZoneId);
    this.certificate = certificateArn
      ? Certificate.fromCertificateArn(this, "Certificate", certificateArn)
      : this.requestCertificate();
  }

  pointAt(cdn: IDistribution): void {
    if (!this.zone) return;
    const target = RecordTarget.fromAlias(new CloudFrontTarget(cdn));
    // The last dot makes the name absolute, so the zone's own name need not be looked up.
    const record = { zone: this.zone, recordName: `${this.name}.`, target };
    new ARecord(this, "A", record);
    new AaaaRecord(this, "Aaaa", record);
  }

  private requestCertificate(): ICertificate {
    new CfnRule(this, "Region").addAssertion(
      Fn.conditionEquals(Aws.REGION, "us-east-1"),
      "CloudFront takes certificates only from us-east-1. Deploy there, or set certificateArn.",
    );
    return new Certificate(this, "Certificate", {
      domainName: this.name,
      validation: CertificateValidation.fromDns(this.zone),
    });
  }
}
