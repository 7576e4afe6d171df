import type { View } from "../../../pipeline/bee/search/view.ts";
import type { Answers, Reply, Request } from "./boards.worker.ts";

export type Ask = <Want extends keyof Answers>(
  want: Want,
  view: View,
) => Promise<Reply<Answers[Want]>>;

/** Starts the worker. Rejects if its script or its words cannot be fetched. */
export async function connect(): Promise<Ask> {
  const worker = new Worker(new URL("./boards.worker.ts", import.meta.url), { type: "module" });
  const ready = await new Promise<boolean>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.ready);
    worker.onerror = () => resolve(false);
  });
  if (!ready) {
    worker.terminate();
    throw new Error("The leaderboard's worker did not start.");
  }

  const waiting = new Map<number, (reply: Reply<never>) => void>();
  let asked = 0;
  worker.onmessage = ({ data }) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  return (want, view) =>
    new Promise((resolve) => {
      const request: Request = { id: asked++, want, view };
      waiting.set(request.id, resolve);
      worker.postMessage(request);
    });
}
