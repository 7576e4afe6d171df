import { useState } from "preact/hooks";

/** The version of what is stored is part of the key. */
const PREFIX = "wordpeak/1/";

/**
 * Text that is still there when the player comes back later in the day. With no key, as in a
 * build, or where the browser refuses storage, it lasts as long as the page.
 */
export function useRemembered(key: string | null): [string, (text: string) => void] {
  const withStorage = (use: (storage: Storage, key: string) => string | null): string | null => {
    try {
      return key === null ? null : use(localStorage, PREFIX + key);
    } catch {
      return null;
    }
  };
  const [text, setText] = useState(() => withStorage((storage, name) => storage.getItem(name)));
  const remember = (typed: string): void => {
    setText(typed);
    withStorage((storage, name) => {
      if (typed) storage.setItem(name, typed);
      else storage.removeItem(name);
      return typed;
    });
  };
  return [text ?? "", remember];
}
