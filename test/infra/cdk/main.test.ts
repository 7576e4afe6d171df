import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../support/folders.ts";
import { ROOT } from "../../support/parts.ts";

/** Runs the CDK's own command. It asks whose account it is in, and a loopback server refuses to say. */
async function cdkSynth(...args: string[]) {
  const aws = createServer((_, response) => response.writeHead(403).end());
  await once(aws.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => aws.close().closeAllConnections());
  const out = tempFolder();
  const env = {
    PATH: process.env.PATH,
    HOME: tempFolder(),
    AWS_ENDPOINT_URL: `http://127.0.0.1:${(aws.address() as AddressInfo).port}`,
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    AWS_EC2_METADATA_DISABLED: "true",
    CDK_DISABLE_CLI_TELEMETRY: "true",
    CDK_DISABLE_VERSION_CHECK: "true",
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  const cdk = join(ROOT, "node_modules/aws-cdk/bin/cdk");
  const flags = ["--no-notices", "--no-lookups", "--strict", "--output", out];
  await promisify(execFile)(process.execPath, [cdk, "synth", ...flags, ...args], {
    cwd: ROOT,
    env,
  });
  return out;
}

test("the stack synthesizes with no account, and with no warning or finding", async () => {
  const out = await cdkSynth("--context", "name=words", "--context", "repository=an-owner/a-site");
  expect(readdirSync(out).filter((name) => name.endsWith(".template.json"))).toEqual([
    "words-site.template.json",
  ]);
  expect(readFileSync(join(out, "words-site.template.json"), "utf8")).toContain("an-owner/a-site");
});

test("a mistake in the context gets a sentence, and no stack trace", async () => {
  const { stderr } = await cdkSynth("--context", "repository=a-site").catch((error) => error);
  expect(stderr).toContain('error: The context sets "repository" to "a-site". Give the GitHub');
  expect(stderr).not.toMatch(/^\s+at /m);
});
