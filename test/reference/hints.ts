// The Times's hints page and the best fit to it, the slow and obvious way. Shares no code with the
// pipeline.

const isPangram = (word: string) => new Set(word).size === 7;

export function slowPoints(words: string[]) {
  const points = (word: string) =>
    (word.length === 4 ? 1 : word.length) + (isPangram(word) ? 7 : 0);
  return words.reduce((sum, word) => sum + points(word), 0);
}

/** How many words have each first letter and length, and each start. */
export function slowPlaces(words: string[]) {
  const count = (placeOf: (word: string) => string) => {
    const places: Record<string, number> = {};
    for (const word of words) places[placeOf(word)] = (places[placeOf(word)] ?? 0) + 1;
    return places;
  };
  return { cells: count((w) => w[0] + w.length), starts: count((w) => w.slice(0, 2)) };
}

/** As the Times lays it out. */
export function writeHintsPage(letters: string, center: string, answers: string[]) {
  const lengths = [...new Set(answers.map((word) => word.length))].sort((a, b) => a - b);
  const firsts = [...new Set(answers.map((word) => word[0]))].sort();
  const row = (label: string, words: string[]) => {
    const counts = lengths.map((length) => words.filter((w) => w.length === length).length || "-");
    return [`${label}:`, ...counts, words.length].join("\t");
  };
  const startingWith = (start: string) => answers.filter((word) => word.startsWith(start));
  const starts = (letter: string) =>
    Object.entries(slowPlaces(startingWith(letter).sort()).starts).map((entry) => entry.join("-"));
  const pangrams = answers.filter(isPangram);
  const perfect = pangrams.filter((word) => word.length === 7).length;
  return [
    "Center letter is in bold.",
    [center, ...letters.replace(center, "")].join(" ").toUpperCase(),
    `WORDS: ${answers.length}, POINTS: ${slowPoints(answers)}, PANGRAMS: ${pangrams.length}` +
      (perfect ? ` (${perfect} Perfect)` : "") +
      (firsts.length === 7 ? ", BINGO" : ""),
    ["", ...lengths, "Σ"].join("\t"),
    ...firsts.map((letter) => row(letter.toUpperCase(), startingWith(letter))),
    row("Σ", answers),
    "Two letter list:",
    ...firsts.map((letter) => starts(letter).join(" ").toUpperCase()),
  ].join("\n");
}

/** The weight of the heaviest set of words that overfills no place, by trying every set. */
export function slowHeaviest(words: { word: string; weight: number }[], room: object) {
  let best = 0;
  for (let set = 0; set < 2 ** words.length; set++) {
    const chosen = words.filter((_, index) => set & (1 << index));
    const { cells, starts } = slowPlaces(chosen.map(({ word }) => word));
    if (Object.entries({ ...cells, ...starts }).some(([place, n]) => n > room[place])) continue;
    best = Math.max(
      best,
      chosen.reduce((sum, { weight }) => sum + weight, 0),
    );
  }
  return best;
}
