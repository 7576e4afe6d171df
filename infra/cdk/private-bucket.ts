import { RemovalPolicy } from "aws-cdk-lib";
import {
  BlockPublicAccess,
  Bucket,
  BucketEncryption,
  type LifecycleRule,
} from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import { exempt } from "./nag.ts";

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
