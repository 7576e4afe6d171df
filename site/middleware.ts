// Counts the pool and puzzle pages as they are rendered, for the build's progress bar.
import type { MiddlewareHandler } from "astro";
import type { RenderReport } from "../pipeline/artifacts/site-order.ts";

const PAGES_PER_REPORT = 100;

let pagesDone = 0;

export const onRequest: MiddlewareHandler = ({ params }, next) => {
  if (params.letters && ++pagesDone % PAGES_PER_REPORT === 0) {
    process.send?.({ pagesDone } satisfies RenderReport);
  }
  return next();
};
