// The tile row, word by word and row by row. Shares no code with the pipeline.

export interface SlowGame {
  words: readonly string[];
  alphabet: string;
  bag: { tiles: Record<string, { count: number; points: number }>; blanks: number };
}

export function slowRowScore({ words, bag }: SlowGame, row: string) {
  const letters = row.toLowerCase();
  let score = 0;
  for (const word of new Set(words)) {
    if (word.length < 2) continue;
    let best = 0;
    for (let at = letters.indexOf(word); at >= 0; at = letters.indexOf(word, at + 1)) {
      const tiles = [...row.slice(at, at + word.length)];
      best = Math.max(
        best,
        tiles.reduce((sum, tile) => sum + (bag.tiles[tile]?.points ?? 0), 0),
      );
    }
    score += best;
  }
  return score;
}

/** The bag's tiles, sorted, with `?` for a blank. */
export function slowBagTiles({ bag }: SlowGame) {
  const lettered = Object.entries(bag.tiles).map(([letter, { count }]) => letter.repeat(count));
  return [...lettered.join(""), ..."?".repeat(bag.blanks)].sort().join("");
}

/** The same for a row. */
export function slowRowTiles(row: string) {
  return [...row]
    .map((tile) => (tile === tile.toLowerCase() ? tile : "?"))
    .sort()
    .join("");
}

/** The score of the best row, by trying them all. */
export function slowOptimum(game: SlowGame, row = "", left = slowBagTiles(game)): number {
  if (left === "") return slowRowScore(game, row);
  const scores = [...new Set(left)].flatMap((tile) =>
    [...(tile === "?" ? game.alphabet.toUpperCase() : tile)].map((written) =>
      slowOptimum(game, row + written, left.replace(tile, "")),
    ),
  );
  return Math.max(...scores);
}

export interface SlowPrices {
  tiles: Record<string, number>;
  words: Record<string, number>;
  cuts: { word: string; states: string[]; bonus: number }[];
}

/**
 * For each state that the bag can spell, written as a row is, the most that a walk from the empty
 * state back to it gains if it steps into that state. Null if some such walk gains anything.
 */
export function slowBestWalks(game: SlowGame, prices: SlowPrices) {
  const held = slowBagTiles(game);
  const isSupplied = (text: string) => {
    const tiles = slowRowTiles(text);
    return [...tiles].every((tile) => tiles.split(tile).length <= held.split(tile).length);
  };
  const written = [...new Set(held.replaceAll("?", "") + game.alphabet.toUpperCase())];
  const isBeginning = (text: string) =>
    text.length < 2 || game.words.some((word) => word.startsWith(text.toLowerCase()));
  const states = [""];
  for (const state of states) {
    states.push(
      ...written
        .map((tile) => state + tile)
        .filter((text) => isBeginning(text) && isSupplied(text)),
    );
  }

  const endings = (text: string) => Array.from(text, (_, at) => text.slice(at));
  const bonus = (from: string, to: string) =>
    prices.cuts.reduce((sum, { word, states, bonus }) => {
      const isInside = (text: string) =>
        text !== "" && (states.includes(text) || text.toLowerCase().endsWith(word));
      return sum + (isInside(to) && !isInside(from) ? bonus : 0);
    }, 0);
  const earning = (text: string) => {
    const word = text.toLowerCase();
    if (text.length < 2 || !game.words.includes(word)) return 0;
    const points = [...text].reduce((sum, tile) => sum + (game.bag.tiles[tile]?.points ?? 0), 0);
    return Math.max(0, 1000 * points - (prices.words[word] ?? 0));
  };
  const steps = states.slice(1).map((to) => {
    const from = to.slice(0, -1);
    const earned = endings(to).reduce((sum, text) => sum + earning(text), 0);
    return {
      from,
      to,
      gain: earned - (prices.tiles[slowRowTiles(to.slice(-1))] ?? 0) + bonus(from, to),
    };
  });
  const drops = states.slice(1).map((from) => {
    const to =
      endings(from)
        .slice(1)
        .find((text) => states.includes(text)) ?? "";
    return { from, to, gain: bonus(from, to) };
  });

  const [soFar, toCome] = [0, 0].map(
    () => new Map(states.map((state) => [state, state ? -Infinity : 0])),
  );
  for (let round = 0, changed = true; changed; round++) {
    // Only a cycle that gains can improve a walk for longer than this.
    if (round > 2 * states.length) return null;
    changed = false;
    for (const { from, to, gain } of [...steps, ...drops]) {
      changed ||=
        soFar.get(from) + gain > soFar.get(to) || gain + toCome.get(to) > toCome.get(from);
      soFar.set(to, Math.max(soFar.get(to), soFar.get(from) + gain));
      toCome.set(from, Math.max(toCome.get(from), gain + toCome.get(to)));
    }
  }
  return new Map(steps.map(({ from, to, gain }) => [to, soFar.get(from) + gain + toCome.get(to)]));
}
