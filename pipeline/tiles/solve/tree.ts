// The tree of cases, which is a branch and bound tree. It decides which case to work on next, hands
// cases out to be solved, and can write a true certificate at any moment. It can also go on from an
// earlier proof, whose cases are called the old cases here.
import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import { type Case, type Certificate, type Prices, subtreeEnds } from "../check/certificate.ts";
import type { CaseResult, CaseTask, Inheritance } from "./case-solver.ts";
import type { FirstTask } from "./first-prices.ts";
import { openCases, type Subtree, withAncestors } from "./open-cases.ts";

/** Runs a task on a `CaseSolver`, in this thread or in another. */
type RunTask = (task: FirstTask | CaseTask) => Promise<CaseResult>;

export interface ProofPlan {
  blanksFollowed: number;
  /**
   * The proof aims to show that no row scores more than this, or than a better row that it finds.
   */
  score: number;
  /** Prices to start from, which may be another list's. */
  guess: Prices | null;
  /** The cases of an earlier proof that began with those prices. Each is kept if it still works. */
  oldCases?: Case[];
  /**
   * Keeps the earlier proof's finished cases without working on them, because it is for the same
   * game.
   */
  trustsOld?: boolean;
  /** Works only on these open cases of the earlier proof, by index. */
  share?: number[];
  /**
   * The most new splits to make. If it is given, the case with the highest ceiling always goes
   * next.
   */
  splits?: number;
  /** Called before each case. If it returns false, no more cases are begun. */
  goesOn?(): boolean;
  onRow?(row: string): void;
  onProgress?(): void;
}

interface Node {
  proof: Case;
  children?: Node[];
  /**
   * The index of the same case among the old ones. Until it is worked on, its old subtree is kept.
   */
  old?: number;
}

interface OpenCase {
  node: Node;
  parent: Inheritance;
  present: string[];
  absent?: string;
  depth: number;
  /** The lowest total of the cases above it. None of its rows scores more. */
  ceiling: number;
}

/**
 * Once the open cases' graphs have this many states in all, the tree goes depth first to save
 * memory.
 */
const MOST_OPEN_STATES = 40_000_000;

