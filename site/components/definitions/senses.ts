// Turns a word's senses into a hint.

import type { Sense } from "../../../pipeline/artifacts/definition-shards.ts";
import { spell } from "../../setup.ts";

const GAP = "____";

/** What an English word loses to become its stem, as BEES and TYING do. */
const ENDING = /(?<=..)(?:ies|ied|ying|ing|e[dnrs]|ly|[esy])$/;

/** These begin or end many words, and are never their stems. */
const SMALL_WORDS = /^(?:the|and|for|not|are|that|with|ion)$/;

/** A definition such as "in a ____ manner", which has only these words left, is useless as a hint. */
const FILLERS = new Set(
  `a an the of or and to in into on by for with as at from is are be being been that who which it its
  one someone something somebody person thing act action state quality property condition process
  result instance manner way degree extent not no without having characterized characteristic
  relating related pertaining resembling like make made become cause capable able can again very`.split(
    /\s+/,
  ),
);

/** The sense that a hint gives, with the word hidden, unless that leaves nothing to go on. */
export function clueFor(word: string, senses: readonly Sense[]): Sense | undefined {
  const sense = senses.find(({ isClue }) => isClue);
  if (!sense) return undefined;
  const text = hideWord(word, sense);
  const left = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return left.some((other) => !FILLERS.has(other)) ? { ...sense, text } : undefined;
}

/** A sense's text, with a gap for the word and for whatever shares its stem. */
export function hideWord(word: string, { base = word, text }: Sense): string {
  const hide = (other: string): string =>
    [word, base].some((secret) => givesAway(spell(other), secret)) ? GAP : other;
  return text.replace(/[\p{L}\p{M}]+/gu, hide);
}

function givesAway(other: string, secret: string): boolean {
  if (other === secret) return true;
  if (SMALL_WORDS.test(other)) return false;
  // Words that begin alike, such as NATION and NATIVE, count as related.
  const start = Math.max(4, Math.floor(0.6 * Math.min(other.length, secret.length)));
  if (other.length >= start && secret.startsWith(other.slice(0, start))) return true;
  return holds(secret, other) || holds(other, secret);
}

/** Whether `whole` contains `part` or its stem. Three letters count only at the start or the end. */
function holds(whole: string, part: string): boolean {
  const stem = part.replace(ENDING, "").replace(/(.)\1$/, "$1");
  return [part, part.replace(/[ds]$/, ""), stem].some((piece) =>
    piece.length > 3
      ? whole.includes(piece)
      : piece.length === 3 && (whole.startsWith(piece) || whole.endsWith(piece)),
  );
}
