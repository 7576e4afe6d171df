// The Spelling Bee, straight from its rules. Shares no code with the pipeline.

const distinct = (word: string) => [...new Set(word)].sort().join("");

export function slowPuzzle(words: readonly string[], letters: string, center: string) {
  const answers = [...new Set(words)].filter(
    (word) =>
      word.length >= 4 && word.includes(center) && [...word].every((l) => letters.includes(l)),
  );
  const pangrams = answers.filter((word) => [...letters].every((l) => word.includes(l)));
  let score = 7 * pangrams.length;
  for (const word of answers) score += word.length === 4 ? 1 : word.length;
  return {
    letters,
    center,
    score,
    wordCount: answers.length,
    pangramCount: pangrams.length,
    perfectCount: pangrams.filter((word) => word.length === 7).length,
    bingo: [...letters].every((l) => answers.some((word) => word.startsWith(l))),
  };
}

/** The pools that some word is a pangram of. */
export function poolsOfPangrams(words: readonly string[], exclude: string) {
  return [...new Set(words.map(distinct))].filter(
    (letters) => letters.length === 7 && ![...exclude].some((l) => letters.includes(l)),
  );
}

/** Every way to choose `size` of the letters. */
export function everyPool(alphabet: string, size = 7): string[] {
  if (size === 0) return [""];
  return [...alphabet].flatMap((letter, i) =>
    everyPool(alphabet.slice(i + 1), size - 1).map((rest) => letter + rest),
  );
}

export function slowLeaderboard(words: readonly string[], pools: readonly string[]) {
  // The one shortcut: a word can fit a pool only if the pool has its first two letters.
  const byStart = new Map<string, string>();
  for (const word of words) {
    byStart.set(word.slice(0, 2), `${byStart.get(word.slice(0, 2)) ?? ""}${word}\n`);
  }
  const before = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
  return pools
    .flatMap((letters) => {
      const starts = [...letters].flatMap((a) => [...letters].map((b) => a + b));
      const spelled = new RegExp(`^[${letters}]+$`, "gm");
      const fitting = starts.flatMap((start) => byStart.get(start)?.match(spelled) ?? []);
      return [...letters].map((center) => slowPuzzle(fitting, letters, center));
    })
    .sort((a, b) => b.score - a.score || before(a.letters + a.center, b.letters + b.center));
}

/** For each usable word, the puzzles of these pools that accept it, counted one by one. */
export function slowWordValues(words: readonly string[], pools: readonly string[]) {
  return words
    .filter((word) => word.length >= 4 && distinct(word).length <= 7)
    .map((word) => {
      const letters = [...distinct(word)];
      const points = (word.length === 4 ? 1 : word.length) + (letters.length === 7 ? 7 : 0);
      let puzzles = 0;
      for (const pool of pools) {
        if (!letters.every((letter) => pool.includes(letter))) continue;
        for (const center of pool) if (word.includes(center)) puzzles++;
      }
      return { word, points, pangram: letters.length === 7, puzzles, total: points * puzzles };
    })
    .sort((a, b) => b.total - a.total);
}
