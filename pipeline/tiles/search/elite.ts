// The good rows that later laps build on. Of rows that are much alike only the best stays, or one
// set of long words would soon crowd out all the others.
import { rowLetters } from "../../rules/row.ts";

const SIZE = 20;
/** Rows are alike if this share of their runs of letters, of this length, is the same. */
const ALIKE = 0.72;
const RUN_LENGTH = 4;

interface Member {
  row: string;
  score: number;
  runs: Set<string>;
}

export class Elite {
  private members: Member[] = [];

  constructor(private readonly alphabet: string) {}

  /** Best first. */
  rows(): string[] {
    return this.members.map(({ row }) => row);
  }

  offer(row: string, score: number): void {
    const letters = rowLetters(row, this.alphabet);
    const runs = new Set([...letters].map((_, at) => letters.slice(at, at + RUN_LENGTH)));
    const isAlike = (member: Member): boolean =>
      [...runs].filter((run) => member.runs.has(run)).length >= ALIKE * runs.size;
    if (this.members.some((member) => member.score >= score && isAlike(member))) return;
    this.members = [...this.members.filter((member) => !isAlike(member)), { row, score, runs }]
      .sort((a, b) => b.score - a.score)
      .slice(0, SIZE);
  }
}
