/** What every suite is given. */
export interface BenchContext {
  /** ENABLE's file, and the folder to give the bin as WORDLIST_DIR. */
  enableFile: string;
  enableFolder: string;
  /** A new empty folder, removed when the run ends. */
  scratch(): string;
  /** The Python baseline's time in this run. */
  baselineSeconds(): Promise<number>;
  /** A full build on ENABLE, made once a run, and what it cost. */
  fullSite(): Promise<{ folder: string; seconds: number; peakBytes: number }>;
}

/** One line of the report. A finding without a target is there to be compared with. */
export interface Finding {
  measure: string;
  result: string;
  target?: { text: string; met: boolean };
}

export type Suite = (context: BenchContext) => Promise<Finding[]>;
