// A page carries its own words in a packed string, so that its script has nothing to fetch.
import type { VNode } from "preact";
import { packWords } from "../../../pipeline/artifacts/front-coding.ts";
import { type MarkedAnswer, markAnswer } from "../../../pipeline/bee/answers.ts";
import { unpackMarked } from "../../components/marks.ts";
import { SITE } from "../../setup.ts";
import { type Pool, poolFrom } from "./answers.ts";
import { PageTop } from "./PageTop.tsx";

/** Slashes join the parts, as they need no escaping in HTML. `center` is empty for a pool's page. */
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
  return <PageTop pool={pool} center={center} paged={paged} />;
}
