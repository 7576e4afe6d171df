// The state of a leaderboard, of puzzles or of words: the view that is asked for, which is kept in
// the address, and the worker's answer to it.
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import type { Reply } from "./answer-requests.ts";
import { type Ask, connectWorker, type WorkerSource } from "./connect.ts";

export interface Kind<View> extends WorkerSource {
  read(query: URLSearchParams): View;
  query(view: View): string;
}

/**
 * Changes the latest view, which may be newer than the one that the caller was drawn with, and
 * turns to its first page unless told otherwise. `typedIn` names the field of a keystroke.
 */
export type ChangeView<View> = (
  changes: Partial<View> | ((latest: View) => Partial<View>),
  typedIn?: string,
) => void;

export interface BoardState<View, Line> {
  view: View;
  change: ChangeView<View>;
  /** A reply and the view that it answers. Null while there is none fit to show. */
  shown: (Reply<Page<Line>> & { view: View }) | null;
  /** Whether the view has yet to be answered. */
  isBusy: boolean;
  /** Null until the worker has answered once. */
  ask: Ask | null;
  /** For the live region that reports a wait. */
  status: RefObject<HTMLParagraphElement>;
}

/** `first` is the page that was rendered ahead, for the view with no query. */
export function useBoard<View extends { page: number }, Line>(
  kind: Kind<View>,
  first: Page<Line>,
  initial?: URLSearchParams,
): BoardState<View, Line> {
  const ahead = useMemo(() => ({ view: kind.read(new URLSearchParams()), answer: first }), []);
  const [view, change] = useView(kind, ahead.view, initial);
  const [reply, setReply] = useState<BoardState<View, Line>["shown"]>(null);
  const [isWaiting, setWaiting] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  const ask = useRef<Ask>(null);

  // A layout effect asks at once, where a plain one would wait for the next paint.
  useLayoutEffect(() => {
    let isWanted = true;
    ask.current ??= connectWorker(kind, status.current as Element, setWaiting);
    ask
      .current<Page<Line>>({ view }, () => isWanted)
      .then((next) => {
        if (next && isWanted) setReply({ ...next, view });
      });
    return () => {
      isWanted = false;
    };
  }, [view]);

  const latest = reply ?? ahead;
  const isBusy = kind.query(latest.view) !== kind.query(view);
  // Another view's lines may stay for a moment, but must not pass for the answer.
  const shown = isBusy && (isWaiting || !reply) ? null : latest;
  return { view, change, shown, isBusy, ask: reply && ask.current, status };
}

/** Each choice is a step for Back, and so is a run of typing in one field. */
function useView<View extends { page: number }>(
  { read, query }: Kind<View>,
  rendered: View,
  initial?: URLSearchParams,
): [View, ChangeView<View>] {
  // Hydrating changes nothing in the page, so it has to start from the view that was rendered.
  const [view, setView] = useState(rendered);
  const latest = useRef(view);
  const typingIn = useRef<string>();

  const show = (next: View, step: "pushState" | "replaceState"): void => {
    latest.current = next;
    setView(next);
    if (query(next) !== location.search) history[step](null, "", location.pathname + query(next));
  };
  useLayoutEffect(() => {
    show(read(initial as URLSearchParams), "replaceState");
    addEventListener("popstate", () => {
      typingIn.current = undefined;
      show(read(new URLSearchParams(location.search)), "replaceState");
    });
  }, []);

  const change: ChangeView<View> = (changes, typedIn) => {
    const given = typeof changes === "function" ? changes(latest.current) : changes;
    const isSameStep = typedIn !== undefined && typedIn === typingIn.current;
    typingIn.current = typedIn;
    show({ ...latest.current, page: 1, ...given }, isSameStep ? "replaceState" : "pushState");
  };
  return [view, change];
}
