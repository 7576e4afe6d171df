import fc from "fast-check";

const ALPHABET = "abcd";

/** Games of up to seven tiles. Words may repeat a letter, or need one that the bag lacks. */
export const smallGames = fc
  .record({
    words: fc.array(
      fc.string({ unit: fc.constantFrom(..."aaabbccd"), minLength: 1, maxLength: 5 }),
      {
        maxLength: 30,
        size: "max",
      },
    ),
    tiles: fc.array(fc.constantFrom(..."aabbcdd??z"), { minLength: 1, maxLength: 7, size: "max" }),
    points: fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 5, maxLength: 5 }),
  })
  .filter(({ tiles }) => tiles.filter((tile) => tile === "?").length <= 3)
  .map(({ words, tiles, points }) => gameOf(words, tiles, points));

/** A game, and one of its full rows. */
export const smallGamesWithRows = smallGames.chain((game) => {
  const lettered = Object.entries(game.bag.tiles).flatMap(([letter, { count }]) => [
    ...letter.repeat(count),
  ]);
  const { blanks } = game.bag;
  return fc
    .array(fc.constantFrom(...ALPHABET.toUpperCase()), { minLength: blanks, maxLength: blanks })
    .chain((named) =>
      fc.shuffledSubarray([...lettered, ...named], { minLength: lettered.length + blanks }),
    )
    .map((row) => ({ game, row: row.join("") }));
});

/** Games of up to eight tiles whose words form a cycle, as UPGROW and GROWNUP do. */
export const subtourGames = fc
  .record({
    circle: fc.shuffledSubarray([..."aabbcd"], { minLength: 3, maxLength: 5 }),
    length: fc.integer({ min: 3, max: 5 }),
    others: fc.array(
      fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 2, maxLength: 3 }),
      { maxLength: 3 },
    ),
    more: fc.array(fc.constantFrom(..."abcd?"), { maxLength: 3, size: "max" }),
    points: fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 5, maxLength: 5 }),
  })
  .map(({ circle, length, others, more, points }) => {
    const round = circle.map((_, at) =>
      circle
        .join("")
        .repeat(3)
        .slice(at, at + length),
    );
    return gameOf([...round, ...others], [...circle, ...more], points);
  });

/** Games whose words repeat letters that the bag has few of, so that blanks must stand in. */
export const scarceGames = fc
  .record({
    words: fc.array(fc.string({ unit: fc.constantFrom(..."aabbc"), minLength: 2, maxLength: 5 }), {
      minLength: 1,
      maxLength: 6,
    }),
    tiles: fc.subarray([..."aabc"], { minLength: 2 }),
    blanks: fc.integer({ min: 1, max: 3 }),
    points: fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 5, maxLength: 5 }),
  })
  .map(({ words, tiles, blanks, points }) =>
    gameOf(words, [...tiles, ..."?".repeat(blanks)], points),
  );

export function gameOf(words: string[], tiles: string[], points: number[]) {
  const count = (kind: string) => tiles.filter((tile) => tile === kind).length;
  const lettered = [..."abcdz"]
    .map((letter, index) => [letter, { count: count(letter), points: points[index] }] as const)
    .filter(([, tile]) => tile.count > 0);
  const bag = { tiles: Object.fromEntries(lettered), blanks: count("?") };
  return { words: [...new Set(words)].sort(), alphabet: ALPHABET, bag };
}
