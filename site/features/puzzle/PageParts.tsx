// A pool's or a puzzle's page: its top, which answers to the reader, and its foot of plain links.
import type { VNode } from "preact";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { capitals, SITE } from "../../setup.ts";
import { poolUrl, puzzleUrl } from "../../urls.ts";
import type { Pool } from "./answers.ts";
import type { Catalog } from "./catalog.ts";
import { describePool, PoolView } from "./PoolView.tsx";
import { PuzzleView, puzzleTitle } from "./PuzzleView.tsx";

interface Props {
  pool: Pool;
  /** Null on the pool's own page. */
  center: string | null;
}

export function describePage(
  pool: Pool,
  center: string | null,
): Record<"title" | "description", string> {
  const puzzle = pool.puzzles.find((one) => one.center === center);
  const title = puzzle ? puzzleTitle(puzzle) : capitals(pool.letters);
  if (!puzzle)
    return {
      title,
      description: `The seven Spelling Bee puzzles of ${title}. ${describePool(pool)}`,
    };
  const worth = `${counted(puzzle.full.score, "point")} from ${counted(puzzle.full.wordCount, "word")}`;
  return { title, description: `Spelling Bee hints, ranks and answers: ${worth}.` };
}

/** `paged` has the pool's centers that have pages. */
export function PageTop({ pool, center, paged }: Props & { paged: string }): VNode {
  const puzzle = pool.puzzles.find((one) => one.center === center);
  return puzzle ? (
    <PuzzleView pool={pool} puzzle={puzzle} paged={paged} />
  ) : (
    <PoolView pool={pool} paged={paged} />
  );
}

export function PageFoot(
  props: Props & { catalog: Catalog; pagedIn(letters: string): string },
): VNode {
  const { catalog, pool, center, pagedIn } = props;
  const linkTo = (letters: string, to: string | null): string =>
    to
      ? puzzleUrl({ letters, center: to }, pagedIn(letters).includes(to))
      : poolUrl(letters, pagedIn(letters) !== "");
  const swaps = swapsOf(pool, catalog);
  return (
    <>
      {center && <h2>Other centers</h2>}
      {center && (
        <p class="centers">
          {pool.puzzles
            .filter((other) => other.center !== center)
            .map((other) => (
              <a href={linkTo(other.letters, other.center)}>
                <b>{capitals(other.center)}</b> {formatNumber(other.full.score)}
              </a>
            ))}
        </p>
      )}
      <h2>One letter away</h2>
      {swaps.length === 0 && <p>No standard pool is one letter away.</p>}
      <ul class="swaps">
        {swaps.map(({ from, to }) => (
          <li>
            <b>{`Swap ${capitals(from)} for`}</b>
            {to.map(({ letter, letters }) => (
              // A link keeps the center, or gives its place to the letter that replaces it.
              <a href={linkTo(letters, center && !letters.includes(center) ? letter : center)}>
                {capitals(letter)}
              </a>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}

type Swaps = { from: string; to: { letter: string; letters: string }[] }[];

/** Each of a pool's pages asks for the same. */
const known = new WeakMap<Pool, Swaps>();

/** The standard pools that are one swap away: `from` goes out, and one of `to` comes in. */
function swapsOf(pool: Pool, { standardPools }: Catalog): Swaps {
  const swapsFrom = (from: string): Swaps => {
    const kept = pool.letters.replace(from, "");
    const to = [...SITE.alphabet.replace(from, "")]
      .map((letter) => ({ letter, letters: [...kept, letter].sort().join("") }))
      .filter(({ letters }) => standardPools.has(letters));
    return to.length > 0 ? [{ from, to }] : [];
  };
  if (!known.has(pool)) known.set(pool, [...new Set(pool.letters)].flatMap(swapsFrom));
  return known.get(pool) as Swaps;
}
