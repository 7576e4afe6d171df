import type { PoolScores } from "../../../pipeline/artifacts/schemas.ts";
import { capitals } from "../../setup.ts";
import { barChartSvg } from "./bar-chart.ts";

/** A pool's seven centers, best first. */
export function centersChartSvg({
  letters,
  scores,
}: Pick<PoolScores, "letters" | "scores">): string {
  const bars = scores.map((value, center) => ({ label: capitals(letters[center]), value }));
  return barChartSvg(
    "Points by center",
    bars.sort((a, b) => b.value - a.value),
  );
}
