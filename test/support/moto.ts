// The search stack on loopback. moto holds the bucket and runs the synthesized state machine, and
// sends its Lambda calls to a shim here, which runs the stack's own bundle in a process each.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { CreateBucketCommand, S3Client } from "@aws-sdk/client-s3";
import { CreateStateMachineCommand, SFNClient } from "@aws-sdk/client-sfn";
import { onTestFinished } from "vitest";
import { tempFolder } from "./folders.ts";
import { freePort } from "./minio.ts";
import { findProgram } from "./parts.ts";
import type { Synthesized } from "./stacks.ts";

export interface Call {
  /** The function's name in the bundle. */
  handler: string;
  event: { run: string; round: number; worker?: number };
}

/** Stands between Step Functions and a function. What it throws is the function's failure. */
export type Interceptor = (call: Call, invoke: () => Promise<string>) => Promise<string>;

const BUCKET = "search-bucket";
const region = "us-east-1";
const credentials = { accessKeyId: "test", secretAccessKey: "test" };
const LAMBDA_RUNTIME = `const [file, name, event] = process.argv.slice(1);
  require(file)[name](JSON.parse(event)).then((reply) => console.log(JSON.stringify(reply ?? null)));`;

export function findMoto() {
  return findProgram("moto_server");
}

/** moto can run only one execution, so each test starts its own, which ends with it. */
export async function startSearchStack(
  program: string,
  stack: Synthesized,
  intercept: Interceptor,
) {
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  const env = {
    HOME: tempFolder(),
    AWS_ENDPOINT_URL: endpoint,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_EC2_METADATA_DISABLED: "true",
  };
  const shim = await startLambda(stack, env, intercept);
  const moto = spawn(program, ["--host", "127.0.0.1", "--port", `${port}`], {
    stdio: "ignore",
    env: { ...env, MOTO_PORT: `${(shim.address() as AddressInfo).port}` },
  });
  onTestFinished(() => {
    moto.kill("SIGKILL");
    shim.close().closeAllConnections();
  });

  const body = JSON.stringify({ stepfunctions: { execute_state_machine: true } });
  while (!(await fetch(`${endpoint}/moto-api/config`, { method: "POST", body }).catch(() => {}))) {
    if (moto.exitCode !== null) throw new Error(`moto ended with code ${moto.exitCode}.`);
    await sleep(100);
  }
  const s3 = new S3Client({ endpoint, region, credentials });
  const sfn = new SFNClient({ endpoint, region, credentials });
  await s3.send(new CreateBucketCommand({ Bucket: BUCKET }));
  const stateMachineArn = await createStateMachine(sfn, stack);
  return { env, s3, sfn, bucket: BUCKET, stateMachineArn };
}

async function createStateMachine(sfn: SFNClient, stack: Synthesized) {
  const [machine] = stack.all("StepFunctions::StateMachine");
  const { stateMachineArn } = await sfn.send(
    new CreateStateMachineCommand({
      name: machine.StateMachineName,
      roleArn: "arn:aws:iam::123456789012:role/machine",
      definition: machine.DefinitionString.replace(/"(\w+)\.Arn"/g, '"$1"'),
      tags: machine.Tags.map(({ Key = "", Value = "" }) => ({
        key: Key,
        value: withBucketName(stack, Value),
      })),
    }),
  );
  return stateMachineArn;
}

function withBucketName(stack: Synthesized, value: string) {
  return value === stack.all("S3::Bucket")[0].id ? BUCKET : value;
}

async function startLambda(stack: Synthesized, env: object, intercept: Interceptor) {
  const server = createServer(async (request, response) => {
    const { Code, Handler, Environment } = stack
      .all("Lambda::Function")
      .find(({ id }) => request.url?.endsWith(`/functions/${id}/invocations`));
    const [module, handler] = Handler.split(".");
    const file = join(stack.folder, `asset.${Code.S3Key.replace(".zip", "")}`, module);
    const event = await text(request);
    const invoke = async () => {
      const args = ["-e", LAMBDA_RUNTIME, file, handler, event];
      const options = {
        env: { ...env, BUCKET: withBucketName(stack, Environment.Variables.BUCKET) },
      };
      return (await promisify(execFile)(process.execPath, args, options)).stdout;
    };
    try {
      response.end(await intercept({ handler, event: JSON.parse(event) }, invoke));
    } catch (error) {
      response.setHeader("X-Amz-Function-Error", "Unhandled");
      response.end(JSON.stringify({ errorType: "Error", errorMessage: String(error) }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
