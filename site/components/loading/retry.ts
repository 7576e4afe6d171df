// Whatever a page loads after its own scripts goes through here, so that no wait is silent or endless.
import { DownloadError, fetchManifest } from "./fetch-data.ts";
import { reloadKeepingText } from "./reload.ts";

/** After this long the reader is offered a retry, though the first try may still succeed. */
const PATIENCE_MS = 12_000;

/**
 * Runs `load` until it succeeds. Meanwhile `status`, a live region, says that `what` is loading,
 * or what is wrong, with a button to try again. It is left empty. The signal is aborted when the
 * reader gives up on a try.
 */
export function loadWithRetry<T>(
  status: Element,
  what: string,
  load: (givenUp: AbortSignal) => Promise<T>,
): Promise<T> {
  return new Promise((resolve) => {
    const attempt = async (): Promise<void> => {
      const thisTry = new AbortController();
      const button = document.createElement("button");
      button.type = "button";
      button.textContent = "Try again";
      button.onclick = () => {
        thisTry.abort();
        attempt();
      };
      const offerRetry = (problem: string): void => {
        if (!thisTry.signal.aborted) status.replaceChildren(`${problem} `, button);
      };

      status.textContent = `Loading ${what}…`;
      const slow = `Loading ${what} is taking too long. Check your connection.`;
      const timer = setTimeout(offerRetry, PATIENCE_MS, slow);
      try {
        const loaded = await load(thisTry.signal);
        if (thisTry.signal.aborted) return;
        status.textContent = "";
        resolve(loaded);
      } catch (error) {
        const cause = error instanceof DownloadError ? error.message : "Check your connection.";
        offerRetry(`Could not load ${what}. ${cause}`);
      } finally {
        clearTimeout(timer);
      }
    };
    attempt();
  });
}

/**
 * The same for an `import()`. A browser asks for a module only once in a page's life, so trying
 * again reloads the page: but only if the site answers, since a page is better than none.
 */
export function importWithRetry<T>(
  status: Element,
  what: string,
  load: () => Promise<T>,
): Promise<T> {
  let tries = 0;
  return loadWithRetry(status, what, async () => {
    if (tries++ === 0) return load();
    await fetchManifest();
    reloadKeepingText();
    return new Promise<never>(() => {});
  });
}
