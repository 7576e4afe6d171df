// The state of a leaderboard, of puzzles or of words: the view that is asked for, which is kept in
// the address, and the worker's answer to it.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import { download } from "../../components/download.ts";
import { useLive } from "../../components/Island.tsx";
import { type Loaded, useLoaded } from "../../components/loading/Loading.tsx";
import { type Ask, connect, type Reply } from "./answer-requests.ts";

/** What differs between the leaderboard of puzzles and that of words. */
export interface BoardKind<View> {
  read(query: URLSearchParams): View;
  query(view: View): string;
  start(): Worker;
}

/**
 * Changes the latest view, which may be newer than the one that the caller was rendered with. The
 * page becomes 1 unless the changes name one. `typedIn` names the field, if the change is a
 * keystroke.
 */
export type ChangeView<View> = (
  changes: Partial<View> | ((latest: View) => Partial<View>),
  typedIn?: keyof View,
) => void;

export interface BoardState<View, Line> {
  view: View;
  change: ChangeView<View>;
  /** The reply on the screen, and the view that it answers. Null until there is one. */
  shown: (Reply<Page<Line>> & { view: View }) | null;
  loaded: Loaded<unknown>;
  saveCsv(name: string): Promise<void>;
}

/** `first` is the prerendered page, which belongs to the default view. */
export function useBoard<View extends { page: number }, Line>(
  kind: BoardKind<View>,
  first: Page<Line>,
): BoardState<View, Line> {
  const prerendered = useMemo(
    () => ({ view: kind.read(new URLSearchParams()), answer: first }),
    [],
  );
  const [view, change] = useView(kind, prerendered.view);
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
    shown: loaded.value ?? (kind.query(view) ? null : prerendered),
    loaded,
    saveCsv,
  };
}

/** Keeps the view in the address. Each click, and each typed search, is one entry in the history. */
function useView<View extends { page: number }>(
  { read, query }: BoardKind<View>,
  prerendered: View,
): [View, ChangeView<View>] {
  // Hydration does not change the page, so it must start from the prerendered view.
  const [view, setView] = useState(prerendered);
  const latest = useRef(view);
  const typing = useRef<{ field?: keyof View; isErasing?: boolean }>({});

  const show = (next: View, step: "pushState" | "replaceState"): void => {
    latest.current = next;
    setView(next);
    if (query(next) !== location.search) history[step](null, "", location.pathname + query(next));
  };
  // The reader may have filled in fields before this script came. Read them before they are reset.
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
    // Typing in one field stays in one history entry, until the reader begins to erase the search.
    const before = field ? String(latest.current[field]) : "";
    const after = field ? String(next[field]) : "";
    const beginsToErase = !after.startsWith(before) && !typing.current.isErasing;
    const isSameStep = field && field === typing.current.field && !beginsToErase;
    typing.current = { field, isErasing: before.startsWith(after) };
    show(next, isSameStep ? "replaceState" : "pushState");
  };
  return [view, change];
}
