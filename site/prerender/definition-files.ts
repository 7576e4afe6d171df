import { unpackWords } from "../../pipeline/artifacts/front-coding.ts";
import { LICENSE_PATH, shardPath, UNFIT_STARTS_PATH } from "../components/definitions/shards.ts";
import { SITE } from "../setup.ts";
import { buildShards } from "./definitions/define.ts";
import { screenFor } from "./definitions/screen.ts";
import { findUnfitStarts } from "./definitions/unfit-starts.ts";
import { wordNetLicense } from "./definitions/wordnet.ts";
import { input, results } from "./results.ts";

/** The files that definitions and hints load, by their paths from the site's root. */
export function* definitionFiles(): Generator<{ path: string; content: string }> {
  const { definitions } = input;
  const lists = [results.beeWords, ...results.hintWords.levels];
  const words = [...new Set(lists.flatMap(({ packed }) => unpackWords(packed).words))].sort();
  yield { path: LICENSE_PATH, content: wordNetLicense() };
  yield { path: UNFIT_STARTS_PATH, content: JSON.stringify(findUnfitStarts(words, input)) };
  if (definitions === null) return;
  const shards = buildShards(words, screenFor(input, SITE.language), definitions);
  for (const [number, shard] of shards.entries()) {
    yield { path: shardPath(number), content: JSON.stringify(shard) };
  }
}
