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
