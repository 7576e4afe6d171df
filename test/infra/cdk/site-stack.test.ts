import { App } from "aws-cdk-lib";
import { AwsSolutionsChecks } from "cdk-nag";
import { describe, expect, test } from "vitest";
import { readContext } from "../../../infra/cdk/context.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { type Synthesized, synthesizeSite } from "../../support/stacks.ts";

const ISSUER = "token.actions.githubusercontent.com";
const repository = "an-owner/a-site";
const domain = "words.example.com";
const certificateArn = "arn:aws:acm:us-east-1:123456789012:certificate/0a-1b";

const bare = synthesizeSite();
const hosted = synthesizeSite({ repository, domain, hostedZoneId: "Z123" });
const second = synthesizeSite({
  name: "second",
  repository: "an-owner@12/a-site@34",
  branch: "release/live",
  oidcProvider: "existing",
  domain,
  certificateArn,
});

test.each(Object.entries({ bare, hosted, second }))("the %s site passes cdk-nag", (_, { app }) => {
  expect(new AwsSolutionsChecks().validateScope(app).violations).toEqual([]);
});

test("only the site's own distribution may read the bucket, and list it for real 404s", () => {
  const [bucket] = bare.all("S3::Bucket");
  const [cdn] = bare.all("CloudFront::Distribution");
  const [{ PolicyDocument }] = bare.all("S3::BucketPolicy");
  expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
  expect(PolicyDocument.Statement.filter(({ Effect = "" }) => Effect === "Allow")).toMatchObject([
    {
      Action: ["s3:GetObject", "s3:ListBucket"],
      Principal: { Service: "cloudfront.amazonaws.com" },
      Condition: {
        StringEquals: {
          "AWS:SourceArn": `arn:aws:cloudfront::123456789012:distribution/${cdn.id}`,
        },
      },
    },
  ]);
});

test("the CDN keeps a file no longer than the file asks", () => {
  const [{ CachePolicyConfig }] = bare.all("CloudFront::CachePolicy");
  expect(CachePolicyConfig).toMatchObject({ MinTTL: 0, DefaultTTL: 0 });
});

test("the function fits CloudFront's limit of 10 kB", () => {
  expect(Buffer.byteLength(bare.all("CloudFront::Function")[0].FunctionCode)).toBeLessThan(10_000);
});

describe("the publisher's role", () => {
  test("is absent unless a repository is named", () => {
    expect([...bare.all("IAM::Role"), ...bare.all("IAM::OIDCProvider")]).toEqual([]);
  });

  test("trusts one branch of one repository", () => {
    expect(hosted.all("IAM::Role")[0].AssumeRolePolicyDocument.Statement).toEqual([
      {
        Effect: "Allow",
        Action: "sts:AssumeRoleWithWebIdentity",
        Principal: { Federated: hosted.all("IAM::OIDCProvider")[0].id },
        Condition: {
          StringEquals: {
            [`${ISSUER}:aud`]: "sts.amazonaws.com",
            [`${ISSUER}:sub`]: "repo:an-owner/a-site:ref:refs/heads/main",
          },
        },
      },
    ]);
  });

  test("may list, read, write and delete in the site's bucket, and nothing else", () => {
    const bucket = `${hosted.all("S3::Bucket")[0].id}.Arn`;
    expect(hosted.all("IAM::Role")[0].ManagedPolicyArns).toBeUndefined();
    expect(hosted.all("IAM::Policy").flatMap((policy) => policy.PolicyDocument.Statement)).toEqual([
      { Effect: "Allow", Action: "s3:ListBucket", Resource: bucket },
      {
        Effect: "Allow",
        Action: ["s3:DeleteObject", "s3:GetObject", "s3:PutObject"],
        Resource: `${bucket}/*`,
      },
    ]);
  });

  test("can share the account's provider, and trust another branch", () => {
    const [trust] = second.all("IAM::Role")[0].AssumeRolePolicyDocument.Statement;
    expect(second.all("IAM::OIDCProvider")).toEqual([]);
    expect(trust.Principal.Federated).toBe(`arn:aws:iam::123456789012:oidc-provider/${ISSUER}`);
    expect(trust.Condition.StringEquals[`${ISSUER}:sub`]).toBe(
      "repo:an-owner@12/a-site@34:ref:refs/heads/release/live",
    );
  });
});

