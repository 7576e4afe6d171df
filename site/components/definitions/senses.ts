// Turns a word's senses into a hint.
import { spell } from "../../setup.ts";
import type { Sense } from "./shards.ts";

const GAP = "____";

/** What an English word loses to become its stem, as BEES and TYING do. */
const ENDING = /(?<=..)(?:ies|ied|ying|ing|e[dnrs]|ly|[esy])$/;

/** These begin or end many words, and are never their stems. */
const SMALL_WORDS = /^(?:the|and|for|not|are|that|with|ion)$/;

/** A sense's text, with a gap for the word and for whatever shares its stem. */
export function hideWord(word: string, { base = word, text }: Sense): string {
  const hide = (other: string): string =>
    [word, base].some((secret) => givesAway(spell(other), secret)) ? GAP : other;
  return text.replace(/[\p{L}\p{M}]+/gu, hide);
}

function givesAway(other: string, secret: string): boolean {
  if (other === secret) return true;
  if (SMALL_WORDS.test(other)) return false;
  const start = Math.max(4, Math.floor(0.6 * Math.min(other.length, secret.length)));
  if (other.length >= start && secret.startsWith(other.slice(0, start))) return true;
  return holds(secret, other) || holds(other, secret);
}

/** Whether the part or its stem is in the whole. Three letters count only at either end. */
function holds(whole: string, part: string): boolean {
  const stem = part.replace(ENDING, "").replace(/(.)\1$/, "$1");
  return [part, part.replace(/[ds]$/, ""), stem].some((piece) =>
    piece.length > 3
      ? whole.includes(piece)
      : piece.length === 3 && (whole.startsWith(piece) || whole.endsWith(piece)),
  );
}
