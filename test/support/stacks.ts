// Synthesizes the CDK stacks in this process, with no account.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, type Stack } from "aws-cdk-lib";
import { readContext } from "../../infra/cdk/context.ts";
import { SiteStack } from "../../infra/cdk/site-stack.ts";
import { tempFolder } from "./folders.ts";
import { ROOT } from "./parts.ts";

// biome-ignore lint/suspicious/noExplicitAny: a template is free-form JSON.
type Json = any;

export type Synthesized = ReturnType<typeof synthesize>;

const PSEUDO_PARAMETERS: Record<string, string> = {
  "AWS::AccountId": "123456789012",
  "AWS::Partition": "aws",
  "AWS::Region": "us-east-1",
};

// The CDK's own validation takes seconds. The test of `cdk synth` runs it, once.
process.env.CDK_VALIDATION = "false";

export function synthesizeSite(context: object = {}) {
  return synthesize((app) => new SiteStack(app, readContext(app.node)), context);
}

export function synthesize(makeStack: (app: App) => Stack, context: object = {}) {
  const folder = tempFolder();
  const settings = JSON.parse(readFileSync(join(ROOT, "cdk.json"), "utf8"));
  const app = new App({ outdir: folder, context: { ...settings.context, ...context } });
  const stack = makeStack(app);
  const template = resolve(app.synth().getStackArtifact(stack.artifactId).template);
  /** The properties of each resource of a type, with its logical ID as `id`. */
  const all = (type: string): Json[] =>
    Object.entries<Json>(template.Resources)
      .filter(([, { Type }]) => Type === `AWS::${type}`)
      .map(([id, { Properties }]) => ({ id, ...Properties }));
  return { app, folder, template, all };
}

/** Does CloudFormation's part: a resource's name is its logical ID, and its ARN is `ID.Arn`. */
function resolve(value: Json): Json {
  if (Array.isArray(value)) return value.map(resolve);
  if (typeof value !== "object" || value === null) return value;
  if (value.Ref) return PSEUDO_PARAMETERS[value.Ref] ?? value.Ref;
  if (value["Fn::GetAtt"]) return value["Fn::GetAtt"].join(".");
  if (value["Fn::Join"]) return resolve(value["Fn::Join"][1]).join(value["Fn::Join"][0]);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item)]));
}
