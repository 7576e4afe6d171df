// Adds up, for each center of a pool, the values of the pool's subsets that hold the center. This is
// the inner loop of scoring every puzzle, so it is partly unrolled: it loops over the subsets of all
// but the last three letters, X, Y and Z, and handles the eight choices of those three in one step.
import { ABSENT, isRepeat, type KeyTrie } from "./keys.ts";

/** Room for the subsets of the largest pool, less its last three letters. */
const values = new Float64Array(2 ** 7);

/** By position in the pool. The sum for a repeated letter means nothing. */
const sums = new Float64Array(10);

/** Writes a sum for each center into `out`, from `start` on. Returns the index after the last. */
export function sumByCenter(
  trie: KeyTrie,
  pool: string,
  byNode: Float64Array,
  out: Float64Array,
  start: number,
): number {
  const first = pool.length - 3;
  const nodes = trie.findSubsets(pool, first);
  const addX = trie.childrenWith(pool, first);
  const addY = trie.childrenWith(pool, first + 1);
  const addZ = trie.childrenWith(pool, first + 2);
  // As in `findSubsets`, the second copy of a letter is added only after the first.
  const firstWithX = isRepeat(pool, first) ? 1 << (first - 1) : 0;
  const addYWithoutX = isRepeat(pool, first + 1) ? trie.noChildren : addY;
  const addZWithoutY = isRepeat(pool, first + 2) ? trie.noChildren : addZ;

  let sumX = 0;
  let sumY = 0;
  let sumZ = 0;
  for (let subset = 0; subset < 1 << first; subset++) {
    const node = nodes[subset];
    values[subset] = 0;
    if (node === ABSENT) continue;
    const nodeX = subset < firstWithX ? ABSENT : addX[node];
    const nodeY = addYWithoutX[node];
    const nodeXY = addY[nodeX];
    const x = byNode[nodeX];
    const y = byNode[nodeY];
    const z = byNode[addZWithoutY[node]];
    const xy = byNode[nodeXY];
    const xz = byNode[addZWithoutY[nodeX]];
    const yz = byNode[addZ[nodeY]];
    const xyz = byNode[addZ[nodeXY]];
    sumX += x + xy + xz + xyz;
    sumY += y + xy + yz + xyz;
    sumZ += z + xz + yz + xyz;
    values[subset] = byNode[node] + x + y + z + xy + xz + yz + xyz;
  }
  sums[first] = sumX;
  sums[first + 1] = sumY;
  sums[first + 2] = sumZ;

  // The subsets with the last remaining letter are the upper half of `values`. Adding that half to
  // the lower half leaves the same problem with one letter fewer.
  for (let position = first - 1; position >= 0; position--) {
    const half = 1 << position;
    let sum = 0;
    for (let subset = 0; subset < half; subset++) {
      sum += values[half + subset];
      values[subset] += values[half + subset];
    }
    sums[position] = sum;
  }

  let end = start;
  for (let position = 0; position < pool.length; position++) {
    if (!isRepeat(pool, position)) out[end++] = sums[position];
  }
  return end;
}
