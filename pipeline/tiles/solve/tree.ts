// The tree of cases: which to work on next, and the certificate that they make at any moment.
import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import { type Case, type Certificate, type Prices, subtreeEnds } from "../check/certificate.ts";
import type { CaseTask, Inheritance, Outcome } from "./case-solver.ts";
import type { FirstTask } from "./first-prices.ts";
import { openCases, type Subtree, withAncestors } from "./open-cases.ts";

/** Has a case solver do a task, in this thread or on another. */
export type Work = (task: FirstTask | CaseTask) => Promise<Outcome>;

export interface ProofPlan {
  blanksFollowed: number;
  /** The proof aims to show that no row scores more than this, or than a row that it meets. */
  score: number;
  /** Prices to start from, perhaps another list's. */
  guess: Prices | null;
  /** The cases of an earlier proof that began with those prices. Each is kept if it still holds. */
  oldCases?: Case[];
  /** Takes the earlier proof's finished parts as they are, as it was for this very game. */
  trustsOld?: boolean;
  /** Works only on these open cases of the earlier proof, by index. */
  share?: number[];
  /** The most new splits. If given, they all go to the highest cases, which set the bound. */
  splits?: number;
  /** Asked before each case. */
  goesOn?(): boolean;
  onRow?(row: string): void;
  onProgress?(): void;
}

interface Node {
  proof: Case;
  halves?: Node[];
  /** The index of the same case among the old ones. Until it is worked on, those stand for it. */
  old?: number;
}

interface OpenCase {
  node: Node;
  parent: Inheritance;
  present: string[];
  absent?: string;
  depth: number;
  /** The least total of the cases above it. None of its rows scores more. */
  ceiling: number;
}

/** When the open cases' graphs have this many states, only depth first keeps memory in check. */
const MOST_OPEN_STATES = 40_000_000;

export class CaseTree {
  score: number;
  closed = 0;
  private prices: Prices | null = null;
  private readonly root: Node;
  private open: OpenCase[] = [];
  private readonly running = new Set<OpenCase>();
  /** The highest total of a case that nothing can lower. */
  private stuck = 0;
  /** The new cases that have been given leave to split. */
  private splits = 0;
  private turns = 0;
  private readonly oldCases: Case[];
  private readonly oldEnds: number[];
  /** By old index, whether a case needs work. Null if they all do. */
  private readonly isDue: boolean[] | null = null;
  private readonly shared: { at: number; node: Node }[] = [];
  /** By whole points above the goal: how many cases had such a ceiling, and their halves' ceilings. */
  private readonly history: { cases: number; halves: number[] }[] = [];

  constructor(
    private readonly game: TileGame,
    private readonly plan: ProofPlan,
  ) {
    this.score = plan.score;
    this.oldCases = plan.oldCases ?? [];
    this.oldEnds = subtreeEnds(this.oldCases) ?? [];
    this.root = { proof: {}, old: this.oldEnds.length > 0 ? 0 : undefined };
    const { trustsOld, blanksFollowed, guess, share, score } = plan;
    if (trustsOld && guess) {
      const open = openCases(game, { blanksFollowed, prices: guess, cases: this.oldCases }, score);
      this.isDue = withAncestors(this.oldCases, share ?? open.map(({ at }) => at));
    }
  }

  /** No row scores more than this, once there are prices. */
  get bound(): number {
    const ceilings = [...this.open, ...this.running].map(({ ceiling }) => ceiling);
    return Math.floor(ceilings.reduce((a, b) => Math.max(a, b), Math.max(this.score, this.stuck)));
  }

  /** A rough count of the cases to come, if they go as those with the same ceilings have gone. */
  get casesLeft(): number {
    const sizes: number[] = [];
    const waiting = [...this.open, ...this.running].map(({ ceiling }) => this.levelOf(ceiling));
    for (let level = 0; level <= waiting.reduce((a, b) => Math.max(a, b), 0); level++) {
      const below = sizes[level - 1] ?? 1;
      const { cases, halves } = this.history[level] ?? { cases: 1, halves: [] };
      const sum = halves.reduce((all, half) => all + (sizes[half] ?? below), 0);
      sizes.push(Math.max(below, 1 + sum / cases));
    }
    return Math.round(waiting.reduce((all, level) => all + sizes[level], 0));
  }

  /** Null until there are prices. */
  certificate(): Certificate | null {
    if (this.prices === null) return null;
    const cases = this.casesUnder(this.root);
    const { blanksFollowed } = this.plan;
    return { bound: this.bound, blanksFollowed, lostWords: [], prices: this.prices, cases };
  }

