import type { JSX } from "preact";
import { capitals } from "../../setup.ts";
import { Markup } from "../Markup.tsx";
import { maskedWordHtml } from "./masked-word.ts";

/** A word of the list in capitals, or the button that stands for it. */
export function Word({ word, masked }: { word: string; masked: boolean }): JSX.Element {
  if (!masked) return <span>{capitals(word)}</span>;
  return <Markup as="span" html={maskedWordHtml(word)} />;
}
