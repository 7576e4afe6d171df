/** What every suite is given. */
export interface BenchContext {
  /** ENABLE's file, and the folder to give the bin as WORDLIST_DIR. */
  enableFile: string;
  enableFolder: string;
  /** A new empty folder, removed when the run ends. */
  scratch(): string;
  /** The Python baseline's time in this run. */
  baselineSeconds(): Promise<number>;
  buildFullSite(): Promise<FullSite>;
  /** The same, made once a run. */
  fullSite(): Promise<FullSite>;
}

/** A full build on ENABLE, and what it cost. */
export interface FullSite {
  folder: string;
  seconds: number;
  peakBytes: number;
}

/** One line of the report. A finding without a target is there to be compared with. */
export interface Finding {
  measure: string;
  result: string;
  target?: { text: string; met: boolean };
}

export type Suite = (context: BenchContext) => Promise<Finding[]>;
