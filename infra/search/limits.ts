// What the search stack enforces. The stack is built from these figures and the cost is bounded by
// them, so the command refuses a stack that was deployed with others.

export const STACK_NAME = "wordpeak-search";

/** Of the files in the bucket, and of the state machine's input. */
export const FORMAT = 1;

export const LIMITS = {
  /** Lambda gives a whole core from 1,769 MB up. */
  memoryMb: 2048,
  workerTimeoutSeconds: 300,
  reducerTimeoutSeconds: 60,
  /** How often a worker or a reducer may run. */
  attempts: 2,
  /** How often it may be turned away for want of capacity, which costs no Lambda time. */
  throttledAttempts: 20,
  executionHours: 24,
  keptDays: 7,
};

/** Tags of the state machine, from which the command learns about the stack. */
export const BUCKET_TAG = "wordpeak:bucket";
export const CONTRACT_TAG = "wordpeak:contract";
export const CONTRACT = [FORMAT, ...Object.values(LIMITS)].join("/");

/** A worker's longest search. The rest of its time is for loading the list and saving its row. */
export const MAX_ROUND_SECONDS = 240;

/** These keep a state under 256 kB, and an execution's history under 25,000 events. */
export const MAX_WORKERS = 1000;
export const MAX_ROUNDS = 100;

/** A result is one row. A larger file is not read. */
export const MAX_RESULT_BYTES = 65_536;

export const POLL_SECONDS = 2;
export const REQUEST_ATTEMPTS = 3;

/** The bucket's folders: the command's jobs, the reducer's checkpoints and the workers' results. */
export const FOLDERS = { jobs: "jobs", standings: "standings", results: "results" };
