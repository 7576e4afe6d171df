// A real S3 server on loopback. The benchmark uses it too, so it imports nothing from Vitest.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CreateBucketCommand,
  GetObjectCommand,
  ListBucketsCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from "@aws-sdk/client-s3";
import { findProgram } from "./parts.ts";

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

const credentials = { accessKeyId: "test", secretAccessKey: "testtest123" };

export type Minio = Awaited<ReturnType<typeof startMinio>>;

export function findMinio() {
  return findProgram("minio");
}

/** Starts MinIO on an empty folder, which `stop` removes. */
export async function startMinio(program: string) {
  const folder = mkdtempSync(join(tmpdir(), "wordpeak-minio-"));
  const address = `127.0.0.1:${await freePort()}`;
  const endpoint = `http://${address}`;
  const server = spawn(program, ["server", join(folder, "data"), "--address", address, "--quiet"], {
    stdio: "ignore",
    env: {
      HOME: folder,
      MINIO_ROOT_USER: credentials.accessKeyId,
      MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
      MINIO_BROWSER: "off",
      MINIO_UPDATE: "off",
    },
  });
  const ended = once(server, "exit");
  const kill = () => server.kill("SIGKILL");
  process.once("exit", kill);

  const client = new S3Client({ endpoint, credentials, region: "us-east-1", forcePathStyle: true });
  while (!(await client.send(new ListBucketsCommand()).catch(() => false))) {
    if (server.exitCode !== null) throw new Error(`MinIO ended with code ${server.exitCode}.`);
    await sleep(100);
  }

  let buckets = 0;
  return {
    endpoint,
    client,
    /** Gives the SDK these credentials, and keeps it from looking anywhere else for any. */
    env: {
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      AWS_REGION: "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_CONFIG_FILE: join(folder, "no-config"),
      AWS_SHARED_CREDENTIALS_FILE: join(folder, "no-credentials"),
    },
    /** Makes an empty bucket and gives its name. */
    async newBucket() {
      const name = `bucket-${++buckets}`;
      await client.send(new CreateBucketCommand({ Bucket: name }));
      return name;
    },
    async keys(Bucket: string) {
      const keys: string[] = [];
      for await (const page of paginateListObjectsV2({ client }, { Bucket })) {
        keys.push(...(page.Contents ?? []).map(({ Key }) => String(Key)));
      }
      return keys.sort();
    },
    async read(Bucket: string, Key: string) {
      const { Body } = await client.send(new GetObjectCommand({ Bucket, Key }));
      return String(await Body?.transformToString());
    },
    async write(Bucket: string, Key: string, Body: string | Uint8Array) {
      await client.send(new PutObjectCommand({ Bucket, Key, Body }));
    },
    async stop() {
      client.destroy();
      process.off("exit", kill);
      kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
