// Whatever a page loads after its own scripts goes through here, so that no wait is silent or endless.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { messages } from "../../messages/messages.ts";
import type { DownloadFailure } from "./fetch-data.ts";

const t = messages("shared");

/** After this long the reader is offered a retry, though the first try may still succeed. */
const PATIENCE_MS = 12_000;

export interface Loaded<T> {
  /** While a new key is loading, this is still the previous key's value. */
  value?: T;
  isLoading?: boolean;
  failure?: { error: unknown };
}

/** Loads once the key is truthy, and again for each new one. */
export function useLoaded<T>(
  load: (isWanted: () => boolean) => Promise<T>,
  key: unknown = true,
): Loaded<T> {
  const [last, setLast] = useState<Loaded<T> & { key?: unknown }>({});
  useLayoutEffect(() => {
    if (!key) return;
    let isWanted = true;
    load(() => isWanted).then(
      (value) => isWanted && setLast({ key, value }),
      (error) => isWanted && setLast({ key, failure: { error } }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { ...last, isLoading: Boolean(key) && last.key !== key };
}

/** A mistake in the address is no failure to load, and trying again would not help. */
export async function orMistake<T>(loading: Promise<T>): Promise<T | Mistake> {
  return loading.catch((error) => (error instanceof Mistake ? error : Promise.reject(error)));
}

/** Says that `what` is loading, or what is wrong. */
export function Loading(props: {
  of: Loaded<unknown>;
  what?: "words" | "definition" | "places" | "coach";
}): VNode {
  const { of, what = "words" } = props;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = of.isLoading ? setTimeout(setSlow, PATIENCE_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [of.isLoading]);
  const cause = describeCause(of.failure?.error as DownloadFailure | undefined);
  const slow = of.isLoading && isSlow && `${t.slow()} ${cause}`;
  const problem = of.failure ? `${t.couldNotLoad({ what })} ${cause}` : slow;
  return (
    <p class="loading note" role="status">
      {problem || (of.isLoading && !of.value && t.loading())}
      {problem && <Retry />}
    </p>
  );
}

function describeCause(failure?: DownloadFailure): string {
  // The page already says that the browser is too old, which is the likelier cause.
  const isOld = globalThis.document?.getElementById("old-browser");
  if (failure?.status === undefined) return isOld ? "" : t.checkConnection();
  return failure.status === 0 ? t.stalled() : t.serverError({ status: failure.status });
}

/** guard.ts handles a click: it saves the fields and reloads. The link is for when it has not run. */
export function Retry(link: { href?: string; target?: string }): VNode {
  return (
    // biome-ignore lint/a11y/useValidAnchor: an empty address is this page's own, with its query
    <a class="button retry" href="" {...link}>
      {t.tryAgain()}
    </a>
  );
}
