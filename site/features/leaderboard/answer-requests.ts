// How a page asks its worker, and how the worker answers.
import { attempt, Mistake } from "../../../pipeline/rules/input-error.ts";

export type Reply<Answer> = { answer: Answer } | { mistake: Pick<Mistake, "code" | "values"> };

/** Rejects if the request is no longer wanted when its turn comes. */
export type Ask = <Answer>(request: unknown, isWanted?: () => boolean) => Promise<Reply<Answer>>;

/** Answers each request with the function that `load` gives. */
export function answerRequests<Request>(load: () => Promise<(request: Request) => unknown>): void {
  const loading = load();
  loading.catch(() => {});
  addEventListener("message", async ({ data }) => {
    try {
      const answerTo = await loading;
      const answer = attempt(() => answerTo(data));
      postMessage(
        answer instanceof Mistake
          ? { mistake: { code: answer.code, values: answer.values } }
          : { answer },
      );
    } catch (failure) {
      postMessage({ failure });
    }
  });
}

/** Asks one thing at a time. */
export function connect(worker: Worker): Ask {
  const broken = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  let queue: Promise<unknown> = Promise.resolve();
  return <Answer>(request: unknown, isWanted = () => true) => {
    const send = (): Promise<Reply<Answer>> =>
      new Promise((resolve, reject) => {
        if (!isWanted()) return reject();
        worker.onmessage = ({ data }) => ("failure" in data ? reject(data.failure) : resolve(data));
        worker.postMessage(request);
      });
    const reply = Promise.race([broken, queue.then(send)]);
    queue = reply.catch(() => {});
    return reply;
  };
}
