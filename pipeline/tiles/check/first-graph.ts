// The states that matter under the first prices, made only as a walk needs them. "Fewer states" in
// docs/certificate.md shows why narrowing these leaves just what narrowing the whole graph would.
import { blankLetters } from "../../rules/row.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { type Beginnings, findOverdrawn, listBeginnings } from "./beginnings.ts";
import { type Certificate, fail } from "./certificate.ts";
import { emptyStates, lettersOf, renumber, type States } from "./states.ts";
import { GAINS, gainsToCome, MOST_SWEEPS, stepGains, type Table, THOUSAND } from "./walks.ts";

/** What the checker can hold in about 2 GB. */
const MOST_STATES = 32_000_000;

/** Walks are followed in this many bands, the best first, so that few are followed twice. */
const BANDS = 24;

/** Its states are in the order of their making, each after its parent and its link, and all open. */
export class FirstGraph {
  private readonly states: States;
  private readonly beginnings: Beginnings;
  private readonly overdrawn: Int32Array;
  /** By beginning: what the step into it earns if it has no blank, which is the most. */
  private readonly mostEarned: Float64Array;
  /** By tile: its points, and how many the bag holds. Of a blank, 1 if it can be written. */
  private readonly worth: number[];
  private readonly held: number[];
  private readonly followed: number;
  /** By state: its beginning, its blanks, and its lettered tiles that the bag lacks. */
  private readonly beginning: Int32Array;
  private readonly blanks: Uint16Array;
  private readonly lacking: Uint16Array;
  /** From `childrenAt[state]`: for each longer beginning, its lettered and its blank state, or 0. */
  private readonly childrenAt: Int32Array;
  private readonly children: Int32Array;
  private childrenEnd = 1;

  constructor(
    private readonly game: TileGame,
    { lostWords, blanksFollowed }: Pick<Certificate, "lostWords" | "blanksFollowed">,
    private readonly table: Table,
    mostStates = MOST_STATES,
  ) {
    const letters = lettersOf(game);
    const tiles = letters.map((letter) => game.bag.tiles[letter] ?? { count: 0, points: 0 });
    const writable = blankLetters(game.alphabet);
    this.worth = tiles.flatMap(({ points }) => [points, 0]);
    this.held = tiles.flatMap(({ count }, at) => [count, Number(writable.includes(letters[at]))]);
    this.followed = blanksFollowed;
    this.beginnings = listBeginnings(game.words.concat(lostWords), letters);
    this.overdrawn = findOverdrawn(
      this.beginnings,
      tiles.map(({ count }) => count),
    );

    this.mostEarned = this.findMostEarned();

    const lengths = this.beginnings.length.subarray(0, this.beginnings.size);
    const whole = lengths.reduce((sum, length) => sum + (length + 1) ** blanksFollowed, 0);
    // Memory is taken only as it is written to.
    const room = Math.min(whole, mostStates);
    this.states = { ...emptyStates(room), size: 1 };
    [this.beginning, this.childrenAt] = [new Int32Array(room), new Int32Array(room)];
    [this.blanks, this.lacking] = [new Uint16Array(room), new Uint16Array(room)];
    this.children = new Int32Array(4 * room);
  }

  /** Every state of a walk from state 0 that gains `least` or more. */
  statesFor(least: number): States {
    const { states, beginning, table } = this;
    this.makeBase();
    const base = states.size;
    const ceilings = new Float64Array(this.beginnings.size);
    for (let toCome: Float64Array = new Float64Array(0); toCome.length < states.size; ) {
      toCome = gainsToCome(states, stepGains(states, table), toCome);
      for (let state = 0; state < base; state++) {
        ceilings[beginning[state]] = Math.max(ceilings[beginning[state]], toCome[state]);
      }
      const starts = new Float64Array(base).map((_, state) => -ceilings[beginning[state]]);
      // A walk that does beat its ceiling raises that in the next round, and needs no following.
      this.follow(
        starts,
        ceilings,
        (state, lead) => state >= toCome.length || lead + toCome[state] <= 0,
      );
    }
    this.follow(Float64Array.of(1 - least), ceilings, () => true);
    return this.shortestFirst();
  }

  private findMostEarned(): Float64Array {
    const { size, parent, link, letter, word } = this.beginnings;
    const [points, earned] = [new Float64Array(size), new Float64Array(size)];
    for (let at = 1; at < size; at++) {
      points[at] = points[parent[at]] + this.worth[2 * letter[at]] * THOUSAND;
      const own = word[at] < 0 ? 0 : Math.max(0, points[at] - this.table.words[word[at]]);
      earned[at] = earned[link[at]] + own;
    }
    return earned;
  }

  /** The states whose blanks are all on scarce tiles, and their links. */
  private makeBase(): void {
    const { states, beginning } = this;
    const { first, letter } = this.beginnings;
    for (let state = 0; state < states.size; state++) {
      for (let next = first[beginning[state]]; next < first[beginning[state] + 1]; next++) {
        if (!this.staysScarce(state, next)) continue;
        if (this.isOpen(state, next, 0)) this.make(state, next, 0);
        if (this.isScarce(next, 0, letter[next]) && this.isOpen(state, next, 1))
          this.make(state, next, 1);
      }
    }
  }

  /** Whether each blank of a state is on a tile that is scarce one letter on. */
  private staysScarce(state: number, next: number): boolean {
    const { parent, tile } = this.states;
    for (let at = state, back = 1; this.blanks[at] > 0; at = parent[at], back++) {
      if (tile[at] & 1 && !this.isScarce(next, back, tile[at] >> 1)) return false;
    }
    return true;
  }

