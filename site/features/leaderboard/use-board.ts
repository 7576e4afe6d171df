// The state of a leaderboard, of puzzles or of words: the view that is asked for, which is kept in
// the address, and the worker's answer to it.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import { download } from "../../components/download.ts";
import { useLive } from "../../components/Island.tsx";
import { type Loaded, useLoaded } from "../../components/loading/Loading.tsx";
import { type Ask, connect, type Reply } from "./answer-requests.ts";

export interface BoardKind<View> {
  read(query: URLSearchParams): View;
  query(view: View): string;
  start(): Worker;
}

/**
 * Changes the latest view, which may be newer than the one that the caller was drawn with, and
 * turns to its first page unless told otherwise. `typedIn` names the field of a keystroke.
 */
export type ChangeView<View> = (
  changes: Partial<View> | ((latest: View) => Partial<View>),
  typedIn?: keyof View,
) => void;

export interface BoardState<View, Line> {
  view: View;
  change: ChangeView<View>;
  /** A reply and the view that it answers. Null while there is none fit to show. */
  shown: (Reply<Page<Line>> & { view: View }) | null;
  loaded: Loaded<unknown>;
  saveCsv(name: string): Promise<void>;
}

/** `first` is the page that was worked out ahead, for the view with no query. */
export function useBoard<View extends { page: number }, Line>(
  kind: BoardKind<View>,
  first: Page<Line>,
): BoardState<View, Line> {
  const ahead = useMemo(() => ({ view: kind.read(new URLSearchParams()), answer: first }), []);
  const [view, change] = useView(kind, ahead.view);
  const isLive = useLive();
  const ask = useMemo(() => isLive && connect(kind.start()), [isLive]) as Ask;
  const loaded = useLoaded(
    async (isWanted) => ({ ...(await ask<Page<Line>>({ view }, isWanted)), view }),
    isLive && view,
  );
  const saveCsv = async (name: string): Promise<void> => {
    const reply = await ask<Blob>({ view, csv: true });
    if ("answer" in reply) download(name, reply.answer);
  };
  return {
    view,
    change,
    shown: loaded.value ?? (kind.query(view) ? null : ahead),
    loaded,
    saveCsv,
  };
}

/** Each choice is a step for Back, and so is each search that is typed. */
function useView<View extends { page: number }>(
  { read, query }: BoardKind<View>,
  drawn: View,
): [View, ChangeView<View>] {
  // Hydrating changes nothing in the page, so it has to start from the view that was drawn.
  const [view, setView] = useState(drawn);
  const latest = useRef(view);
  const typing = useRef<{ field?: keyof View; isErasing?: boolean }>({});

  const show = (next: View, step: "pushState" | "replaceState"): void => {
    latest.current = next;
    setView(next);
    if (query(next) !== location.search) history[step](null, "", location.pathname + query(next));
  };
  // What the reader has set before the script came must be read before the fields are drawn over.
  const [typed] = useState(
    () =>
      globalThis.document && [
        ...new FormData(document.querySelector(".board-search") as HTMLFormElement),
      ],
  );
  useLayoutEffect(() => {
    const initial = new URLSearchParams(location.search);
    for (const [name, value] of typed) if (value) initial.set(name, String(value));
    show(read(initial), "replaceState");
    addEventListener("popstate", () =>
      show(read(new URLSearchParams(location.search)), "replaceState"),
    );
    for (const type of ["popstate", "submit", "focusout"])
      addEventListener(type, () => (typing.current = {}));
  }, []);

  const change: ChangeView<View> = (changes, field) => {
    const next = {
      ...latest.current,
      page: 1,
      ...(typeof changes === "function" ? changes(latest.current) : changes),
    };
    // A search ends when the reader begins to erase it.
    const isErasing = field && !String(next[field]).startsWith(String(latest.current[field]));
    const isSameStep =
      field && field === typing.current.field && (!isErasing || typing.current.isErasing);
    const isShorter = field && String(latest.current[field]).startsWith(String(next[field]));
    typing.current = { field, isErasing: Boolean(isShorter) };
    show(next, isSameStep ? "replaceState" : "pushState");
  };
  return [view, change];
}
