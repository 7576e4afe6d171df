import { unpackWords } from "../../pipeline/artifacts/front-coding.ts";
import { LICENSE_PATH, shardPath } from "../components/definitions/shards.ts";
import { buildShards } from "./definitions/define.ts";
import { wordNetLicense } from "./definitions/wordnet.ts";
import { input, results } from "./results.ts";

/** The files of definitions, by their paths from the site's root. */
export function* definitionFiles(): Generator<{ path: string; content: string }> {
  const { definitions } = input;
  yield { path: LICENSE_PATH, content: wordNetLicense() };
  if (definitions === null) return;
  const lists = [results.beeWords, ...results.hintWords.levels];
  const words = [...new Set(lists.flatMap(({ packed }) => unpackWords(packed).words))].sort();
  for (const [number, shard] of buildShards(
    words,
    { masked: input.masked, rude: results.masked.rude },
    definitions,
  ).entries()) {
    yield { path: shardPath(number), content: JSON.stringify(shard) };
  }
}
