// A long proof can be split into parts, which are separate runs of `tiles solve --part`. This merges
// their work into the certificate that they began from, called the base. Each part offers subtrees
// of cases, and each subtree replaces one open case of the base. A part may come from any machine,
// so a subtree is used only after the checker has passed it.
import { findFailingCases, runChecker } from "../../records/checking.ts";
import { namesOtherWords } from "../../records/own-words.ts";
import type { Filed, TilesContext } from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { counted } from "../../rules/wording.ts";
import { type Case, type Certificate, subtreeEnds } from "../../tiles/check/certificate.ts";
import {
  hasHugePrices,
  openCases,
  type Subtree,
  withAncestors,
} from "../../tiles/solve/open-cases.ts";

interface MergeContext extends TilesContext {
  base: Certificate;
  /** The score of the best known row of tiles. A case is open while it may hold a row that scores more. */
  score: number;
  threads: number;
}

/** Returns the base, with each open case replaced by the best valid subtree that there is for it. */
export async function mergeSubtrees(
  merge: MergeContext,
  subtrees: Filed<Subtree>[],
  reporter: Reporter,
): Promise<Certificate> {
  const open = openIndexes(merge, merge.base.cases);
  const wanted = subtrees.filter(({ at }) => open.has(at));
  const refused = new Set(wanted.filter((subtree) => isMalformed(merge, subtree)));
  const wellFormed = wanted.filter((subtree) => !refused.has(subtree));
  let candidates = rankCandidates(merge, wellFormed);

  // A part that ran twice offers two subtrees for a case. If the better one fails, we try the next.
  const accepted = new Map<number, Subtree>();
  while (candidates.length > 0) {
    const trial = firstForEachCase(candidates);
    const invalid = await findInvalid(merge, trial);
    for (const subtree of trial) {
      if (invalid.has(subtree)) refused.add(subtree);
      else accepted.set(subtree.at, subtree);
    }
    candidates = candidates.filter((subtree) => !refused.has(subtree) && !accepted.has(subtree.at));
  }

  for (const path of new Set([...refused].map(({ path }) => path)))
    reporter.warn(`Some of the cases in ${path} do not hold. They are left out.`);
  const merged = insert(merge, [...accepted.values()]).certificate;
  const left = counted(openIndexes(merge, merged.cases).size, "open case");
  reporter.notice(`Merged the work on ${counted(accepted.size, "case")}, which leaves ${left}.`);
  return merged;
}

function openIndexes({ game, base, score }: MergeContext, cases: Case[]): Set<number> {
  return new Set(openCases(game, { ...base, cases }, score).map(({ at }) => at));
}

function isMalformed({ game, base, score }: MergeContext, { cases }: Subtree): boolean {
  const certificate = { ...base, cases };
  return namesOtherWords(game, certificate) || hasHugePrices(game, certificate, score);
}

/** Puts the finished subtrees first, and then the largest. Drops those that made no progress. */
function rankCandidates(merge: MergeContext, subtrees: Filed<Subtree>[]): Filed<Subtree>[] {
  const finished: Filed<Subtree>[] = [];
  const unfinished: Filed<Subtree>[] = [];
  for (const subtree of subtrees) {
    const open = openIndexes(merge, subtree.cases);
    // Open cases are not checked, so their prices are erased before they can lower the bound.
    const cases = subtree.cases.map((one, at) => (open.has(at) ? {} : one));
    if (open.size === 0) finished.push(subtree);
    else if (cases.length > 1) unfinished.push({ ...subtree, cases });
  }
  return [...finished, ...unfinished.sort((a, b) => b.cases.length - a.cases.length)];
}

function firstForEachCase(subtrees: Filed<Subtree>[]): Filed<Subtree>[] {
  const first = new Map<number, Filed<Subtree>>();
  for (const subtree of subtrees) if (!first.has(subtree.at)) first.set(subtree.at, subtree);
  return [...first.values()];
}

/** Inserts subtrees into the base. `sources` has, for each case, the subtree that it came from. */
function insert(
  { game, base, score }: MergeContext,
  subtrees: Subtree[],
): { certificate: Certificate; sources: (Subtree | undefined)[] } {
  const byIndex = new Map(subtrees.map((subtree) => [subtree.at, subtree]));
  const cases: Case[] = [];
  const sources: (Subtree | undefined)[] = [];
  for (const [at, baseCase] of base.cases.entries()) {
    const subtree = byIndex.get(at);
    for (const one of subtree?.cases ?? [baseCase]) {
      cases.push(one);
      sources.push(subtree);
    }
  }
  const open = openCases(game, { ...base, cases }, score);
  const bound = Math.floor(open.reduce((most, { ceiling }) => Math.max(most, ceiling), score));
  return { certificate: { ...base, cases, bound }, sources };
}

/** Checks the subtrees in their places in the base, all in one run of the checker. */
async function findInvalid(
  merge: MergeContext,
  subtrees: Subtree[],
): Promise<Set<Subtree | undefined>> {
  const { score, threads } = merge;
  const { certificate, sources } = insert(merge, subtrees);
  // A complete proof needs a full check before it is saved. If it passes, no other check is needed.
  const isComplete = certificate.bound === score;
  if (isComplete && (await runChecker(merge, certificate, threads)) === null) return new Set();

  const { cases } = certificate;
  const open = openIndexes(merge, cases);
  const inserted = [...cases.keys()].filter((at) => sources[at] && !open.has(at));
  const isWanted = withAncestors(cases, inserted);
  const claim = { ...certificate, bound: score };
  const failing = await findFailingCases(merge, claim, isWanted, threads);
  // Nothing below a failing case was checked, so every subtree down there is invalid too.
  const ends = subtreeEnds(cases) as number[];
  return new Set(failing.flatMap((at) => sources.slice(at, ends[at])));
}
