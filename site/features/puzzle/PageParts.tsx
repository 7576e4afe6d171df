// The parts of a pool's or a puzzle's page that need no script: its title and the links at its foot.
import type { VNode } from "preact";
import { puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber } from "../../setup.ts";
import { poolUrl, puzzleUrl } from "../../urls.ts";
import type { Pool } from "./answers.ts";
import { describePool } from "./PoolView.tsx";
import type { Swap } from "./pools.ts";

const t = messages("puzzlePage");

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
  if (puzzle)
    return {
      title: t.title({ name: puzzleName(puzzle) }),
      description: t.description(puzzle.full),
    };
  const letters = capitals(pool.letters);
  return {
    title: t.poolTitle({ letters }),
    description: `${t.poolDescription({ letters })} ${describePool(pool)}`,
  };
}

/** `swaps` is absent while the lookup has not loaded them. */
export function PageFoot(
  props: Props & { swaps?: Swap[]; pagedIn(letters: string): string },
): VNode {
  const { swaps, pool, center, pagedIn } = props;
  const linkTo = (letters: string, to: string | null): string =>
    to
      ? puzzleUrl({ letters, center: to }, pagedIn(letters).includes(to))
      : poolUrl(letters, pagedIn(letters) !== "");
  return (
    <>
      {center && <h2>{t.otherCenters()}</h2>}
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
      <h2>{t.neighbors()}</h2>
      {swaps?.length === 0 && <p>{t.noNeighbor()}</p>}
      <ul class="swaps">
        {swaps?.map(({ from, to }) => (
          <li>
            <b>{t.swap({ letter: capitals(from) })}</b>
            {to.map(([letter, letters]) => (
              // A link keeps the center. If the center is swapped out, the new letter is the center.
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
