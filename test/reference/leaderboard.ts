// A view of the leaderboard, one puzzle and one condition at a time. Shares no code with the site.
import { poolsOfPangrams, slowLeaderboard } from "./bee.ts";

export function slowView(list: { words: string[]; common: string[] }, exclude: string, view) {
  const words = view.common ? list.common : list.words;
  const board = slowLeaderboard(words, poolsOfPangrams(words, view.all ? "" : exclude));
  const has = (letters: string) => (letter: string) => letters.includes(letter);
  const between = (value: number, min: string, max: string) =>
    (min === "" || value >= Number(min)) && (max === "" || value <= Number(max));
  const hasGeniusPangram = ({ letters, score }) =>
    words
      .filter((word) => [...word].every(has(letters)) && [...letters].every(has(word)))
      .some((word) => word.length + 7 >= Math.round(0.7 * score));

  const lines = board
    .map((puzzle) => {
      const centers = board.filter(({ letters }) => letters === puzzle.letters);
      return {
        place: 1 + board.filter(({ score }) => score > puzzle.score).length,
        letters: puzzle.letters,
        center: puzzle.center,
        score: puzzle.score,
        words: puzzle.wordCount,
        pangrams: puzzle.pangramCount,
        perfect: puzzle.perfectCount,
        bingo: puzzle.bingo ? 1 : 0,
        spread: centers[0].score / centers[6].score,
      };
    })
    .filter(({ letters }) => [...view.letters].every(has(letters)))
    .filter(({ letters }) => ![...view.without].some(has(letters)))
    .filter(({ letters }) => view.apart === "" || ![...view.apart].every(has(letters)))
    .filter(({ center }) => view.center === "" || center === view.center)
    .filter(({ center }) => view.word === "" || view.word.includes(center))
    .filter(({ letters }) => [...view.word].every(has(letters)))
    .filter(() => view.word === "" || (view.word.length >= 4 && words.includes(view.word)))
    .filter(({ score }) => between(score, view.minScore, view.maxScore))
    .filter(({ words }) => between(words, view.minWords, view.maxWords))
    .filter(({ pangrams }) => between(pangrams, view.minPangrams, view.maxPangrams))
    .filter(({ perfect, bingo }) => (!view.perfect || perfect > 0) && (!view.bingo || bingo > 0))
    .filter((line) => !view.genius || hasGeniusPangram(line))
    .filter(
      (line, i, all) => !view.pools || all.findIndex((o) => o.letters === line.letters) === i,
    );

  const sign = view.order === "asc" ? 1 : -1;
  return lines.sort((a, b) => {
    if (a[view.sort] === b[view.sort]) return 0;
    return a[view.sort] < b[view.sort] ? -sign : sign;
  });
}
