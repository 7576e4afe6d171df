// Solves one machine's share of a proof. The open cases of a certificate are independent, so many
// machines can work on them at once. A later `tiles solve` merges their files.
import { findBestRow, type Records } from "../../records/records.ts";
import { type FoundRow, foundRow } from "../../records/rows.ts";
import { isFor, makeRecordsFolder } from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import { openCases } from "../../tiles/solve/open-cases.ts";
import { checkProofSize } from "../../tiles/solve/size.ts";
import type { CaseTree } from "../../tiles/solve/tree.ts";
import { findEarlierProof } from "./earlier-proof.ts";
import { newPartFile, type PartNumber } from "./part-files.ts";
import { growOnThreads, type SolveLimits } from "./solve-threads.ts";

/** How many of its `cases` a part has `closed`, and the best row that it knows of. */
type SolvedPart = { path: string; cases: number; closed: number; row: string; score: number };

/** Writes a new file, and changes no other. */
export async function solvePart(
  records: Records,
  part: PartNumber,
  limits: SolveLimits,
  reporter: Reporter,
): Promise<SolvedPart> {
  const { game } = records;
  checkProofSize(game);
  await makeRecordsFolder(records);
  let best: FoundRow = findBestRow(records);
  const base = records.record && (await findEarlierProof(records, best.score, reporter));
  if (!base || !isFor(records, base)) {
    throw new InputError(
      `Parts share out the open cases of a certificate for this list and bag. Run "tiles bound --splits ${8 * part.count}" first.`,
    );
  }
  // A case with a higher ceiling takes more work, so the parts take turns in that order.
  const share = openCases(game, base, best.score)
    .sort((a, b) => b.ceiling - a.ceiling)
    .filter((_, turn) => turn % part.count === part.index - 1)
    .map(({ at }) => at);

  const { path, write } = newPartFile(records, base, part);
  await write(best.row, []);
  if (share.length === 0) return { path, cases: 0, closed: 0, row: best.row, score: best.score };

  const plan = {
    blanksFollowed: base.blanksFollowed,
    score: best.score,
    guess: base.prices,
    oldCases: base.cases,
    trustsOld: true,
    share,
    onRow(row: string): void {
      best = foundRow(game, row, { method: "solve" });
    },
  };
  const save = (tree: CaseTree): Promise<void> => write(best.row, tree.subtrees());
  const tree = await growOnThreads(game, plan, save, limits, reporter);

  const { row, score } = best;
  const open = new Set(openCases(game, base, score).map(({ at }) => at));
  for (const { at, cases } of tree.subtrees())
    if (openCases(game, { ...base, cases }, score).length === 0) open.delete(at);
  const closed = share.filter((at) => !open.has(at)).length;
  return { path, cases: share.length, closed, row, score };
}
