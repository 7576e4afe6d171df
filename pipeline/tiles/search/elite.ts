// The elite: the good rows that later batches build on. Of rows that are much alike, only the best
// stays. Otherwise the rows with one set of long words would soon crowd out all the others.
import { rowLetters } from "../../rules/row.ts";

const SIZE = 20;
/** Two rows are alike if this fraction of their substrings of four letters is the same. */
const ALIKE = 0.72;
const SUBSTRING_LENGTH = 4;

interface Member {
  row: string;
  score: number;
  substrings: Set<string>;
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
    const substrings = new Set(
      [...letters].map((_, at) => letters.slice(at, at + SUBSTRING_LENGTH)),
    );
    const isAlike = (member: Member): boolean =>
      [...substrings].filter((text) => member.substrings.has(text)).length >=
      ALIKE * substrings.size;
    if (this.members.some((member) => member.score >= score && isAlike(member))) return;
    this.members = [
      ...this.members.filter((member) => !isAlike(member)),
      { row, score, substrings },
    ]
      .sort((a, b) => b.score - a.score)
      .slice(0, SIZE);
  }
}
