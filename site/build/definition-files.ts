import { unpackWords } from "../../pipeline/artifacts/front-coding.ts";
import { buildShards } from "../shared/definitions/define.ts";
import { isMasked } from "./is-masked.ts";
import { order, results } from "./results.ts";

/** The files of definitions, by their paths from the site's root. */
export function* definitionFiles(): Generator<{ path: string; content: string }> {
  if (order.definitions === null) return;
  const { words } = unpackWords(results.beeWords.packed);
  for (const [number, shard] of buildShards(words, isMasked).entries()) {
    yield { path: `definitions/${number}.json`, content: JSON.stringify(shard) };
  }
}
