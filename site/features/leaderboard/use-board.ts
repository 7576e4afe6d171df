// The state of a leaderboard, of puzzles or of words: the view that is asked for, which is kept in
// the address, and the worker's answer to it.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { writeAddress } from "../../components/address.ts";
import { download } from "../../components/download.ts";
import { useLive } from "../../components/Island.tsx";
import { type Loaded, useLoaded } from "../../components/loading/Loading.tsx";
import { type Ask, connect } from "./answer-requests.ts";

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

export interface BoardState<View, Answer> {
  view: View;
  change: ChangeView<View>;
  /** The page on the screen, and the view that it answers. Null until there is one. */
  shown: { page: Answer; view: View } | null;
  /** Whether the answer to the latest view has yet to come. */
  isBusy: boolean;
  loaded: Loaded<unknown>;
  saveCsv(name: string): Promise<void>;
}

/** `first` is the prerendered page, which belongs to the default view. */
export function useBoard<View extends { page: number }, Answer>(
  kind: BoardKind<View>,
  first: Answer,
): BoardState<View, Answer> {
  const prerendered = useMemo(() => ({ view: kind.read(new URLSearchParams()), page: first }), []);
  const [view, change] = useView(kind, prerendered.view);
  const isLive = useLive();
  const ask = useMemo(() => isLive && connect(kind.start()), [isLive]) as Ask;
  const loaded = useLoaded(
    async (isWanted) => ({ page: await ask<Answer>({ view }, isWanted), view }),
    isLive && view,
  );
  const saveCsv = async (name: string): Promise<void> =>
    download(name, await ask<Blob>({ view, csv: true }));
  const shown = loaded.value ?? (kind.query(view) ? null : prerendered);
  const isBusy = !shown || kind.query(shown.view) !== kind.query(view);
  return { view, change, shown, isBusy, loaded, saveCsv };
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

  const show = (next: View, isNewEntry = false): void => {
    latest.current = next;
    setView(next);
    writeAddress(location.pathname + query(next), isNewEntry);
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
    show(read(initial));
    addEventListener("popstate", () => show(read(new URLSearchParams(location.search))));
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
    show(next, !isSameStep);
  };
  return [view, change];
}
