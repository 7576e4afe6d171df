import type { MiddlewareHandler } from "astro";
import { writePages } from "./build/write-pages.ts";

/** Turns the frame into the pool and puzzle pages. Astro writes no file for an empty response. */
export const onRequest: MiddlewareHandler = async ({ routePattern }, next) => {
  const response = await next();
  if (routePattern !== "/bee/frame") return response;
  await writePages(await response.text());
  return new Response(null);
};
