/** How a job talks to its user. Jobs never print; the command line passes one of these in. */
export interface Reporter {
  notice(message: string): void;
  warn(message: string): void;
  /** Starts a progress bar that counts up to `total`. */
  progress(label: string, total: number): Progress;
}

export interface Progress {
  /** `detail` is shown after the bar, in place of the count. */
  update(done: number, detail?: string): void;
  stop(): void;
}

export const silentReporter: Reporter = {
  notice() {},
  warn() {},
  progress: () => ({ update() {}, stop() {} }),
};
