import type { VNode } from "preact";
import type { Pool } from "./answers.ts";
import { PoolView } from "./PoolView.tsx";
import { PuzzleView } from "./PuzzleView.tsx";

/** The interactive part of a pool's or a puzzle's page. `paged` has the centers that have pages. */
export function PageTop(props: { pool: Pool; center: string | null; paged: string }): VNode {
  const { pool, center, paged } = props;
  const puzzle = pool.puzzles.find((one) => one.center === center);
  return puzzle ? (
    <PuzzleView pool={pool} puzzle={puzzle} paged={paged} />
  ) : (
    <PoolView pool={pool} paged={paged} />
  );
}
