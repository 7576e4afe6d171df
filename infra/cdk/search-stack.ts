import { ArnFormat, Duration, RemovalPolicy, Stack, Tags } from "aws-cdk-lib";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { Architecture, Runtime } from "aws-cdk-lib/aws-lambda";
import { LogLevel, NodejsFunction } from "aws-cdk-lib/aws-lambda-nodejs";
import { LogGroup } from "aws-cdk-lib/aws-logs";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import { DefinitionBody, StateMachine } from "aws-cdk-lib/aws-stepfunctions";
import type { Construct } from "constructs";
import { packagePath } from "../../pipeline/paths.ts";
import {
  BUCKET_TAG,
  CONTRACT,
  CONTRACT_TAG,
  FOLDERS,
  LIMITS,
  STACK_NAME,
} from "../search/limits.ts";
import { defineRounds } from "./search-machine.ts";
import { addPrivateBucket, exempt } from "./shared.ts";

/** What `tiles search --cloud` runs on. One stack serves every list and bag, and is free while idle. */
export class SearchStack extends Stack {
  private readonly bucket: IBucket;

  constructor(scope: Construct) {
    super(scope, STACK_NAME, { description: "wordpeak's tile search, on Lambda" });
    this.bucket = addPrivateBucket(this, [{ expiration: Duration.days(LIMITS.keptDays) }]);
    const worker = this.addFunction("work", LIMITS.workerTimeoutSeconds, FOLDERS.results);
    const reducer = this.addFunction("reduce", LIMITS.reducerTimeoutSeconds, FOLDERS.standings);

    const machine = new StateMachine(this, "Machine", {
      stateMachineName: STACK_NAME,
      definitionBody: DefinitionBody.fromChainable(defineRounds(this, worker, reducer)),
      timeout: Duration.hours(LIMITS.executionHours),
    });
    // A map's children are named `MACHINE/LABEL:ID`, which CDK's own grant of `MACHINE:*` misses.
    const children = this.formatArn({
      service: "states",
      resource: "execution",
      resourceName: `${STACK_NAME}/*`,
      arnFormat: ArnFormat.COLON_RESOURCE_NAME,
    });
    machine.addToRolePolicy(allow(["states:DescribeExecution", "states:StopExecution"], children));
    Tags.of(machine).add(BUCKET_TAG, this.bucket.bucketName);
    Tags.of(machine).add(CONTRACT_TAG, CONTRACT);
    exempt(machine, {
      SF1: "Step Functions keeps each execution's history for 90 days; logs would repeat it at a price.",
      SF2: "A trace of one call to each function would show nothing that the history does not.",
      IAM5: "The wildcards are this machine's own executions, and its two functions' versions.",
    });
  }

  /** One of the handler's functions. It may read the whole bucket, but write only to `folder`. */
  private addFunction(handler: string, timeoutSeconds: number, folder: string): NodejsFunction {
    const logGroup = new LogGroup(this, `${handler}Logs`, {
      retention: LIMITS.keptDays,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    const role = new Role(this, `${handler}Role`, {
      assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
    });
    logGroup.grantWrite(role);
    // Without the right to list, a missing result would read as a refusal.
    role.addToPolicy(allow(["s3:ListBucket"], this.bucket.bucketArn));
    role.addToPolicy(allow(["s3:GetObject"], this.bucket.arnForObjects("*")));
    role.addToPolicy(allow(["s3:PutObject"], this.bucket.arnForObjects(`${folder}/*`)));
    exempt(role, {
      IAM5: "Each run's files have names of their own, in a bucket of nothing else.",
    });

    const lambda = new NodejsFunction(this, handler, {
      entry: packagePath("infra/search/handler.ts"),
      depsLockFilePath: packagePath("package-lock.json"),
      handler,
      // The locked SDK goes in the bundle, as Lambda's own copy changes without notice.
      bundling: { bundleAwsSDK: true, target: "node20", logLevel: LogLevel.ERROR },
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: LIMITS.memoryMb,
      timeout: Duration.seconds(timeoutSeconds),
      environment: { BUCKET: this.bucket.bucketName },
      role,
      logGroup,
    });
    exempt(lambda, { L1: "The runtime is a long-term release, changed by hand and not by CDK." });
    return lambda;
  }
}

function allow(actions: string[], resource: string): PolicyStatement {
  return new PolicyStatement({ actions, resources: [resource] });
}
