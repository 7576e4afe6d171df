// Keeps pasted words from joining the words that are already in the box. A phone's keyboard pastes
// with no paste event, so a paste is detected by comparing the text before and after.

interface Paste {
  text: string;
  /** The range of the old text that the paste replaced. */
  start: number;
  end: number;
}

/** Null for typing, for a keyboard's corrections, and for undoing. */
export function findPaste(
  before: string,
  { value, selectionEnd }: HTMLTextAreaElement,
  { inputType = "", isComposing }: InputEvent,
  selected: [number, number] | null,
): Paste | null {
  if (isComposing || /^history|^delete|Replacement|Composition/.test(inputType)) return null;
  const caret = selectionEnd - (value.length - before.length);
  const [start, end] = selected && inputType !== "insertFromDrop" ? selected : [caret, caret];
  const text = value.slice(start, value.length - (before.length - end));
  const isInserted = value === before.slice(0, start) + text + before.slice(end);
  return isInserted && text.trim().length > 2 ? { text, start, end } : null;
}

/** Inserts a paste between spaces. If it would cut a word in two, it goes at the end instead. */
export function withPaste(before: string, { text, start, end }: Paste): string {
  const isInWord = (at: number): boolean =>
    at > 0 && /^[\p{L}\p{M}]{2}/u.test(before.slice(at - 1));
  const parts =
    isInWord(start) || isInWord(end)
      ? [before, text]
      : [before.slice(0, start), text, before.slice(end)];
  return joinWords(...parts);
}

/** The result ends with a space, so that the next word that is typed does not join the last one. */
export function joinWords(...parts: string[]): string {
  return parts.map((part) => part.replace(/\S$/, "$& ")).join("");
}