describe("a domain", () => {
  test("in Route 53 gets a certificate and its records, in us-east-1 only", () => {
    expect(hosted.all("CertificateManager::Certificate")).toMatchObject([{ DomainName: domain }]);
    expect(hosted.all("Route53::RecordSet")).toMatchObject([
      { Type: "A", Name: `${domain}.`, HostedZoneId: "Z123" },
      { Type: "AAAA", Name: `${domain}.`, HostedZoneId: "Z123" },
    ]);
    expect(JSON.stringify(hosted.template.Rules)).toContain("only from us-east-1");
    expect(hosted.template.Outputs.SiteUrl.Value).toBe(`https://${domain}`);
  });

  test("held elsewhere uses the certificate given, and is told where to point", () => {
    const [cdn] = second.all("CloudFront::Distribution");
    expect(cdn.DistributionConfig).toMatchObject({
      Aliases: [domain],
      ViewerCertificate: { AcmCertificateArn: certificateArn },
    });
    expect(second.all("Route53::RecordSet")).toEqual([]);
    expect(second.template.Outputs.DnsTarget.Value).toBe(`${cdn.id}.DomainName`);
  });
});

describe("the content security policy", () => {
  const policiesOf = (stack: Synthesized): string[] =>
    stack
      .all("CloudFront::ResponseHeadersPolicy")
      .map(({ ResponseHeadersPolicyConfig: config }) => config.SecurityHeadersConfig)
      .map(({ ContentSecurityPolicy: header }) => header.ContentSecurityPolicy);
  const strict =
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

  test.each([
    [["https://a.example", "https://*.b.example"]],
    ["https://a.example,https://*.b.example"],
    ["https://a.example, https://*.b.example"],
  ])("gains the origins %j on every path, and nothing else", (origins) => {
    expect(policiesOf(bare)).toContain(strict);
    expect(policiesOf(synthesizeSite({ origins }))).toEqual(
      policiesOf(bare).map((policy) =>
        policy.replace(";", " https://a.example https://*.b.example;"),
      ),
    );
  });

  test("may be as long as CloudFront allows, and no longer", () => {
    const ofLength = (length: number) =>
      synthesizeSite({ origins: ["https://".padEnd(length - strict.length - 1, "a")] });
    expect(policiesOf(ofLength(1783))[0]).toHaveLength(1783);
    expect(() => ofLength(1784)).toThrow(InputError);
    expect(() => ofLength(1784)).toThrow(/"origins" make .* 1784 characters/);
  });
});

test.each([
  [{ origins: "https://a.example,b.example" }, /"origins" has "b.example". Give each as in https/],
  [{ origins: ["https://a.example/count.js"] }, /no path/],
  [{ origins: ["https://a.example; script-src *"] }, /"origins" has/],
  [{ origins: true }, /"origins" has true/],
  [{ repository: "https://github.com/an-owner/a-site" }, /OWNER\/NAME/],
  [{ repository: "an-owner/*" }, /OWNER\/NAME/],
  [{ repository, branch: "*" }, /one branch/],
  [{ repository, oidcProvider: true }, /new or existing/],
  [{ branch: "main" }, /"branch" but not "repository"/],
  [{ name: "My Words" }, /lower-case/],
  [{ domain }, /needs a certificate/],
  [{ domain: `https://${domain}/`, certificateArn }, /host name/],
  [{ domain, certificateArn: certificateArn.replace("us-east-1", "eu-west-1") }, /us-east-1/],
  [{ hostedZoneId: "Z123" }, /"hostedZoneId" but not "domain"/],
])("the context %j is refused with its remedy", (context, remedy) => {
  const read = () => readContext(new App({ context, autoSynth: false }).node);
  expect(read).toThrow(InputError);
  expect(read).toThrow(remedy);
});
