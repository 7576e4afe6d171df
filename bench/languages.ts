// Solves the tile puzzle from nothing on Debian's word lists.
import { formatNumber } from "../pipeline/rules/wording.ts";
import { measureBin, megabytes } from "./measure.ts";
import type { Finding, Suite } from "./suite.ts";

const LISTS = {
  french: "--fold-accents --bag french",
  ngerman: "--keep-capitalized --alphabet a-zäöü --fold-accents --bag german",
};

export const languages: Suite = async ({ baselineSeconds, scratch }) => {
  const baseline = await baselineSeconds();
  const findings: Finding[] = [];
  for (const [name, options] of Object.entries(LISTS)) {
    const cwd = scratch();
    const args = `tiles solve --json --words /usr/share/dict/${name} ${options}`.split(" ");
    const { seconds, peakBytes, stdout } = await measureBin(args, {
      cwd,
      env: { XDG_CACHE_HOME: cwd },
    });
    const { score, optimal } = JSON.parse(stdout);
    const time = `${seconds.toFixed(0)} s, ${(seconds / baseline).toFixed(0)} times the baseline`;
    findings.push({
      measure: `\`tiles solve\` on ${name}`,
      result: `${formatNumber(score)}: ${time}, ${megabytes(peakBytes)}`,
      target: {
        text: "optimal, within 200 s and 2 GB",
        met: optimal && seconds <= 200 && peakBytes < 2e9,
      },
    });
  }
  return findings;
};
