import { readFileSync } from "node:fs";
import { solveBoard } from "../pipeline/bee/board.ts";
import { ENGLISH } from "../pipeline/rules/alphabet.ts";
import { BEE, DEFAULT_EXCLUDE, WHEEL } from "../pipeline/rules/bee.ts";
import { counted } from "../pipeline/rules/wording.ts";
import { readList } from "../pipeline/words/read-list.ts";
import { type Measured, measureBin, medianRun, megabytes } from "./measure.ts";
import type { Finding, Suite } from "./suite.ts";

export const bee: Suite = async ({ baselineSeconds, enableFile, enableFolder, scratch }) => {
  const baseline = await baselineSeconds();
  const speed = (measure: string, seconds: number, least?: number): Finding => ({
    measure,
    result: `${(seconds * 1000).toFixed(0)} ms, ${(baseline / seconds).toFixed(1)} times as fast`,
    target: least ? { text: `${least} or more`, met: baseline / seconds >= least } : undefined,
  });

  const bytes = readFileSync(enableFile);
  const solve = async (
    rules = BEE,
    exclude = DEFAULT_EXCLUDE,
  ): Promise<{ seconds: number; puzzles: number }> => {
    const started = performance.now();
    const list = await readList(bytes, {});
    const { scores } = solveBoard(list.text, { alphabet: ENGLISH, exclude, rules });
    return { seconds: (performance.now() - started) / 1000, puzzles: scores.length };
  };
  const first = await solve();
  const typical = await medianRun(21, () => solve());
  const wheels = await medianRun(11, () => solve(WHEEL, ""));

  // Given extra certificates, Node parses its whole store before it runs a line of any program.
  const extraCertificates = process.env.NODE_EXTRA_CA_CERTS;
  const bin =
    (command: string, NODE_EXTRA_CA_CERTS = "") =>
    (): Promise<Measured> =>
      measureBin([command, "--words", "enable"], {
        cwd: scratch(),
        env: { WORDLIST_DIR: enableFolder, NODE_EXTRA_CA_CERTS },
      });
  const top = await medianRun(11, bin("top"));
  const slowed = extraCertificates ? [await medianRun(11, bin("top", extraCertificates))] : [];
  const compute = await medianRun(5, bin("compute"));
  return [
    { measure: "the Python baseline", result: `${(baseline * 1000).toFixed(0)} ms` },
    speed(`bytes to ${counted(typical.puzzles, "score")}, in process`, typical.seconds, 80),
    speed("the same, before the compiler has warmed up", first.seconds),
    speed(`bytes to all ${counted(wheels.puzzles, "wheel")}, in process`, wheels.seconds, 10),
    speed("`top`, whole process", top.seconds, 12),
    ...slowed.map(({ seconds }) => speed("the same, with NODE_EXTRA_CA_CERTS set", seconds)),
    speed("`compute`, whole process", compute.seconds, 1),
    {
      measure: "`compute`, peak memory",
      result: megabytes(compute.peakBytes),
      target: { text: "under 500 MB", met: compute.peakBytes < 500e6 },
    },
  ];
};
