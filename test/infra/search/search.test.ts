import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// The real command drives the synthesized state machine in moto, with the stack's own bundle.
import { GetObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import {
  DeleteStateMachineCommand,
  ListExecutionsCommand,
  TagResourceCommand,
} from "@aws-sdk/client-sfn";
import { describe, expect, test, vi } from "vitest";
import { SearchStack } from "../../../infra/cdk/search-stack.ts";
import { refusal, run, runJson, start } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { findMoto, type Interceptor, startSearchStack } from "../../support/moto.ts";
import { synthesize } from "../../support/stacks.ts";

const program = findMoto();
const stack = synthesize((app) => new SearchStack(app));

const WORDS = "at ate cat cats east eat eats sat scat sea seat set ta tea teas".replaceAll(
  " ",
  "\n",
);
const BAG = {
  format: 1,
  tiles: {
    a: { count: 2, points: 1 },
    c: { count: 1, points: 3 },
    e: { count: 2, points: 1 },
    s: { count: 2, points: 1 },
    t: { count: 2, points: 2 },
  },
  blanks: 1,
};
const GAME = ["--words", "words.txt", "--bag", "bag.json"];
const SEARCH = ["tiles", "search", ...GAME, "--cloud"];

function newFolder() {
  return tempFolder({ "words.txt": WORDS, "bag.json": JSON.stringify(BAG) });
}

async function deploy(intercept: Interceptor) {
  const aws = await startSearchStack(program as string, stack, intercept);
  const { sfn, stateMachineArn } = aws;
  const statuses = async () => {
    const { executions } = await sfn.send(new ListExecutionsCommand({ stateMachineArn }));
    return executions?.map(({ status }) => status);
  };
  const read = async (Key: string) => {
    const { Body } = await aws.s3.send(new GetObjectCommand({ Bucket: aws.bucket, Key }));
    return JSON.parse(String(await Body?.transformToString()));
  };
  return { ...aws, statuses, read, options: { cwd: newFolder(), env: aws.env } };
}

describe.skipIf(!program)("tiles search --cloud", () => {
  test("improves the record though one worker always fails, one fails once and one lies", async () => {
    const calls: string[] = [];
    let runName = "";
    const aws = await deploy(async ({ handler, event }, invoke) => {
      const call = `${handler} ${event.round} ${event.worker ?? ""}`.trim();
      const isRetry = calls.includes(call);
      calls.push(call);
      runName = event.run;
      if (event.worker === 0 || (call === "work 1 1" && !isRetry)) throw new Error("Out of memory");
      if (event.worker !== 2) return invoke();
      const Key = `results/${event.run}/${event.round}/2.json`;
      const Body = JSON.stringify({ format: 1, row: "cat", score: 9999, steps: 1 });
      await aws.s3.send(new PutObjectCommand({ Bucket: aws.bucket, Key, Body }));
      return "null";
    });
    const greedy = ["tiles", "search", ...GAME, "--method", "greedy", "--save"];
    const before = await runJson(greedy, aws.options);
    // That saved the short search's row, which leaves nothing to improve.
    const records = join(aws.options.cwd, "records");
    const path = join(records, readdirSync(records)[0]);
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...before }));

    const plan = ["--workers", "3", "--rounds", "2", "--steps", "40000", "--seed", "7"];
    const { code, stdout, stderr } = await run(
      [...SEARCH, ...plan, "--save", "--json"],
      aws.options,
    );

    expect(code, stderr).toBe(0);
    const after = JSON.parse(stdout);
    expect(after.score).toBeGreaterThan(before.score);
    expect(await runJson(["tiles", "score", after.row, ...GAME], aws.options)).toMatchObject(after);
    expect(await runJson(["tiles", "best", ...GAME], aws.options)).toMatchObject(after);
    expect((await aws.read(`standings/${runName}/0.json`)).rows).toContain(before.row);
    expect((await aws.read(`jobs/${runName}.json`)).seed).toBe(7);
    expect(stderr).toMatch(/at most \$0\.\d\d.*Started.*2 of 2 rounds.*Left out 4 results/s);
    expect(await aws.statuses()).toEqual(["SUCCEEDED"]);
    expect(calls.sort().join(", ")).toBe(
      "reduce 1, reduce 2, work 1 0, work 1 0, work 1 1, work 1 1, work 1 2, " +
        "work 2 0, work 2 0, work 2 1, work 2 2",
    );
  });

  test("ends after a round in which every worker fails, with the best row until then", async () => {
    let runName = "";
    const aws = await deploy(async ({ handler, event }, invoke) => {
      runName = event.run;
      if (handler === "work" && event.round > 1) throw new Error("Out of memory");
      return invoke();
    });
    const plan = ["--workers", "1", "--rounds", "5", "--seconds", "1"];
    const { code, stdout, stderr } = await run(
      [...SEARCH, ...plan, "--fresh", "--json"],
      aws.options,
    );

    expect(code).toBe(1);
    expect(stderr).toMatch(/2 of 5 rounds.*Every worker of a round failed/s);
    expect((await aws.read(`standings/${runName}/0.json`)).rows).toEqual([]);
    expect(await aws.read(`results/${runName}/1/0.json`)).toMatchObject(JSON.parse(stdout));
  });

  test("on Ctrl-C stops the run, and keeps the row of a worker that had finished", async () => {
    let finished = "";
    const aws = await deploy(async ({ event }, invoke) => {
      if (event.worker !== 0) return search.done.then(() => "null");
      const reply = await invoke();
      finished = `results/${event.run}/1/0.json`;
      return reply;
    });
    const plan = ["--workers", "2", "--steps", "30000"];
    const search = start([...SEARCH, ...plan, "--fresh", "--save", "--json"], aws.options);
    await vi.waitUntil(() => finished, { timeout: 120_000, interval: 100 });
    search.child.kill("SIGINT");
    const { stdout, stderr } = await search.done;

    expect(stderr).toContain("Stopped the run.");
    await expect.poll(aws.statuses, { timeout: 60_000, interval: 200 }).toEqual(["ABORTED"]);
    const answer = JSON.parse(stdout);
    expect(await aws.read(finished)).toMatchObject(answer);
    expect(await runJson(["tiles", "best", ...GAME], aws.options)).toMatchObject(answer);
  });

  test("starts nothing without credentials, a stack of this version, or any stack", async () => {
    const aws = await deploy((_, invoke) => invoke());
    const { stateMachineArn } = aws;
    const env = { ...aws.env, AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };
    expect(await refusal(SEARCH, { ...aws.options, env })).toContain("no usable AWS credentials");

    const tags = [{ key: "wordpeak:contract", value: "0" }];
    await aws.sfn.send(new TagResourceCommand({ resourceArn: stateMachineArn, tags }));
    expect(await refusal(SEARCH, aws.options)).toContain("another version of wordpeak");
    expect(await aws.statuses()).toEqual([]);

    await aws.sfn.send(new DeleteStateMachineCommand({ stateMachineArn }));
    expect(await refusal(SEARCH, aws.options)).toMatch(/no search stack in us-east-1.*cdk deploy/);
  });
});

test.each([
  [
    ["--cloud", "--workers", "1000", "--rounds", "100"],
    /at most \$[\d,]+\.\d\d.*limit of \$5.*--max-cost/s,
  ],
  [["--cloud", "--max-cost", "0"], /10 workers, 3 rounds of 240 seconds.*list prices/s],
  [["--cloud", "--max-cost", "lots"], /amount in US dollars/],
  [["--cloud", "--workers", "1001"], /from 1 to 1000/],
  [["--workers", "4"], /Add --cloud/],
])("tiles search %j is refused before it looks for AWS", async (args, message) => {
  // With no credentials to be found, a run that got that far would be refused in other words.
  const env = { HOME: tempFolder(), AWS_EC2_METADATA_DISABLED: "true" };
  expect(await refusal(["tiles", "search", ...GAME, ...args], { cwd: newFolder(), env })).toMatch(
    message,
  );
});
