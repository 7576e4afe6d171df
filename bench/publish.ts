// Publishes the full site to MinIO, beside `rclone sync` with its default settings.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readArtifact, readManifest } from "../pipeline/artifacts/store.ts";
import { SITE_DATA_FOLDER } from "../pipeline/paths.ts";
import { counted, formatNumber } from "../pipeline/rules/wording.ts";
import { findMinio, type Minio, startMinio } from "../test/support/minio.ts";
import { findProgram } from "../test/support/parts.ts";
import { type Measured, measure, measureBin, megabytes } from "./measure.ts";
import type { BenchContext, Finding, Suite } from "./suite.ts";

const ADDED_WORD = "neocon";
const SCORES_MOVED = 892;

type Published = Measured & { uploaded: number; unchanged: number };

export const publish: Suite = async (context) => {
  const [server, rclone] = [findMinio(), findProgram("rclone")];
  if (!server || !rclone) throw new Error("This suite needs minio and rclone. Run .ci/install.");
  const site = (await context.fullSite()).folder;
  const edited = await buildEdited(context);

  // Each tool gets a new server, so that neither pays for the other's files.
  const [theirFirst, theirSecond] = await withBucket(server, async (minio, bucket) => {
    const sync = (): Promise<Measured> =>
      measure([rclone, "sync", site, `:s3:${bucket}`], { env: rcloneSettings(minio) });
    return [await sync(), await sync()];
  });
  const [first, second, third] = await withBucket(server, async ({ endpoint, env }, bucket) => {
    const send = async (folder: string): Promise<Published> => {
      const args = ["publish", "--bucket", bucket, "--dir", folder, "--endpoint", endpoint];
      const measured = await measureBin([...args, "--json"], { env });
      return { ...measured, ...JSON.parse(measured.stdout) };
    };
    return [await send(site), await send(site), await send(edited)];
  });
  return [
    ...judgeSpeed([first, second], [theirFirst, theirSecond]),
    ...judgeEdit(third, await countMovedScores(site, edited)),
  ];
};

function judgeSpeed([first, second]: Published[], theirs: Measured[]): Finding[] {
  const both = (ours: Measured, rclone: Measured): string =>
    `${ours.seconds.toFixed(1)} s against rclone's ${rclone.seconds.toFixed(1)} s`;
  const [slowdown, speedup] = [
    first.seconds / theirs[0].seconds,
    theirs[1].seconds / second.seconds,
  ];
  const peak = Math.max(first.peakBytes, second.peakBytes);
  return [
    {
      measure: `first publish, ${counted(first.uploaded, "file")}`,
      result: `${both(first, theirs[0])}: ${slowdown.toFixed(2)} times as long`,
      target: { text: "at most 1.5 times", met: slowdown <= 1.5 },
    },
    {
      measure: `publish with nothing changed, ${formatNumber(second.uploaded)} uploaded`,
      result: `${both(second, theirs[1])}: ${speedup.toFixed(1)} times as fast`,
      target: { text: "at least 5 times", met: speedup >= 5 && second.uploaded === 0 },
    },
    {
      measure: "their peak memory",
      result: `${megabytes(first.peakBytes)} and ${megabytes(second.peakBytes)}`,
      target: { text: "under 500 MB", met: peak < 500e6 },
    },
  ];
}

function judgeEdit({ uploaded, unchanged }: Published, moved: number): Finding[] {
  const percent = (100 * uploaded) / (uploaded + unchanged);
  return [
    {
      measure: `scores moved by adding ${ADDED_WORD}`,
      result: formatNumber(moved),
      target: { text: `${SCORES_MOVED}`, met: moved === SCORES_MOVED },
    },
    {
      measure: "files then uploaded",
      result: `${formatNumber(uploaded)}, or ${percent.toFixed(1)}%`,
      target: { text: "under 5%", met: percent < 5 },
    },
  ];
}

/** The full site again, at the same address, with one more word. */
async function buildEdited({ scratch, enableFolder }: BenchContext): Promise<string> {
  const cwd = scratch();
  writeFileSync(join(cwd, "add.txt"), ADDED_WORD);
  const args = ["build", "--words", "enable", "--add", "add.txt", "--out", "site"];
  await measureBin([...args, "--site", "https://example.org"], {
    cwd,
    env: { WORDLIST_DIR: enableFolder },
  });
  return join(cwd, "site");
}

async function countMovedScores(...sites: [string, string]): Promise<number> {
  const [before, after] = await Promise.all(
    sites.map(async (site) => {
      const folder = join(site, SITE_DATA_FOLDER);
      const { pools } = await readArtifact(folder, await readManifest(folder), "bee");
      return pools.flatMap(({ letters, scores }) =>
        scores.map((score, center) => `${letters} ${center} ${score}`),
      );
    }),
  );
  const known = new Set(before);
  return after.filter((puzzle) => !known.has(puzzle)).length;
}

async function withBucket<T>(
  server: string,
  use: (minio: Minio, bucket: string) => Promise<T>,
): Promise<T> {
  const minio = await startMinio(server);
  try {
    return await use(minio, await minio.newBucket());
  } finally {
    await minio.stop();
  }
}

function rcloneSettings({ endpoint, env }: Minio): Record<string, string> {
  return {
    ...env,
    RCLONE_CONFIG: "/dev/null",
    RCLONE_S3_PROVIDER: "Minio",
    RCLONE_S3_ENDPOINT: endpoint,
    RCLONE_S3_ACCESS_KEY_ID: env.AWS_ACCESS_KEY_ID,
    RCLONE_S3_SECRET_ACCESS_KEY: env.AWS_SECRET_ACCESS_KEY,
  };
}
