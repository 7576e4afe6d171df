import { AwsSolutionsChecks } from "cdk-nag";
import { expect, test } from "vitest";
import { SearchStack } from "../../../infra/cdk/search-stack.ts";
import { maxCost } from "../../../infra/search/cost.ts";
import { synthesize } from "../../support/stacks.ts";

const stack = synthesize((app) => new SearchStack(app));
const { States } = JSON.parse(stack.all("StepFunctions::StateMachine")[0].DefinitionString);
const tasks = { work: States.Workers.ItemProcessor.States.Search, reduce: States.Reduce };

function lambda(handler: string) {
  return stack.all("Lambda::Function").find(({ Handler }) => Handler === `index.${handler}`);
}

/** The resources on which a role may take an action. */
function allowed(roleArn: string, action: string) {
  return stack
    .all("IAM::Policy")
    .filter(({ Roles }) => `${Roles[0]}.Arn` === roleArn)
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .filter(({ Action }) => [Action].flat().includes(action))
    .flatMap(({ Resource }) => Resource);
}

test("the search stack passes cdk-nag", () => {
  expect(new AwsSolutionsChecks().validateScope(stack.app).violations).toEqual([]);
});

test("a worker can write only results, so it cannot touch the best rows", () => {
  const bucket = `${stack.all("S3::Bucket")[0].id}.Arn`;
  expect(allowed(lambda("work").Role, "s3:PutObject")).toEqual([`${bucket}/results/*`]);
  expect(allowed(lambda("work").Role, "s3:DeleteObject")).toEqual([]);
  expect(allowed(lambda("reduce").Role, "s3:PutObject")).toEqual([`${bucket}/standings/*`]);
});

test("the map is distributed, and may start, watch and stop its children", () => {
  const [{ id, RoleArn }] = stack.all("StepFunctions::StateMachine");
  const children = "arn:aws:states:us-east-1:123456789012:execution:wordpeak-search/*";
  expect(States.Workers.ItemProcessor.ProcessorConfig.Mode).toBe("DISTRIBUTED");
  expect(allowed(RoleArn, "states:StartExecution")).toEqual([id]);
  expect(allowed(RoleArn, "states:DescribeExecution")).toContain(children);
  expect(allowed(RoleArn, "states:StopExecution")).toContain(children);
});

test("no attempt is given up on while its function may still be running", () => {
  for (const [handler, task] of Object.entries(tasks)) {
    expect(task.TimeoutSeconds).toBeGreaterThan(lambda(handler).Timeout + 10);
  }
});

test.each([
  [1, 1],
  [10, 3],
  [1000, 100],
])(
  "the stated cost of %i workers and %i rounds covers all that the template allows",
  (workers, rounds) => {
    const worst = (handler: keyof typeof tasks) => {
      const { Timeout, MemorySize, Architectures } = lambda(handler);
      let [runs, transitions] = [1, 3];
      for (const { ErrorEquals, MaxAttempts } of tasks[handler].Retry) {
        if (`${ErrorEquals}` !== "Lambda.TooManyRequestsException") runs += MaxAttempts;
        transitions += MaxAttempts;
      }
      const gbSecond = `${Architectures}` === "arm64" ? 0.0000133334 : 0.0000166667;
      return runs * (Timeout + 10) * (MemorySize / 1024) * gbSecond + transitions * 0.000025;
    };
    const floor = rounds * (workers * worst("work") + worst("reduce"));
    const stated = maxCost({ workers, rounds }, 2_000_000);
    expect(stated).toBeGreaterThan(floor);
    expect(stated).toBeLessThan(floor * 1.05 + 0.1);
  },
);
