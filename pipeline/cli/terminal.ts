// Answers go to standard output; progress and notices go to standard error.
import { createRequire } from "node:module";
import type { Progress, Reporter } from "../jobs/reporter.ts";
import { formatNumber } from "../rules/wording.ts";

export const terminal: Reporter = {
  notice: (message) => console.error(message),
  warn: (message) => console.error(`Warning: ${message}`),
  progress: startProgressBar,
};

/** Prints an answer as JSON or as text, as the user asked. */
export function printAnswer<T>(
  answer: T,
  { json }: { json?: boolean },
  asText: (answer: T) => string,
): void {
  console.log(json ? JSON.stringify(answer, null, 2) : asText(answer));
}

function startProgressBar(label: string, total: number): Progress {
  // Loaded here, as the quick commands show no bar.
  const { SingleBar }: typeof import("cli-progress") = createRequire(import.meta.url)(
    "cli-progress",
  );
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}% {detail}`,
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  const tally = (done: number): string => `${formatNumber(done)} of ${formatNumber(total)}`;
  bar.start(total, 0, { detail: "" });
  return {
    update: (done, detail = tally(done)) => bar.update(done, { detail }),
    stop: () => bar.stop(),
  };
}
