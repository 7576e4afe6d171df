// A chain starts with a two-letter word and adds one letter at a time, to the front or the back.
// Every step is a word.

export const CHAIN_START_LENGTH = 2;

export interface Chain {
  word: string;
  /** The words of the chain, shortest first, ending with `word`. */
  steps: string[];
}

/** The two strings that one step could have grown into this word. */
export function previousSteps(word: string): [string, string] {
  return [word.slice(0, -1), word.slice(1)];
}

/** A chain that ends in the word, or null if there is none. */
export function chainTo(word: string, isWord: (text: string) => boolean): Chain | null {
  const deadEnds = new Set<string>();
  const stepsTo = (text: string): string[] | null => {
    if (text.length < CHAIN_START_LENGTH || deadEnds.has(text) || !isWord(text)) return null;
    if (text.length === CHAIN_START_LENGTH) return [text];
    for (const previous of previousSteps(text)) {
      const steps = stepsTo(previous);
      if (steps) return [...steps, text];
    }
    deadEnds.add(text);
    return null;
  };
  const steps = stepsTo(word);
  return steps && { word, steps };
}