  /** Whether the tile with `back` tiles after it could be in a state that overdraws its letter. */
  private isScarce(beginning: number, back: number, letter: number): boolean {
    const { link, length } = this.beginnings;
    for (let ending = beginning; length[ending] > back; ending = link[ending]) {
      if (this.overdrawn[ending] & (1 << letter)) return true;
    }
    return false;
  }

  /**
   * Follows each walk from one of the first states, with that state's lead, for as long as its lead
   * and the ceiling on what is to come add up to over 0.
   */
  private follow(
    starts: Float64Array,
    ceilings: Float64Array,
    goesOn: (state: number, lead: number) => boolean,
  ): void {
    const { states, beginning, mostEarned, table } = this;
    const { first, letter } = this.beginnings;
    const [leads, isDue] = [new Float64Array(beginning.length), new Uint8Array(beginning.length)];
    leads.fill(-Infinity, 0, states.size).set(starts);
    isDue.fill(1, 0, starts.length);
    const step = (state: number, next: number, isBlank: number): void => {
      const paid = leads[state] - table.tiles[2 * letter[next] + isBlank];
      if (paid + mostEarned[next] + ceilings[next] <= 0 || !this.isOpen(state, next, isBlank))
        return;
      const lead = paid + this.earned(state, next, isBlank);
      if (lead + ceilings[next] <= 0) return;
      const known = states.size;
      for (
        let end = this.make(state, next, isBlank);
        (end >= known || lead > leads[end]) && goesOn(end, lead);
        end = states.link[end]
      ) {
        leads[end] = lead;
        isDue[end] = 1;
      }
    };
    for (let sweep = 0; isDue.subarray(0, states.size).includes(1); sweep++) {
      if (sweep === MOST_SWEEPS) fail(GAINS);
      const bar = sweep < BANDS ? starts[0] * (1 - sweep / BANDS) : -Infinity;
      for (let state = 0; state < states.size; state++) {
        if (!isDue[state] || leads[state] + ceilings[beginning[state]] < bar) continue;
        isDue[state] = 0;
        for (let next = first[beginning[state]]; next < first[beginning[state] + 1]; next++) {
          step(state, next, 0);
          step(state, next, 1);
        }
      }
    }
  }

  /** What a step earns, whether or not its state has been made. */
  private earned(state: number, next: number, isBlank: number): number {
    const { parent, link, letter, word } = this.beginnings;
    const tile = 2 * letter[next] + isBlank;
    let earned = 0;
    for (let ending = next, from = state; ending > 0; ending = link[ending]) {
      if (word[ending] < 0 || word[ending] >= this.game.words.length) continue;
      while (this.beginning[from] !== parent[ending]) from = this.states.link[from];
      const points = this.states.points[from] + this.worth[tile];
      earned += Math.max(0, points * THOUSAND - this.table.words[word[ending]]);
    }
    return earned;
  }

  private isOpen(state: number, next: number, isBlank: number): boolean {
    const tile = 2 * this.beginnings.letter[next] + isBlank;
    if (isBlank) return this.blanks[state] < this.followed && this.held[tile] > 0;
    return this.lackingAfter(state, next, tile) <= this.game.bag.blanks - this.followed;
  }

  private lackingAfter(state: number, next: number, laid: number): number {
    if (laid & 1 || !(this.overdrawn[next] & (1 << (laid >> 1)))) return this.lacking[state];
    const { parent, tile } = this.states;
    let count = 1;
    for (let at = state; at > 0; at = parent[at]) if (tile[at] === laid) count++;
    return this.lacking[state] + (count > this.held[laid] ? 1 : 0);
  }

  /** The state that a step leads to. If it is new, its link is made first. */
  private make(from: number, next: number, isBlank: number): number {
    const { states, beginnings, beginning, childrenAt, children } = this;
    const { first, parent } = beginnings;
    if (childrenAt[from] === 0) {
      childrenAt[from] = this.childrenEnd;
      this.childrenEnd += 2 * (first[beginning[from] + 1] - first[beginning[from]]);
    }
    const slot = childrenAt[from] + 2 * (next - first[beginning[from]]) + isBlank;
    if (children[slot] > 0) return children[slot];

    const ending = beginnings.link[next];
    let before = from;
    while (ending > 0 && beginning[before] !== parent[ending]) before = states.link[before];
    const link = ending > 0 ? this.make(before, ending, isBlank) : 0;
    const state = states.size++;
    if (state >= beginning.length || slot >= children.length) fail("it needs too many states");
    const tile = 2 * beginnings.letter[next] + isBlank;
    children[slot] = state;
    beginning[state] = next;
    states.parent[state] = from;
    states.link[state] = link;
    states.tile[state] = tile;
    states.word[state] = beginnings.word[next];
    states.points[state] = states.points[from] + this.worth[tile];
    states.open[state] = 1;
    this.blanks[state] = this.blanks[from] + isBlank;
    this.lacking[state] = this.lackingAfter(from, next, tile);
    return state;
  }

  private shortestFirst(): States {
    const { states, beginning, childrenAt, children } = this;
    const { first } = this.beginnings;
    const order = new Int32Array(states.size);
    for (let at = 0, end = 1; end < states.size; at++) {
      const [start, from] = [childrenAt[order[at]], beginning[order[at]]];
      const count = start > 0 ? 2 * (first[from + 1] - first[from]) : 0;
      for (let slot = start; slot < start + count; slot++)
        if (children[slot] > 0) order[end++] = children[slot];
    }
    return renumber(states, order);
  }
}
