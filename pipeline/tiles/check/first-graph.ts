// Makes the states that matter at the first prices, and no others. The whole graph of a real list
// is too large, so a state is made only when a promising walk reaches it. "Making fewer states" in
// docs/internals/certificate.md gives the method, and shows that pruning these states leaves the same graph
// as pruning all of them would.
//
// As in A* search, each prefix has an estimate of the most that a walk can gain from it onward. The
// document calls it `h`. A walk has a surplus: what it has gained so far, less what it must gain in
// order to matter. The walk is explored for as long as its surplus plus the estimate is above 0.
//
// In this file a step is given by the state that it leaves, the prefix `next` that it leads to, and
// `isBlank`, which is 1 if its tile is a blank and 0 if it is not.
import { blankLetters } from "../../rules/row.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { type Certificate, fail } from "./certificate.ts";
import { findScarceLetters, listPrefixes, type Prefixes } from "./prefixes.ts";
import { emptyStates, lettersOf, renumber, type States } from "./states.ts";
import {
  gainsToGo,
  INVALID_PRICES,
  MOST_PASSES,
  type NumberedPrices,
  stepGains,
  THOUSAND,
} from "./walks.ts";

/** What the checker can hold in about 2 GB. */
const MOST_STATES = 32_000_000;

/**
 * `explore` takes the most promising walks first, and lowers its threshold over this many passes.
 * Fewer states are then explored twice, which saves about 5% of a check.
 */
const THRESHOLD_PASSES = 24;

/** States are numbered in the order in which they are made, each after its parent and its link. */
export class FirstGraph {
  private readonly states: States;
  private readonly prefixes: Prefixes;
  /** For each prefix, the bits of its scarce letters. See `findScarceLetters`. */
  private readonly scarceLetters: Int32Array;
  private readonly tilePoints: number[];
  /**
   * For a lettered tile, how many the bag holds. For a blank, 1 if it can be written, or else 0.
   */
  private readonly inBag: number[];
  private readonly followed: number;
  /** For each state: its prefix, its number of blanks, and how many of its tiles the bag lacks. */
  private readonly prefix: Int32Array;
  private readonly blanks: Uint16Array;
  private readonly missing: Uint16Array;
  /**
   * The children of a state are stored in `children`, starting at `childrenAt[state]`. There are
   * two slots for each child of its prefix: the lettered state and the blank one. An empty slot
   * holds 0.
   */
  private readonly childrenAt: Int32Array;
  private readonly children: Int32Array;
  private childrenEnd = 1;

  constructor(
    private readonly game: TileGame,
    { lostWords, blanksFollowed }: Pick<Certificate, "lostWords" | "blanksFollowed">,
    private readonly table: NumberedPrices,
    mostStates = MOST_STATES,
  ) {
    const letters = lettersOf(game);
    const tiles = letters.map((letter) => game.bag.tiles[letter] ?? { count: 0, points: 0 });
    const writable = blankLetters(game.alphabet);
    this.tilePoints = tiles.flatMap(({ points }) => [points, 0]);
    this.inBag = tiles.flatMap(({ count }, at) => [count, Number(writable.includes(letters[at]))]);
    this.followed = blanksFollowed;
    this.prefixes = listPrefixes(game.words.concat(lostWords), letters);
    this.scarceLetters = findScarceLetters(
      this.prefixes,
      tiles.map(({ count }) => count),
    );

    const lengths = this.prefixes.length.subarray(0, this.prefixes.size);
    const whole = lengths.reduce((sum, length) => sum + (length + 1) ** blanksFollowed, 0);
    // The system gives these arrays memory only as they are written to.
    const capacity = Math.min(whole, mostStates);
    this.states = { ...emptyStates(capacity), size: 1 };
    this.prefix = new Int32Array(capacity);
    this.blanks = new Uint16Array(capacity);
    this.missing = new Uint16Array(capacity);
    this.childrenAt = new Int32Array(capacity);
    this.children = new Int32Array(4 * capacity);
  }

