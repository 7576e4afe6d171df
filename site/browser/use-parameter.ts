import { useState } from "preact/hooks";

/** Text that lives in one parameter of the page's address, so that the address can be shared. */
export function useParameter(name: string): [string, (text: string) => void] {
  const [text, setText] = useState(new URLSearchParams(location.search).get(name) ?? "");
  const change = (next: string): void => {
    setText(next);
    const url = new URL(location.href);
    if (next) url.searchParams.set(name, next);
    else url.searchParams.delete(name);
    history.replaceState(null, "", url);
  };
  return [text, change];
}
