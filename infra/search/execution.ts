import {
  DescribeExecutionCommand,
  type SFNClient,
  StartExecutionCommand,
  StopExecutionCommand,
} from "@aws-sdk/client-sfn";
import type { Deployment } from "./deployment.ts";
import { type CloudPlan, workerNumbers } from "./plan.ts";

/** One run of the state machine. */
export class Execution {
  private readonly sfn: SFNClient;
  private readonly stateMachineArn: string;
  /** Known before the start, so that a run whose start got no reply can still be stopped. */
  readonly arn: string;

  constructor(
    { sfn, stateMachineArn }: Deployment,
    private readonly run: string,
  ) {
    this.sfn = sfn;
    this.stateMachineArn = stateMachineArn;
    this.arn = `${stateMachineArn.replace(":stateMachine:", ":execution:")}:${run}`;
  }

  /** The name makes a repeated request start nothing more. */
  async start(plan: CloudPlan): Promise<void> {
    const { run, stateMachineArn } = this;
    const input = JSON.stringify({
      run,
      round: 1,
      rounds: plan.rounds,
      workers: workerNumbers(plan),
    });
    await this.sfn.send(new StartExecutionCommand({ stateMachineArn, name: run, input }));
  }

  /** `failure` says why a run that is over did not finish. */
  async status(): Promise<{ isOver: boolean; failure?: string }> {
    const { status, error, cause } = await this.sfn.send(
      new DescribeExecutionCommand({ executionArn: this.arn }),
    );
    if (status === "RUNNING" || status === "SUCCEEDED") return { isOver: status === "SUCCEEDED" };
    return { isOver: true, failure: [status, error, cause].filter(Boolean).join(": ") };
  }

  async stop(): Promise<void> {
    await this.sfn.send(new StopExecutionCommand({ executionArn: this.arn }));
  }
}
