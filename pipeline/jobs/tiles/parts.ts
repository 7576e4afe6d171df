// A proof on many machines. Open cases are independent, so each part grows subtrees for its share
// of them. Nothing in a part is trusted: a subtree is grafted in only once the checker has passed it.
import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import * as z from "zod";
import { writeWhole } from "../../files/write-whole.ts";
import { caseSchema } from "../../records/certificate-file.ts";
import { findFailing, hashOf, runChecker } from "../../records/checking.ts";
import { namesOtherWords } from "../../records/own-words.ts";
import { type FoundRow, foundRow } from "../../records/rows.ts";
import {
  allPaths,
  type Filed,
  fileText,
  headerSchema,
  isFor,
  ownPaths,
  readFiles,
  type TilesContext,
} from "../../records/store.ts";
import type { Reporter } from "../../reporter.ts";
import { isLegalRow } from "../../rules/tile-game.ts";
import { counted } from "../../rules/wording.ts";
import { type Case, type Certificate, subtreeEnds } from "../../tiles/check/certificate.ts";
import {
  hasAbsurdPrices,
  openCases,
  type Subtree,
  withAncestors,
} from "../../tiles/solve/open-cases.ts";

const PART_FORMAT = 1;

const partSchema = headerSchema.extend({
  format: z.literal(PART_FORMAT),
  /** The hash of the certificate that it began from. */
  certificate: z.string(),
  row: z.string(),
  subtrees: z.array(z.object({ at: z.int(), cases: z.array(caseSchema) })),
});

/** Part `index` of `count`, from 1. */
export type Share = { index: number; count: number };

export interface Parts {
  rows: FoundRow[];
  subtrees: Filed<Subtree>[];
  /** Deletes the files, once their work is saved. */
  remove(): Promise<unknown>;
}

/** The higher a case is, the more work it takes, so they are dealt out in that order. */
export function shareOf(open: ReturnType<typeof openCases>, { index, count }: Share): number[] {
  return open
    .toSorted((a, b) => b.ceiling - a.ceiling)
    .filter((_, turn) => turn % count === index - 1)
    .map(({ at }) => at);
}

/** Each run has a file of its own, so that one that is repeated overwrites no work. */
export function partFile(
  context: TilesContext,
  base: Certificate,
  { index, count }: Share,
): Filed<{ write(row: string, subtrees: Subtree[]): Promise<void> }> {
  const path = `${ownStem(context)}-${index}of${count}-${randomBytes(3).toString("hex")}.json`;
  const header = { format: PART_FORMAT, certificate: hashOf(context, base) };
  return {
    path,
    async write(row, subtrees) {
      await writeWhole(path, fileText(context, { ...header, row, subtrees }));
    },
  };
}

/** Null if this game has none. One that began from any certificate but `base` gives only its row. */
export async function readParts(
  context: TilesContext,
  base: Certificate | undefined,
  reporter: Reporter,
): Promise<Parts | null> {
  const { game } = context;
  const { files, damaged } = await readFiles(await allPaths(context, "part"), partSchema);
  for (const { problem } of damaged) reporter.warn(`${problem} It is left out.`);
  const ours = files.filter((part) => isFor(context, part));
  const broken = damaged.filter(
    ({ path, isNewer }) => !isNewer && path.startsWith(ownStem(context)),
  );
  const spent = [...ours, ...broken];
  const hash = base && files.length > 0 ? hashOf(context, base) : null;
  const current = ours.filter(({ certificate }) => certificate === hash);
  for (const { path } of files.filter((part) => !current.includes(part)))
    reporter.warn(
      `${path} began from another certificate than the stored one. Its cases are left out.`,
    );
  if (spent.length === 0) return null;
  return {
    rows: ours
      .filter(({ row }) => isLegalRow(game, row))
      .map(({ row }) => foundRow(game, row, { method: "solve" })),
    subtrees: current.flatMap(({ path, subtrees }) => subtrees.map((one) => ({ ...one, path }))),
    remove: () => Promise.all(spent.map(({ path }) => rm(path, { force: true }))),
  };
}

