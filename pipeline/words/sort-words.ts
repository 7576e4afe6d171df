// Sorts words and finds the repeats. Array.sort is slow on a large list, so this is a radix sort: it
// groups the words by their first letter, then each group by the second letter, and so on.

/** A group with fewer words than this is sorted directly. */
const SMALL_GROUP = 32;

/** The distinct words by code unit, and the indexes of the repeats. All must be in the alphabet. */
export function sortWords(given: string[], alphabet: string) {
  const words: string[] = [];
  const repeats: number[] = [];
  if (given.every((word, at) => at === 0 || given[at - 1] < word)) return { words: given, repeats };
  const placeOf = new Uint8Array(2 ** 16);
  for (let at = 0; at < alphabet.length; at++) placeOf[alphabet.charCodeAt(at)] = at;

  const keep = (index: number): void => {
    if (given[index] === words.at(-1)) repeats.push(index);
    else words.push(given[index]);
  };
  const compare = (a: number, b: number): number => {
    if (given[a] === given[b]) return a - b;
    return given[a] < given[b] ? -1 : 1;
  };
  /** The group holds the indexes of words whose first `depth` letters are the same. */
  const sortGroup = (group: number[], depth: number): void => {
    if (group.length < SMALL_GROUP) {
      group.sort(compare).forEach(keep);
      return;
    }
    const byLetter: number[][] = Array.from(alphabet, () => []);
    for (const index of group) {
      const word = given[index];
      // A word that ends here comes before all the longer ones.
      if (word.length === depth) keep(index);
      else byLetter[placeOf[word.charCodeAt(depth)]].push(index);
    }
    for (const next of byLetter) if (next.length > 0) sortGroup(next, depth + 1);
  };
  sortGroup(
    given.map((_, index) => index),
    0,
  );
  return { words, repeats: repeats.sort((a, b) => a - b) };
}
