// What a page carries for its script, so that nothing need be fetched or read back from its text.
import type { VNode } from "preact";
import { packWords } from "../../../pipeline/artifacts/front-coding.ts";
import { type MarkedAnswer, markAnswer } from "../../../pipeline/bee/answers.ts";
import { unpackMarked } from "../../components/marks.ts";
import { SITE } from "../../setup.ts";
import { type Pool, poolFrom } from "./answers.ts";
import { PoolView } from "./PoolView.tsx";
import { PuzzleView } from "./PuzzleView.tsx";

/** Its parts are joined by slashes, which is short in an attribute. A pool's own page has no center. */
export function packPage(pool: Pool, center: string, paged: string): string {
  const { answers } = pool.puzzles.find((one) => one.center === center) ?? pool;
  const wordsOf = (some: MarkedAnswer[]): string[] => some.map(({ word }) => word);
  const packed = packWords(wordsOf(answers), (_, at) => answers[at].common);
  const spellings = packWords(
    answers.filter((answer) => answer.spellings).flatMap((answer) => answer.spellings ?? []),
    () => false,
  );
  const masked = wordsOf(answers.filter((answer) => answer.masked));
  const rude = wordsOf(answers.filter((answer) => answer.rude));
  return [pool.letters, center, paged, packed, spellings, masked, rude].join("/");
}

export function PackedPage({ page }: { page: string }): VNode {
  const [letters, center, paged, packed, spellings, masked, rude] = page.split("/");
  const { words, marks } = unpackMarked({
    beeWords: { packed, spellings, bonus: [] },
    masked: { words: masked.split(","), rude: rude.split(",") },
  });
  const pool = poolFrom(
    letters,
    words.map((word) => markAnswer(word, marks, SITE.rules)),
  );
  const puzzle = pool.puzzles.find((one) => one.center === center);
  return puzzle ? (
    <PuzzleView pool={pool} puzzle={puzzle} paged={paged} />
  ) : (
    <PoolView pool={pool} paged={paged} />
  );
}