/** The base, with the furthest subtree that holds in place of each open case that has one. */
export async function graftParts(
  context: TilesContext,
  base: Certificate,
  subtrees: Filed<Subtree>[],
  { score, threads }: { score: number; threads: number },
  reporter: Reporter,
): Promise<Certificate> {
  const { game } = context;
  const openIn = (cases: Case[]): ReturnType<typeof openCases> =>
    openCases(game, { ...base, cases }, score);
  const open = new Set(openIn(base.cases).map(({ at }) => at));
  const isMalformed = ({ cases }: Subtree): boolean =>
    namesOtherWords(game, { ...base, cases }) || hasAbsurdPrices(game, { ...base, cases }, score);
  const wanted = subtrees.filter(({ at }) => open.has(at));
  const refused = wanted.filter(isMalformed);
  let offered = wanted
    .filter((one) => !refused.includes(one))
    .map((one) => {
      // The check passes over an open case, so its prices may not count toward the bound.
      const left = new Set(openIn(one.cases).map(({ at }) => at));
      const cases = one.cases.map((proof, at): Case => (left.has(at) ? {} : proof));
      return { ...one, cases, work: left.size > 0 ? cases.length : Infinity };
    })
    .filter(({ work }) => work > 1)
    .sort((a, b) => b.work - a.work || 0);

  const graft = (grafts: Subtree[]): Certificate => {
    const byIndex = new Map(grafts.map(({ at, cases }) => [at, cases]));
    const cases = base.cases.flatMap((one, at) => byIndex.get(at) ?? one);
    const bound = openIn(cases).reduce((most, { ceiling }) => Math.max(most, ceiling), score);
    return { ...base, cases, bound: Math.floor(bound) };
  };
  const findFalse = async <T extends Subtree>(grafts: T[]): Promise<T[]> => {
    const certificate = graft(grafts);
    // A whole proof needs its pass in any case, and then one check is enough.
    if (certificate.bound === score && !(await runChecker(context, certificate, threads)))
      return [];
    const ends = subtreeEnds(certificate.cases) as number[];
    let shift = 0;
    const roots = grafts.map(({ at, cases }) => {
      shift += cases.length - 1;
      return at + shift - (cases.length - 1);
    });
    const due = new Set(grafts.flatMap(({ cases }, one) => cases.map((_, at) => roots[one] + at)));
    for (const { at } of openIn(certificate.cases)) due.delete(at);
    const isDue = withAncestors(certificate.cases, [...due]);
    const failing = await findFailing(context, { ...certificate, bound: score }, isDue, threads);
    return grafts.filter((_, one) =>
      failing.some((at) => at < ends[roots[one]] && roots[one] < ends[at]),
    );
  };

  const kept = new Map<number, Subtree>();
  while (offered.length > 0) {
    const furthest = new Map(offered.toReversed().map((one) => [one.at, one]));
    const trial = [...furthest.values()].sort((a, b) => a.at - b.at);
    const failed = await findFalse(trial);
    refused.push(...failed);
    for (const one of trial) if (!failed.includes(one)) kept.set(one.at, one);
    offered = offered.filter((one) => !failed.includes(one) && !kept.has(one.at));
  }
  for (const path of new Set(refused.map(({ path }) => path)))
    reporter.warn(`Some of the cases in ${path} do not hold. They are left out.`);
  const merged = graft([...kept.values()]);
  const left = counted(openIn(merged.cases).length, "open case");
  reporter.notice(`Merged the work on ${counted(kept.size, "case")}, which leaves ${left}.`);
  return merged;
}

function ownStem(context: TilesContext): string {
  return ownPaths(context, "part")[0].replace(/\.json$/, "");
}
