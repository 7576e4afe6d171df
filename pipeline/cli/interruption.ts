import { constants } from "node:os";
import { terminal } from "./output.ts";

/** One Ctrl-C can arrive twice: from the terminal, and passed on by a launcher such as npm. */
const ECHO_MS = 1000;

/**
 * Returns a signal that aborts when the user or CI asks the command to stop. Its reason is the exit
 * code. Asking again ends the process. `lastSteps` tells the user what is still to be done.
 */
export function interruption(lastSteps: string): AbortSignal {
  const controller = new AbortController();
  let askedAt = Infinity;
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => {
      if (Date.now() - askedAt > ECHO_MS) process.exit(exitCode);
      if (controller.signal.aborted) return;
      terminal.notice(`\nStopping after ${lastSteps}. Press Ctrl-C again to stop at once.`);
      controller.abort(exitCode);
      askedAt = Date.now();
    });
  }
  return controller.signal;
}
