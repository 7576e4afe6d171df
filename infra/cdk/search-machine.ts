// The state machine's input is `{ run, round: 1, rounds, workers: [0, 1, ...] }`.
import { Duration } from "aws-cdk-lib";
import type { Function as LambdaFunction } from "aws-cdk-lib/aws-lambda";
import * as sfn from "aws-cdk-lib/aws-stepfunctions";
import { LambdaInvoke, type LambdaInvokeJsonPathProps } from "aws-cdk-lib/aws-stepfunctions-tasks";
import type { Construct } from "constructs";
import { LIMITS, MAX_WORKERS } from "../search/limits.ts";

const { Condition, JsonPath } = sfn;
const ROUND = { run: JsonPath.stringAt("$.run"), round: JsonPath.numberAt("$.round") };

/** Rounds of workers side by side, each round followed by the reducer. */
export function defineRounds(
  scope: Construct,
  worker: LambdaFunction,
  reducer: LambdaFunction,
): sfn.IChainable {
  const fanOut = defineFanOut(scope, worker);
  const reduce = invoke(scope, "Reduce", reducer, {
    payload: sfn.TaskInput.fromObject(ROUND),
    resultSelector: { accepted: JsonPath.numberAt("$.Payload.accepted") },
    resultPath: "$.reduced",
  });
  const nextRound = new sfn.Pass(scope, "Next round", {
    parameters: {
      run: ROUND.run,
      round: JsonPath.mathAdd(ROUND.round, 1),
      rounds: JsonPath.numberAt("$.rounds"),
      workers: JsonPath.listAt("$.workers"),
    },
  });
  // Whatever broke every worker would break the next round too, at the same cost.
  const giveUp = new sfn.Fail(scope, "Give up", {
    error: "NoResults",
    cause: "Every worker of a round failed. The workers' logs in CloudWatch say why.",
  });
  return fanOut
    .next(reduce)
    .next(
      new sfn.Choice(scope, "More rounds?")
        .when(Condition.numberEquals("$.reduced.accepted", 0), giveUp)
        .when(Condition.numberLessThanJsonPath("$.round", "$.rounds"), nextRound.next(fanOut))
        .otherwise(new sfn.Succeed(scope, "Done")),
    );
}

function defineFanOut(scope: Construct, worker: LambdaFunction): sfn.DistributedMap {
  // The map gathers its children's outputs into one state, so each gives only its number.
  const outputPath = "$.worker";
  const resultPath = JsonPath.DISCARD;
  const search = invoke(scope, "Search", worker, { resultPath, outputPath });
  search.addCatch(new sfn.Pass(scope, "Leave out", { outputPath }), { resultPath });
  return new sfn.DistributedMap(scope, "Workers", {
    label: "Workers",
    itemsPath: "$.workers",
    itemSelector: { ...ROUND, worker: JsonPath.numberAt("$$.Map.Item.Value") },
    toleratedFailureCount: MAX_WORKERS,
    resultPath,
  }).itemProcessor(search);
}

function invoke(
  scope: Construct,
  name: string,
  lambdaFunction: LambdaFunction,
  props: Partial<LambdaInvokeJsonPathProps>,
): LambdaInvoke {
  const task = new LambdaInvoke(scope, name, {
    ...props,
    lambdaFunction,
    // The default retries would not be counted in the cost.
    retryOnServiceExceptions: false,
    taskTimeout: sfn.Timeout.duration(Duration.seconds(LIMITS.workerTimeoutSeconds + 30)),
  });
  // More workers than the account's concurrency take turns.
  task.addRetry({
    errors: ["Lambda.TooManyRequestsException"],
    maxAttempts: LIMITS.throttledAttempts,
    interval: Duration.seconds(4),
    maxDelay: Duration.minutes(2),
    jitterStrategy: sfn.JitterType.FULL,
  });
  task.addRetry({ errors: [sfn.Errors.ALL], maxAttempts: LIMITS.attempts - 1 });
  return task;
}
