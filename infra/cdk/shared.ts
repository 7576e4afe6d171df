// What both stacks use.
import { RemovalPolicy, Validations } from "aws-cdk-lib";
import {
  BlockPublicAccess,
  Bucket,
  BucketEncryption,
  type LifecycleRule,
} from "aws-cdk-lib/aws-s3";
import type { Construct, IConstruct } from "constructs";

/** Exempts a construct from some of cdk-nag's AWS Solutions rules, each with its reason. */
export function exempt(construct: IConstruct, reasons: Record<string, string>): void {
  for (const [rule, reason] of Object.entries(reasons)) {
    Validations.of(construct).acknowledge({ id: `AwsSolutions-${rule}`, reason });
  }
}

/** A bucket that outlives its stack, so that deleting the stack loses no file. */
export function addPrivateBucket(scope: Construct, lifecycleRules?: LifecycleRule[]): Bucket {
  const bucket = new Bucket(scope, "Bucket", {
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    encryption: BucketEncryption.S3_MANAGED,
    enforceSSL: true,
    removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    lifecycleRules,
  });
  exempt(bucket, { S1: "Its files can all be made again, and access logs would outgrow them." });
  return bucket;
}
