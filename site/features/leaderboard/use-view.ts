// Keeps the view in the address. Each choice is a step for Back, and so is a run of typing in one
// field, rather than each of its keys.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DEFAULT_VIEW, readView, type View, viewQuery } from "../../../pipeline/bee/search/view.ts";

/** `typedIn` names the field, if the change is a keystroke. */
export type SetView = (view: View, typedIn?: string) => void;

export function useView(initial: View): [View, SetView] {
  // Hydrating changes nothing in the page, so it has to start from the view that was rendered.
  const [view, setView] = useState(DEFAULT_VIEW);
  const typingIn = useRef<string>();

  useLayoutEffect(() => {
    setView(initial);
    const restore = (): void => {
      typingIn.current = undefined;
      setView(readView(new URLSearchParams(location.search)));
    };
    addEventListener("popstate", restore);
    return () => removeEventListener("popstate", restore);
  }, []);

  const change: SetView = (next, typedIn) => {
    setView(next);
    const query = viewQuery(next);
    if (query === location.search) return;
    const sameStep = typedIn !== undefined && typedIn === typingIn.current;
    history[sameStep ? "replaceState" : "pushState"](null, "", location.pathname + query);
    typingIn.current = typedIn;
  };
  return [view, change];
}
