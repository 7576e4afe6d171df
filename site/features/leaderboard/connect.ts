// Asks a worker one thing at a time. A wait that is long, or a failure, is reported with a retry,
// which starts a new worker.
import { DownloadError } from "../../components/loading/fetch-data.ts";
import { loadWithRetry } from "../../components/loading/retry.ts";
import type { Message, Reply } from "./answer-requests.ts";

/** Gives null if the request was no longer wanted when its turn came. */
export type Ask = <Answer>(
  request: unknown,
  isWanted?: () => boolean,
) => Promise<Reply<Answer> | null>;

export interface WorkerSource {
  start(): Worker;
  /** What the reader is told is loading. */
  what: string;
}

/** How long a worker that has its words may take before the reader is told to wait. */
const QUIET_MS = 1_500;

export function connectWorker(
  { start, what }: WorkerSource,
  status: Element,
  onWait: (isWaiting: boolean) => void,
): Ask {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const send = <Answer>(request: unknown): Promise<Reply<Answer>> =>
    new Promise((resolve, reject) => {
      worker ??= start();
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<Message<Answer>>) => {
        if ("failure" in data) reject(data.failure && new DownloadError(data.failure));
        else resolve(data);
      };
      worker.postMessage(request);
    });

  const answer = async <Answer>(request: unknown): Promise<Reply<Answer>> => {
    const quiet = worker ? QUIET_MS : 0;
    const first = send<Answer>(request);
    const quick = await new Promise<Reply<Answer> | null>((resolve) => {
      first.then(resolve, () => resolve(null));
      setTimeout(resolve, quiet, null);
    });
    if (quick) return quick;

    onWait(true);
    let tries = 0;
    const reply = await loadWithRetry(status, what, () => {
      if (tries++ === 0) return first;
      worker?.terminate();
      worker = undefined;
      return send<Answer>(request);
    });
    onWait(false);
    return reply;
  };

  return <Answer>(request: unknown, isWanted = () => true) => {
    const reply = queue.then(() => (isWanted() ? answer<Answer>(request) : null));
    queue = reply;
    return reply;
  };
}
