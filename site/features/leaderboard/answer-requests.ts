// How a page asks its worker, and how the worker answers.

/** Sends a request to the worker. It rejects if the request is no longer wanted at its turn. */
export type Ask = <Answer>(request: unknown, isWanted?: () => boolean) => Promise<Answer>;

/** Runs in the worker. `load` fetches the data, and returns the function that answers a request. */
export function answerRequests<Request>(load: () => Promise<(request: Request) => unknown>): void {
  const loading = load();
  // A failure to load is reported in the reply to each request.
  loading.catch(() => {});
  addEventListener("message", async ({ data }) => {
    try {
      const answerTo = await loading;
      postMessage({ answer: answerTo(data) });
    } catch (failure) {
      postMessage({ failure });
    }
  });
}

/** Runs in the page. Requests wait in a queue, so that each reply belongs to the last one sent. */
export function connect(worker: Worker): Ask {
  const broken = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  let queue: Promise<unknown> = Promise.resolve();
  return <Answer>(request: unknown, isWanted = () => true) => {
    const send = (): Promise<Answer> =>
      new Promise((resolve, reject) => {
        if (!isWanted()) return reject();
        worker.onmessage = ({ data }) =>
          "failure" in data ? reject(data.failure) : resolve(data.answer);
        worker.postMessage(request);
      });
    const reply = Promise.race([broken, queue.then(send)]);
    queue = reply.catch(() => {});
    return reply;
  };
}