export class CaseTree {
  score: number;
  closed = 0;
  private prices: Prices | null = null;
  private readonly root: Node;
  private open: OpenCase[] = [];
  private readonly running = new Set<OpenCase>();
  /**
   * The highest ceiling of a case that was neither split nor listed. The bound cannot go below it.
   */
  private highestLeaf = 0;
  /** How many new cases have asked whether they may split. */
  private splits = 0;
  private turns = 0;
  private readonly oldCases: Case[];
  private readonly oldEnds: number[];
  /** For each old case, whether it needs work. Null if they all do. */
  private readonly needsWork: boolean[] | null = null;
  private readonly shared: { at: number; node: Node }[] = [];
  /**
   * For each level, how many cases have been worked on, and the levels of their children. A case's
   * level is the number of whole points by which its ceiling is above the goal.
   */
  private readonly history: { cases: number; children: number[] }[] = [];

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
      this.needsWork = withAncestors(this.oldCases, share ?? open.map(({ at }) => at));
    }
  }

  /** No row scores more than this, once there are prices. */
  get bound(): number {
    const ceilings = [...this.open, ...this.running].map(({ ceiling }) => ceiling);
    return Math.floor(
      ceilings.reduce((a, b) => Math.max(a, b), Math.max(this.score, this.highestLeaf)),
    );
  }

  /** A rough count of the cases that remain, if each goes as earlier ones of the same level did. */
  get casesLeft(): number {
    // For each level, the expected size of the subtree under a case.
    const sizes: number[] = [];
    const waiting = [...this.open, ...this.running].map(({ ceiling }) => this.levelOf(ceiling));
    for (let level = 0; level <= waiting.reduce((a, b) => Math.max(a, b), 0); level++) {
      const below = sizes[level - 1] ?? 1;
      const { cases, children } = this.history[level] ?? { cases: 1, children: [] };
      const sum = children.reduce((all, child) => all + (sizes[child] ?? below), 0);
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

  /** The new subtrees of the cases in `plan.share`. */
  subtrees(): Subtree[] {
    return this.shared
      .filter(({ node }) => node.old === undefined)
      .map(({ at, node }) => ({ at, cases: this.casesUnder(node) }));
  }

  /**
   * Finds the first prices, and then works on up to `threads` cases at a time until none is open.
   */
  async grow(threads: number, work: RunTask): Promise<void> {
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
        (result) => {
          tasks.delete(task);
          this.finish(next, result);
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

  /**
   * Takes the case with the highest ceiling and the deepest case by turns. The first lowers the
   * bound, and the second leads to the listings, which is where better rows are found.
   */
  private takeNext(): OpenCase {
    const { open } = this;
    const states = open.reduce((sum, { parent }) => sum + parent.graph.size, 0);
    const goesDeep =
      states > MOST_OPEN_STATES || (this.plan.splits === undefined && this.turns++ % 2 === 1);
    const key = goesDeep ? "depth" : "ceiling";
    const next = open.reduce((best, one, at) => (one[key] >= open[best][key] ? at : best), 0);
    return open.splice(next, 1)[0];
  }

  private finish(done: OpenCase, { proof, total, inheritance, row }: CaseResult): void {
    const { node, present } = done;
    const { old } = node;
    this.running.delete(done);
    if (row !== undefined) this.raise(row);
    const ceiling = Math.min(done.ceiling, total);
    const { split, ...unsplit } = proof;
    const isSameSplit = old !== undefined && split === this.oldCases[old].split;
    const level = this.levelOf(done.ceiling);
    this.history[level] ??= { cases: 0, children: [] };
    this.history[level].cases++;
    node.old = undefined;
    if (split === undefined || inheritance === undefined || ceiling < this.score + 1) {
      node.proof = unsplit;
      if (!proof.listed) this.highestLeaf = Math.max(this.highestLeaf, ceiling);
      this.closed++;
      return;
    }
    const withWord: Node = { proof: {}, old: isSameSplit ? old + 1 : undefined };
    const withoutWord: Node = { proof: {}, old: isSameSplit ? this.oldEnds[old + 1] : undefined };
    const depth = done.depth + 1;
    node.proof = proof;
    node.children = [withWord, withoutWord];
    this.history[level].children.push(this.levelOf(ceiling), this.levelOf(ceiling));
    this.add({ node: withoutWord, parent: inheritance, present, absent: split, depth, ceiling });
    this.add({ node: withWord, parent: inheritance, present: [...present, split], depth, ceiling });
  }

  private add(waiting: OpenCase): void {
    const { node } = waiting;
    const { old } = node;
    const { share } = this.plan;
    if (old !== undefined && share?.includes(old)) this.shared.push({ at: old, node });
    if (old === undefined || this.needsWork === null || this.needsWork[old])
      this.open.push(waiting);
    // The old subtree is finished. A binary tree of n nodes has (n + 1) / 2 leaves.
    else if (!share) this.closed += (this.oldEnds[old] - old + 1) / 2;
  }

  /** Raises the score to that of a better row, and forgets the open cases that cannot beat it. */
  private raise(row: string): void {
    const { score } = scoreIn(this.game, row);
    if (score <= this.score) return;
    this.score = score;
    this.open = this.open.filter(({ ceiling }) => ceiling >= score + 1);
    this.plan.onRow?.(row);
  }

  /** The cases of a subtree, in preorder. */
  private casesUnder(top: Node): Case[] {
    const cases: Case[] = [];
    for (let stack = [top], node = stack.pop(); node; node = stack.pop()) {
      const { proof, children = [], old } = node;
      const own = old === undefined ? [proof] : this.oldCases.slice(old, this.oldEnds[old]);
      for (const one of own) cases.push(one);
      stack.push(...children.toReversed());
    }
    return cases;
  }

  private levelOf(ceiling: number): number {
    return Math.max(0, Math.floor(ceiling - this.score - 1));
  }
}
