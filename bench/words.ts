// Reading and scoring a list ten times the size of ENABLE, against ENABLE in the same shape.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ENGLISH } from "../pipeline/rules/alphabet.ts";
import { formatNumber } from "../pipeline/rules/wording.ts";
import { readList } from "../pipeline/words/read-list.ts";
import { splitWords } from "../pipeline/words/word-list.ts";
import { type Measured, measureBin, medianRun, megabytes } from "./measure.ts";
import type { Finding, Suite } from "./suite.ts";

const SCALE = 10;
const MAX_RATIO = 15;
const MAX_BYTES = 1.5e9;
const RUNS = 3;

const SHAPES: Record<string, (words: string[]) => string | Uint8Array> = {
  "sorted, one word a line": (words) => words.join("\n"),
  "unsorted, one word a line": (words) => scatter(words).join("\n"),
  "unsorted CSV with counts, gzip": (words) =>
    gzipSync(["word,count", ...scatter(words).map((word, i) => `${word},${i}`)].join("\r\n")),
};

export const words: Suite = async ({ enableFile, scratch }) => {
  const enable = splitWords((await readList(await readFile(enableFile))).text);
  const large = enlarge(enable);
  const cwd = scratch();
  const readAndScore = async (content: string | Uint8Array): Promise<Measured> => {
    await writeFile(join(cwd, "list"), content);
    return medianRun(RUNS, () => measureBin(["top", "--words", "list", "--json"], { cwd }));
  };

  const findings: Finding[] = [];
  for (const [shape, write] of Object.entries(SHAPES)) {
    const [small, big] = [await readAndScore(write(enable)), await readAndScore(write(large))];
    const ratio = big.seconds / small.seconds;
    findings.push({
      measure: `\`top\` on ${formatNumber(large.length)} words: ${shape}`,
      result:
        `${big.seconds.toFixed(2)} s, ${ratio.toFixed(1)} times ENABLE's ` +
        `${small.seconds.toFixed(2)} s; ${megabytes(big.peakBytes)}`,
      target: {
        text: `at most ${MAX_RATIO} times, under ${megabytes(MAX_BYTES)}`,
        met: ratio <= MAX_RATIO && big.peakBytes < MAX_BYTES,
      },
    });
  }
  return findings;
};

/**
 * Adds copies of the list with the alphabet rotated, until it is large enough. They have a real
 * list's lengths and pangrams, in new pools, so the solver has ten times the work as well.
 */
function enlarge(list: string[]): string[] {
  const all = new Set<string>();
  const size = SCALE * list.length;
  for (let shift = 0; all.size < size; shift++) {
    const rotate = (letter: string): string =>
      ENGLISH[(ENGLISH.indexOf(letter) + shift) % ENGLISH.length];
    for (const word of list) if (all.size < size) all.add(word.replace(/./g, rotate));
  }
  return [...all].sort();
}

/** The same shuffle on every run. The stride is a prime, so it visits every word once. */
function scatter(list: string[]): string[] {
  return list.map((_, index) => list[(index * 1_000_003) % list.length]);
}
