import { Validations } from "aws-cdk-lib";
import type { IConstruct } from "constructs";

/** Exempts a construct from some of cdk-nag's AWS Solutions rules, each with its reason. */
export function exempt(construct: IConstruct, reasons: Record<string, string>): void {
  for (const [rule, reason] of Object.entries(reasons)) {
    Validations.of(construct).acknowledge({ id: `AwsSolutions-${rule}`, reason });
  }
}
