// The app that cdk.json names. Every synthesis runs cdk-nag, and fails on a finding.
import { App, Validations } from "aws-cdk-lib";
import { AwsSolutionsChecks } from "cdk-nag";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { readContext } from "./context.ts";
import { SiteStack } from "./site-stack.ts";

try {
  const app = new App();
  new SiteStack(app, readContext(app.node));
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exit(2);
}
