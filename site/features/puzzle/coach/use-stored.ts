import { useLayoutEffect, useState } from "preact/hooks";
import { readStorage, updateStorage, watchStorage } from "../../../components/storage.ts";

export type Update<Value> = (change: (value: Value) => Value) => void;

/** Stored text, which follows changes in any tab. */
export function useStored(key: string): [string, Update<string>] {
  const [, setSeen] = useState(() => readStorage(key));
  useLayoutEffect(() => watchStorage(() => setSeen(readStorage(key))), [key]);
  return [readStorage(key), (change) => updateStorage(key, change)];
}

/** The same for an object. What is missing from it, or cannot be read, is as in `empty`. */
export function useStoredJson<Value extends object>(
  key: string,
  empty: Value,
): [Value, Update<Value>] {
  const [text, update] = useStored(key);
  const parse = (stored: string): Value => {
    try {
      return { ...empty, ...JSON.parse(stored) };
    } catch {
      return empty;
    }
  };
  return [parse(text), (change) => update((stored) => JSON.stringify(change(parse(stored))))];
}
