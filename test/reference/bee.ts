// The Spelling Bee and its kin, straight from their rules. Shares no code with the pipeline.

const BEE = { letters: 7, reuse: true, minLength: 4, points: { 4: 1 }, pangramBonus: 7 };

const distinct = (word: string) => [...new Set(word)].sort().join("");
const count = (letter: string, text: string) => text.split(letter).length - 1;

function canSpell(word: string, letters: string, { reuse, minLength }) {
  const isHeld = (l: string) => (reuse ? letters.includes(l) : count(l, word) <= count(l, letters));
  return word.length >= minLength && [...word].every(isHeld);
}

export function slowPuzzle(words: readonly string[], letters: string, center: string, rules = BEE) {
  const answers = [...new Set(words)].filter(
    (word) => word.includes(center) && canSpell(word, letters, rules),
  );
  const pangrams = answers.filter((word) =>
    [...letters].every((l) => count(l, word) >= count(l, letters)),
  );
  let score = rules.pangramBonus * pangrams.length;
  for (const { length } of answers) {
    score += typeof rules.points === "number" ? rules.points : (rules.points[length] ?? length);
  }
  return {
    letters,
    center,
    score,
    wordCount: answers.length,
    pangramCount: pangrams.length,
    perfectCount: pangrams.filter((word) => word.length === letters.length).length,
    bingo: [...letters].every((l) => answers.some((word) => word.startsWith(l))),
  };
}

/** The pools that some word is a pangram of. */
export function poolsOfPangrams(words: readonly string[], exclude: string, rules = BEE) {
  const pools = words
    .filter((word) => word.length >= rules.minLength)
    .map((word) => (rules.reuse ? distinct(word) : [...word].sort().join("")));
  return [...new Set(pools)].filter(
    (pool) => pool.length === rules.letters && ![...exclude].some((l) => pool.includes(l)),
  );
}

/** Every way to choose `size` of the letters. */
export function everyPool(alphabet: string, size = 7): string[] {
  if (size === 0) return [""];
  return [...alphabet].flatMap((letter, i) =>
    everyPool(alphabet.slice(i + 1), size - 1).map((rest) => letter + rest),
  );
}

export function slowLeaderboard(words: readonly string[], pools: readonly string[], rules = BEE) {
  // The one shortcut: a word can fit a pool only if the pool has its first two letters.
  const byStart = new Map<string, string>();
  for (const word of words) {
    byStart.set(word.slice(0, 2), `${byStart.get(word.slice(0, 2)) ?? ""}${word}\n`);
  }
  const before = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
  return pools
    .flatMap((letters) => {
      const centers = [...distinct(letters)];
      const starts = centers.flatMap((a) => centers.map((b) => a + b));
      const spelled = new RegExp(`^[${letters}]+$`, "gm");
      const fitting = starts.flatMap((start) => byStart.get(start)?.match(spelled) ?? []);
      return centers.map((center) => slowPuzzle(fitting, letters, center, rules));
    })
    .sort((a, b) => b.score - a.score || before(a.letters + a.center, b.letters + b.center));
}

/** For each word that any pool could take, the puzzles of these pools that do, counted one by one. */
export function slowWordValues(words: readonly string[], pools: readonly string[], rules = BEE) {
  const sizeOf = (word: string) => (rules.reuse ? distinct(word) : word).length;
  return words
    .filter((word) => word.length >= rules.minLength && sizeOf(word) <= rules.letters)
    .map((word) => {
      const pangram = sizeOf(word) === rules.letters;
      const own = { ...rules, pangramBonus: pangram ? rules.pangramBonus : 0 };
      const points = slowPuzzle([word], rules.reuse ? distinct(word) : word, word[0], own).score;
      let puzzles = 0;
      for (const pool of pools.filter((pool) => canSpell(word, pool, rules))) {
        for (const center of distinct(pool)) if (word.includes(center)) puzzles++;
      }
      return { word, points, pangram, puzzles, total: points * puzzles };
    })
    .sort((a, b) => b.total - a.total);
}