  /** Makes every state of each walk from the root that gains `least` or more. */
  statesFor(least: number): States {
    const { states, prefix, table } = this;
    this.makeBase();
    const base = states.size;
    const estimates = new Float64Array(this.prefixes.size);
    let gainToGo: Float64Array = new Float64Array(0);
    // Raise the estimates until no walk can beat them, which is when a round makes no new state.
    while (gainToGo.length < states.size) {
      gainToGo = gainsToGo(states, stepGains(states, table));
      for (let state = 0; state < base; state++) {
        estimates[prefix[state]] = Math.max(estimates[prefix[state]], gainToGo[state]);
      }
      const starts = new Float64Array(base).map((_, state) => -estimates[prefix[state]]);
      // A walk that already beats its estimate will raise that estimate in the next round.
      this.explore(
        starts,
        estimates,
        (state, surplus) => state >= gainToGo.length || surplus + gainToGo[state] <= 0,
      );
    }
    // Gains are whole numbers, so a surplus above 0 means a gain of `least` or more.
    this.explore(Float64Array.of(1 - least), estimates, () => true);
    return this.shortestFirst();
  }

  /** Makes the base states, whose blanks are all on scarce tiles, and their suffix links. */
  private makeBase(): void {
    const { states, prefix } = this;
    const { first, letter } = this.prefixes;
    for (let state = 0; state < states.size; state++) {
      for (let next = first[prefix[state]]; next < first[prefix[state] + 1]; next++) {
        if (!this.staysScarce(state, next)) continue;
        if (this.isAllowed(state, next, 0)) this.make(state, next, 0);
        if (this.isScarce(next, 0, letter[next]) && this.isAllowed(state, next, 1))
          this.make(state, next, 1);
      }
    }
  }

  /** Whether every blank of a state is still on a scarce tile in the longer prefix `next`. */
  private staysScarce(state: number, next: number): boolean {
    const { parent, tile } = this.states;
    for (let at = state, back = 1; this.blanks[at] > 0; at = parent[at], back++) {
      if (tile[at] & 1 && !this.isScarce(next, back, tile[at] >> 1)) return false;
    }
    return true;
  }

  /** Whether the tile of a prefix that has `back` tiles after it is scarce. */
  private isScarce(prefix: number, back: number, letter: number): boolean {
    const { link, length } = this.prefixes;
    for (let suffix = prefix; length[suffix] > back; suffix = link[suffix]) {
      if (this.scarceLetters[suffix] & (1 << letter)) return true;
    }
    return false;
  }

  /**
   * Explores the walks that start at the first states, and makes the states on the way.
   * @param starts the surplus with which a walk starts, for state 0, 1 and so on
   * @param goesOn whether a walk that has reached a state with this surplus needs to go on
   */
  private explore(
    starts: Float64Array,
    estimates: Float64Array,
    goesOn: (state: number, surplus: number) => boolean,
  ): void {
    const { states, prefix, table } = this;
    const { first, letter } = this.prefixes;
    const surpluses = new Float64Array(prefix.length);
    const isWaiting = new Uint8Array(prefix.length);
    surpluses.fill(-Infinity, 0, states.size).set(starts);
    isWaiting.fill(1, 0, starts.length);
    const step = (state: number, next: number, isBlank: number): void => {
      const price = table.tiles[2 * letter[next] + isBlank];
      const surplus = surpluses[state] + this.earned(state, next, isBlank) - price;
      if (surplus + estimates[next] <= 0 || !this.isAllowed(state, next, isBlank)) return;
      const oldSize = states.size;
      // The walk reaches the new state, and can fall back to each of its suffixes.
      for (let end = this.make(state, next, isBlank); ; end = states.link[end]) {
        const isBetter = end >= oldSize || surplus > surpluses[end];
        if (!isBetter || !goesOn(end, surplus)) return;
        surpluses[end] = surplus;
        isWaiting[end] = 1;
      }
    };
    for (let pass = 0; isWaiting.subarray(0, states.size).includes(1); pass++) {
      if (pass === MOST_PASSES) fail(INVALID_PRICES);
      const threshold =
        pass < THRESHOLD_PASSES ? starts[0] * (1 - pass / THRESHOLD_PASSES) : -Infinity;
      for (let state = 0; state < states.size; state++) {
        if (!isWaiting[state] || surpluses[state] + estimates[prefix[state]] < threshold) continue;
        isWaiting[state] = 0;
        for (let next = first[prefix[state]]; next < first[prefix[state] + 1]; next++) {
          step(state, next, 0);
          step(state, next, 1);
        }
      }
    }
  }

