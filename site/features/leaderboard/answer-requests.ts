// A worker's side of connect.ts.
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { DownloadError } from "../../components/loading/fetch-data.ts";

export type Reply<Answer> = { answer: Answer } | { mistake: string };

/** `failure` is a sentence for the reader, if there is one to give. */
export type Message<Answer> = Reply<Answer> | { failure: string | null };

/** Answers each request with the function that `load` gives. */
export function answerRequests<Request>(load: () => Promise<(request: Request) => unknown>): void {
  let loading: ReturnType<typeof load> | undefined;
  const reply = async (request: Request): Promise<Message<unknown>> => {
    try {
      loading ??= load();
      return { answer: (await loading)(request) };
    } catch (error) {
      if (error instanceof InputError) return { mistake: error.message };
      return { failure: error instanceof DownloadError ? error.message : null };
    }
  };
  addEventListener("message", async ({ data }) => postMessage(await reply(data)));
}
