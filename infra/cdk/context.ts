// The site stack's settings, given as CDK context and documented in docs/guides/aws.md.
import type { Node } from "constructs";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { ORIGIN, ORIGIN_EXAMPLE } from "../../pipeline/rules/origins.ts";

export interface SiteContext {
  /** Tells apart the sites of one account. */
  name: string;
  github?: GitHubSource;
  domain?: Domain;
  /** The other hosts that the editor's script and styles may reach. */
  origins: string[];
}

export interface GitHubSource {
  repository: string;
  branch: string;
  /** An account has at most one provider for GitHub, so a second stack must share it. */
  providerExists: boolean;
}

/** It has a hosted zone, a certificate or both. */
export interface Domain {
  name: string;
  hostedZoneId?: string;
  certificateArn?: string;
}

const SHAPES = {
  name: [
    /^[a-z][a-z\d-]{0,29}$/,
    "up to 30 lower-case letters, digits and hyphens, as in my-words",
  ],
  repository: [
    /^[\w-]+(@\d+)?\/[\w.-]+(@\d+)?$/,
    "the GitHub repository as OWNER@ID/NAME@ID, or as OWNER/NAME if it was made before 2026-07-15",
  ],
  branch: [/^[^\s*?:$]+$/, "the name of one branch, as in main"],
  oidcProvider: [/^(new|existing)$/, "new or existing"],
  domain: [/^([a-z\d-]+\.)+[a-z][a-z\d-]+$/, "a lower-case host name, as in words.example.com"],
  hostedZoneId: [/^Z[A-Z\d]+$/, "the ID of a Route 53 hosted zone, which starts with Z"],
  certificateArn: [
    /^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/,
    "the ARN of a certificate in us-east-1, the only region that CloudFront takes them from",
  ],
} as const;

type Key = keyof typeof SHAPES;

export function readContext(node: Node): SiteContext {
  return {
    name: read(node, "name") ?? "wordpeak",
    github: readGitHub(node),
    domain: readDomain(node),
    origins: readOrigins(node),
  };
}

function readGitHub(node: Node): GitHubSource | undefined {
  const repository = read(node, "repository", ["branch", "oidcProvider"]);
  if (!repository) return undefined;
  const providerExists = read(node, "oidcProvider") === "existing";
  return { repository, branch: read(node, "branch") ?? "main", providerExists };
}

function readDomain(node: Node): Domain | undefined {
  const name = read(node, "domain", ["hostedZoneId", "certificateArn"]);
  if (!name) return undefined;
  const hostedZoneId = read(node, "hostedZoneId");
  const certificateArn = read(node, "certificateArn");
  if (hostedZoneId || certificateArn) return { name, hostedZoneId, certificateArn };
  throw new InputError(
    `${name} needs a certificate. Set "hostedZoneId" to have one made, or "certificateArn" to use your own.`,
  );
}

/** cdk.json can hold an array, but the command line gives only a string, with commas. */
function readOrigins(node: Node): string[] {
  const value: unknown = node.tryGetContext("origins") ?? [];
  const origins =
    typeof value === "string" ? value.split(/[\s,]+/).filter(Boolean) : [value].flat();
  return origins.map((origin) => {
    if (typeof origin === "string" && ORIGIN.test(origin)) return origin;
    throw new InputError(
      `The context's "origins" has ${JSON.stringify(origin)}. Give each as in ${ORIGIN_EXAMPLE}.`,
    );
  });
}

/** `dependents` are the keys that mean nothing without this one. */
function read(node: Node, key: Key, dependents: Key[] = []): string | undefined {
  const value: unknown = node.tryGetContext(key);
  if (value === undefined) {
    const stray = dependents.find((other) => node.tryGetContext(other) !== undefined);
    if (!stray) return undefined;
    throw new InputError(`The context sets "${stray}" but not "${key}". Set both or neither.`);
  }
  const [shape, wanted] = SHAPES[key];
  if (typeof value === "string" && shape.test(value)) return value;
  throw new InputError(`The context sets "${key}" to ${JSON.stringify(value)}. Give ${wanted}.`);
}
