// What a page carries for its script, so that nothing need be fetched or read back from its text.
import type { VNode } from "preact";
import { packWords, unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { markAnswer, type Pool, poolFrom } from "./answers.ts";
import { PoolView } from "./PoolView.tsx";
import { PuzzleView } from "./PuzzleView.tsx";

/** An array, which is short in an attribute. A pool's own page has no center. */
type Packed = [letters: string, center: string, paged: string, words: string, masked: string[]];

export function packPage(pool: Pool, center: string, paged: string): Packed {
  const answers = [
    ...new Set(pool.puzzles.flatMap((one) => (one.center.includes(center) ? one.answers : []))),
  ];
  const common = new Set(answers.filter((answer) => answer.common).map(({ word }) => word));
  const words = packWords(answers.map(({ word }) => word).sort(), (word) => common.has(word));
  return [
    pool.letters,
    center,
    paged,
    words,
    answers.filter(({ masked }) => masked).map(({ word }) => word),
  ];
}

export function PackedPage({
  page: [letters, center, paged, packed, masked],
}: {
  page: Packed;
}): VNode {
  const { words, common } = unpackWords(packed);
  const pool = poolFrom(
    letters,
    words.map((word) => markAnswer(word, common.includes(word), masked.includes(word))),
  );
  const puzzle = pool.puzzles.find((one) => one.center === center);
  return puzzle ? (
    <PuzzleView pool={pool} puzzle={puzzle} paged={paged} />
  ) : (
    <PoolView pool={pool} paged={paged} />
  );
}