  /** What the words that a step completes earn. Its state need not have been made. */
  private earned(state: number, next: number, isBlank: number): number {
    const { parent, link, letter, word } = this.prefixes;
    const tile = 2 * letter[next] + isBlank;
    let earned = 0;
    for (let suffix = next, from = state; suffix > 0; suffix = link[suffix]) {
      if (word[suffix] < 0 || word[suffix] >= this.game.words.length) continue;
      while (this.prefix[from] !== parent[suffix]) from = this.states.link[from];
      const points = this.states.points[from] + this.tilePoints[tile];
      earned += Math.max(0, points * THOUSAND - this.table.words[word[suffix]]);
    }
    return earned;
  }

  private isAllowed(state: number, next: number, isBlank: number): boolean {
    const tile = 2 * this.prefixes.letter[next] + isBlank;
    if (isBlank) return this.blanks[state] < this.followed && this.inBag[tile] > 0;
    return this.missingAfter(state, next, tile) <= this.game.bag.blanks - this.followed;
  }

  /** How many lettered tiles the bag lacks for a state and one more tile. */
  private missingAfter(state: number, next: number, laid: number): number {
    if (laid & 1 || !(this.scarceLetters[next] & (1 << (laid >> 1)))) return this.missing[state];
    const { parent, tile } = this.states;
    let count = 1;
    for (let at = state; at > 0; at = parent[at]) if (tile[at] === laid) count++;
    return this.missing[state] + (count > this.inBag[laid] ? 1 : 0);
  }

  /** The state that a step leads to. If it is new, this makes it, and its suffix link first. */
  private make(from: number, next: number, isBlank: number): number {
    const { states, prefixes, prefix, childrenAt, children } = this;
    const { first, parent } = prefixes;
    if (childrenAt[from] === 0) {
      childrenAt[from] = this.childrenEnd;
      this.childrenEnd += 2 * (first[prefix[from] + 1] - first[prefix[from]]);
    }
    const slot = childrenAt[from] + 2 * (next - first[prefix[from]]) + isBlank;
    if (children[slot] > 0) return children[slot];

    const suffix = prefixes.link[next];
    let before = from;
    while (suffix > 0 && prefix[before] !== parent[suffix]) before = states.link[before];
    const link = suffix > 0 ? this.make(before, suffix, isBlank) : 0;
    const state = states.size++;
    if (state >= prefix.length || slot >= children.length) fail("it needs too many states");
    const tile = 2 * prefixes.letter[next] + isBlank;
    children[slot] = state;
    prefix[state] = next;
    states.parent[state] = from;
    states.link[state] = link;
    states.tile[state] = tile;
    states.word[state] = prefixes.word[next];
    states.points[state] = states.points[from] + this.tilePoints[tile];
    states.allowed[state] = 1;
    this.blanks[state] = this.blanks[from] + isBlank;
    this.missing[state] = this.missingAfter(from, next, tile);
    return state;
  }

  /** The states in breadth-first order, as the rest of the checker needs them. */
  private shortestFirst(): States {
    const { states, prefix, childrenAt, children } = this;
    const { first } = this.prefixes;
    const order = new Int32Array(states.size);
    for (let at = 0, end = 1; end < states.size; at++) {
      const [start, from] = [childrenAt[order[at]], prefix[order[at]]];
      const count = start > 0 ? 2 * (first[from + 1] - first[from]) : 0;
      for (let slot = start; slot < start + count; slot++)
        if (children[slot] > 0) order[end++] = children[slot];
    }
    return renumber(states, order);
  }
}
