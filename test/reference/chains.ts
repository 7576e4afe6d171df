// Chains, grown forward a letter at a time. Shares no code with the pipeline.

/** The words that chains reach: those of two letters first, then three, and so on. */
export function slowChainLevels(words: readonly string[]) {
  const letters = [...new Set(words.join(""))];
  const levels: string[][] = [];
  let level = words.filter((word) => word.length === 2);
  while (level.length > 0) {
    levels.push([...new Set(level)].sort());
    level = [...new Set(level)]
      .flatMap((word) => letters.flatMap((letter) => [letter + word, word + letter]))
      .filter((word) => words.includes(word));
  }
  return levels;
}
