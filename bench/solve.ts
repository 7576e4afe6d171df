// What it costs to solve the tile puzzle and to check the proof.
import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../pipeline/paths.ts";
import { formatNumber } from "../pipeline/rules/wording.ts";
import { type Measured, measureBin, megabytes } from "./measure.ts";
import type { BenchContext, Finding, Suite } from "./suite.ts";

type Answer = Measured & { score: number; bound: number };

const SAMPLE = { words: 20_000, seeds: [1, 2, 3], seconds: 600 };
const PARTS = 8;
const ENABLE = ["--words", "enable"];

export const solve: Suite = async (context) => {
  const baseline = await context.baselineSeconds();
  const cost = ({ seconds, peakBytes }: Measured): string =>
    `${seconds.toFixed(0)} s, ${(seconds / baseline).toFixed(0)} times the baseline, ${megabytes(peakBytes)}`;
  const finding = (measure: string, answer: Answer, text: string, isMet = true): Finding => ({
    measure,
    result: `${formatNumber(answer.score)}, bound ${formatNumber(answer.bound)}: ${cost(answer)}`,
    target: { text, met: isMet && answer.score === answer.bound },
  });

  const verified = await runTiles(context, ["verify", ...ENABLE]);
  const embedded = await runTiles(context, ["verify", "--words", "scowl"]);
  const bytes = await enableCertificateBytes();
  const added = await runTiles(context, ["solve", ...ENABLE, "--add", "words.txt"], "neocon");
  const fresh = await runTiles(context, ["solve", "--fresh", ...ENABLE]);
  const findings = [
    finding(
      "`tiles verify` on ENABLE",
      verified,
      "optimal, within 12 times and 2 GB",
      verified.seconds <= 12 * baseline && verified.peakBytes < 2e9,
    ),
    {
      measure: "ENABLE's certificate",
      result: `${(bytes / 1e6).toFixed(2)} MB`,
      target: { text: "2 MB or less", met: bytes <= 2e6 },
    },
    finding("`tiles verify` on the embedded list", embedded, "optimal"),
    finding(
      `\`tiles solve\` on ENABLE plus NEOCON, ${(added.seconds / verified.seconds).toFixed(1)} times \`tiles verify\``,
      added,
      "optimal",
    ),
    finding(
      "`tiles solve --fresh` on ENABLE, from its record",
      fresh,
      "optimal, within 75 times and 4 GB",
      fresh.seconds <= 75 * baseline && fresh.peakBytes < 4e9,
    ),
    await measureParts(context, fresh),
  ];
  const all = (await readFile(context.enableFile, "utf8")).trim().split(/\s+/);
  for (const seed of SAMPLE.seeds) {
    const args = ["solve", "--fresh", "--words", "words.txt", "--seconds", `${SAMPLE.seconds}`];
    const answer = await runTiles(context, args, sample(all, seed).join("\n"));
    const measure = `\`tiles solve\` on ${formatNumber(SAMPLE.words)} of ENABLE's words, sample ${seed}`;
    findings.push(
      finding(measure, answer, "optimal within 10 minutes", answer.seconds <= SAMPLE.seconds),
    );
  }
  return findings;
};

async function measureParts(context: BenchContext, whole: Measured): Promise<Finding> {
  const cwd = context.scratch();
  const run = (...args: string[]): Promise<Answer> =>
    runTiles(context, [...args, ...ENABLE], "", cwd);
  await run("bound", "--fresh", "--splits", `${8 * PARTS}`);
  const shares: number[] = [];
  for (let part = 1; part <= PARTS; part++) {
    const { cpuSeconds } = await run("solve", "--part", `${part}/${PARTS}`);
    shares.push(cpuSeconds / whole.cpuSeconds);
  }
  return {
    measure: `the CPU time of each of ${PARTS} parts, against that solve's`,
    result: shares.map((share) => share.toFixed(2)).join(", "),
    target: { text: "at most 0.25", met: Math.max(...shares) <= 0.25 },
  };
}

/** Runs in a new folder, with `words` as its words.txt. */
async function runTiles(
  { scratch, enableFolder }: BenchContext,
  args: string[],
  words = "",
  cwd = scratch(),
): Promise<Answer> {
  await writeFile(join(cwd, "words.txt"), words);
  const env = { WORDLIST_DIR: enableFolder, XDG_CACHE_HOME: cwd };
  const measured = await measureBin(["tiles", ...args, "--json"], { cwd, env });
  return { ...measured, ...JSON.parse(measured.stdout) };
}

function sample(words: string[], seed: number): string[] {
  const hashOf = (word: string): string =>
    createHash("sha256").update(`${seed} ${word}`).digest("hex");
  const shuffled = words.map((word) => `${hashOf(word)} ${word}`).sort();
  return shuffled.slice(0, SAMPLE.words).map((line) => line.split(" ")[1]);
}

async function enableCertificateBytes(): Promise<number> {
  const folder = packagePath("pipeline/data/records");
  for (const name of (await readdir(folder)).filter((file) => file.startsWith("certificate"))) {
    const text = await readFile(join(folder, name), "utf8");
    if (JSON.parse(text).list.name === "ENABLE") return Buffer.byteLength(text);
  }
  throw new Error(`${folder} has no certificate for ENABLE.`);
}