  /** What has grown from the cases of the share. */
  subtrees(): Subtree[] {
    return this.shared
      .filter(({ node }) => node.old === undefined)
      .map(({ at, node }) => ({ at, cases: this.casesUnder(node) }));
  }

  async grow(threads: number, work: Work): Promise<void> {
    const { guess, splits = Infinity, goesOn = () => true, onProgress } = this.plan;
    const keepsGuess = this.root.old !== undefined;
    const { proof, total, inheritance } = await work({ goal: this.score + 1, guess, keepsGuess });
    this.prices = proof.prices;
    if (inheritance)
      this.add({ node: this.root, parent: inheritance, present: [], depth: 0, ceiling: total });
    else this.root.old = undefined;

    const tasks = new Set<Promise<void>>();
    const begin = (next: OpenCase): void => {
      const { node, parent, present, absent } = next;
      const old = node.old === undefined ? undefined : this.oldCases[node.old];
      const maySplit = old?.split !== undefined || this.splits++ < splits;
      const task = work({ goal: this.score + 1, parent, present, absent, maySplit, old }).then(
        (outcome) => {
          tasks.delete(task);
          this.finish(next, outcome);
        },
      );
      this.running.add(next);
      tasks.add(task);
    };
    for (;;) {
      onProgress?.();
      while (tasks.size < threads && this.open.length > 0 && goesOn()) {
        begin(this.takeNext());
      }
      if (tasks.size === 0) return;
      await Promise.race(tasks);
    }
  }

  /** The highest case lowers the bound, and the deepest leads down to where rows are found. */
  private takeNext(): OpenCase {
    const { open } = this;
    const states = open.reduce((sum, { parent }) => sum + parent.graph.size, 0);
    const dives =
      states > MOST_OPEN_STATES || (this.plan.splits === undefined && this.turns++ % 2 === 1);
    const key = dives ? "depth" : "ceiling";
    const next = open.reduce((best, one, at) => (one[key] >= open[best][key] ? at : best), 0);
    return open.splice(next, 1)[0];
  }

  private finish(done: OpenCase, { proof, total, inheritance, row }: Outcome): void {
    const { node, present } = done;
    const { old } = node;
    this.running.delete(done);
    if (row !== undefined) this.raise(row);
    const ceiling = Math.min(done.ceiling, total);
    const { split, ...unsplit } = proof;
    const isOld = old !== undefined && split === this.oldCases[old].split;
    const level = this.levelOf(done.ceiling);
    this.history[level] ??= { cases: 0, halves: [] };
    this.history[level].cases++;
    node.old = undefined;
    if (split === undefined || inheritance === undefined || ceiling < this.score + 1) {
      node.proof = unsplit;
      if (!proof.listed) this.stuck = Math.max(this.stuck, ceiling);
      this.closed++;
      return;
    }
    const [holds, lacks] = (isOld ? [old + 1, this.oldEnds[old + 1]] : [undefined, undefined]).map(
      (at): Node => ({ proof: {}, old: at }),
    );
    const depth = done.depth + 1;
    node.proof = proof;
    node.halves = [holds, lacks];
    this.history[level].halves.push(this.levelOf(ceiling), this.levelOf(ceiling));
    this.add({ node: lacks, parent: inheritance, present, absent: split, depth, ceiling });
    this.add({ node: holds, parent: inheritance, present: [...present, split], depth, ceiling });
  }

  private add(waiting: OpenCase): void {
    const { node } = waiting;
    const { old } = node;
    const { share } = this.plan;
    if (old !== undefined && share?.includes(old)) this.shared.push({ at: old, node });
    if (old === undefined || this.isDue === null || this.isDue[old]) this.open.push(waiting);
    else if (!share) this.closed += (this.oldEnds[old] - old + 1) / 2;
  }

  /** All that was closed stays closed, and so does any case that cannot beat the new row. */
  private raise(row: string): void {
    const { score } = scoreIn(this.game, row);
    if (score <= this.score) return;
    this.score = score;
    this.open = this.open.filter(({ ceiling }) => ceiling >= score + 1);
    this.plan.onRow?.(row);
  }

  private casesUnder(top: Node): Case[] {
    const cases: Case[] = [];
    for (let stack = [top], node = stack.pop(); node; node = stack.pop()) {
      const { proof, halves = [], old } = node;
      const own = old === undefined ? [proof] : this.oldCases.slice(old, this.oldEnds[old]);
      for (const one of own) cases.push(one);
      stack.push(...halves.toReversed());
    }
    return cases;
  }

  private levelOf(ceiling: number): number {
    return Math.max(0, Math.floor(ceiling - this.score - 1));
  }
}
