import type { S3Client } from "@aws-sdk/client-s3";
import {
  ListTagsForResourceCommand,
  paginateListStateMachines,
  SFNClient,
} from "@aws-sdk/client-sfn";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { connect, DeadlineHandler } from "../publish/client.ts";
import { BUCKET_TAG, CONTRACT, CONTRACT_TAG, STACK_NAME } from "./limits.ts";

/** The search stack of the user's account and region, and clients to reach it. */
export interface Deployment {
  s3: S3Client;
  sfn: SFNClient;
  bucket: string;
  stateMachineArn: string;
}

const DEPLOY = `"npx cdk deploy ${STACK_NAME}", as docs/cloud-search.md describes`;

export async function findDeployment(): Promise<Deployment> {
  const s3 = await connect({});
  const region = await s3.config.region();
  const sfn = new SFNClient({ region, requestHandler: new DeadlineHandler() });
  const stateMachineArn = await findStateMachine(sfn);
  if (!stateMachineArn) {
    throw new InputError(
      `This account has no search stack in ${region}. Set AWS_REGION to its region, or run ${DEPLOY}.`,
    );
  }
  const { tags } = await sfn.send(new ListTagsForResourceCommand({ resourceArn: stateMachineArn }));
  const tag = (name: string): string | undefined => tags?.find(({ key }) => key === name)?.value;
  const bucket = tag(BUCKET_TAG);
  if (bucket && tag(CONTRACT_TAG) === CONTRACT) return { s3, sfn, bucket, stateMachineArn };
  throw new InputError(
    `The search stack in ${region} is from another version of wordpeak. From this one, run ${DEPLOY}.`,
  );
}

async function findStateMachine(client: SFNClient): Promise<string | undefined> {
  for await (const { stateMachines } of paginateListStateMachines({ client }, {})) {
    const found = stateMachines?.find(({ name }) => name === STACK_NAME);
    if (found) return found.stateMachineArn;
  }
  return undefined;
}
